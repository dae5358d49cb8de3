/** English words that stand for each other in the name of a step. A word may be in several sets. */
export const SYNONYMS: readonly string[] = `login signin logon authenticate auth
  logout signout
  signup register enrol enroll
  cart basket
  ship shipment dispatch deliver
  send dispatch
  pay charge
  buy purchase
  choose select pick
  check verify validate
  review inspect assess evaluate
  approve accept signoff
  reject decline deny refuse
  notify inform tell alert
  start begin
  finish end done complete
  success complete confirm
  fix repair resolve correct
  create add
  build compile
  write draft compose
  edit revise update modify amend
  delete remove
  save store persist
  get fetch retrieve
  collect gather
  receive arrive incoming
  show display render
  search browse find
  deploy release
  publish release
  submit file lodge
  book reserve schedule
  cancel abort
  refund reimburse
  invoice bill
  pack package
  customer client buyer shopper
  candidate applicant
  manager supervisor boss
  ticket case
  bug defect
  error failure
  credentials creds
  database db
  production prod
  configuration config configure
  document doc paperwork
  application app
  repository repo
  resume cv cvs
  homepage home
  item product goods
  stock inventory
  picture photo image
  implement develop
  test qa
  acknowledge ack
  dedupe deduplicate dedup
  virus antivirus malware
  click tap press
  mail email
  browse catalog catalogue
  enable activate`.split(/\n\s*/);

/** Words that say who acts or that something is done, and little about what. */
export const VAGUE = `customer client user system service server app team staff agent employee manager support admin
  process handle perform conduct run complete finish start begin open view see show display go click tap use set put take
  add choose select pick give send receive submit create prepare wait
  detail info information data form method option stage phase request new final first all`;
