/** The sentences that can be read, as patterns tried in order. Those about places are in `places.ts`. */
import { TABLE_KINDS } from '../../floor/catalogue';
import type { RuleSpec } from '../rule';
import { membersOf, selector, type Selector } from '../selector';
import { atMost, neverConnect, onlyColours, seatsAtMost } from '../specs';
import { AT_MOST, forbidding, keeping, MUST, MUST_NOT, NEVER, type Build, type Pattern } from './pattern';
import { placePatterns } from './places';

const everything = selector();

const unlinked =
  (bothWays: boolean): Build =>
  ({ subject = everything, anchor = everything }) =>
    neverConnect(subject, anchor, bothWays);
const coloured: Build = ({ subject = everything, colours }) => onlyColours(subject, colours);
const seats: Build = ({ count }) => seatsAtMost(count);
const fewerSeats: Build = ({ count }) => seatsAtMost(count - 1);
const limited: Build = ({ subject, count }) => counted(subject, count);
const clearFloor: Build = ({ share }) => ({ kind: 'circulation', params: { ratio: share } });

/** As many as there are now. */
const noMore: Build = ({ subject }, { scene }) => counted(subject, membersOf(subject, scene).length);

/** One kind of table rules out the other. */
const onlyTables: Build = ({ subject: { kinds, ids } }) => {
  const others = TABLE_KINDS.filter((kind) => !kinds.includes(kind));
  return kinds.length === 1 && others.length === 1 && !ids.length ? atMost(selector({ kinds: others }), 0) : undefined;
};

const spaced: Build = ({ subject: { kinds, ids, label } = everything, length }) =>
  ids.length || label ? undefined : { kind: 'min_clearance', params: { distance: length, kinds } };

const walk: Build = ({ length }) => ({ kind: 'egress_distance', params: { distance: length } });

/** No one rule holds both an element's place and its words, so this takes what the board is about. */
const untouched: Build = (slots, reader) => {
  if (!reader.scene.header.floor) return undefined;
  reader.note('This is taken to mean its place and size.');
  return keeping('keep_in_place')(slots, reader);
};

const UP_TO = `(?:(?:allow|keep|have|seat|use|we can (?:have|seat)|there (?:can|may|must|should) be) )?(?:${AT_MOST}|(?:a )?max(?:imum)?(?: of)?|${NEVER}(?: have| seat| allow| put| place| add| use| draw)? more than|there ${MUST_NOT} be more than|${NEVER} (?:exceed|go over|go above))`;
const ONLY =
  '(?:(?:we )?(?:can )?only(?: (?:need|have|want|allow|use))?|(?:allow|use|have) only|there (?:can|may|must|should) (?:only be|be only))';
const OR_FEWER =
  '(?:at most|at the most|max|maximum|tops|only|or (?:fewer|less)|(?:is|are) (?:enough|the (?:limit|max|maximum)))';
const HOLDS = '(?:the (?:room|hall|venue) (?:holds|seats|fits) |keep (?:it|the (?:diagram|board)) to )?';
const UNDER = '(?:(?:allow|keep(?: it)?|have|seat|stay) )?(?:fewer than|less than|under)';
const LIMIT = '(?:limit|cap)(?: the)?(?: number of)?';
const PEOPLE = '(?:guests?|seats?|people|persons|attendees|covers)(?: in (?:total|all|the room))?';
const HEADCOUNT = `(?:the )?(?:total )?(?:capacity|seating|attendance|(?:guest|seat|head) ?count|guest list|(?:number of )?${PEOPLE})`;
const ARROWS = `(?:(?:there (?:must|should) be )?no|${NEVER} (?:draw|add|allow)(?: an?| any)?)(?: direct| incoming(?= \\w+ (?:in)?to)| outgoing(?= \\w+ from))? (?:arrows?|connections?|links?|edges?|connectors?)`;
const LINK = '(?:directly )?(?:connect|link|join|point|talk)';
const LINKED = 'be (?:directly )?(?:connected|linked|joined)';
/** What an arrow from one thing to another stands for. */
const REACH = `(?:(?:${LINK}|${LINKED}|lead|go|write)(?: directly| straight)? to|(?:directly )?(?:call|access|query|depend on))`;
const COLOURS = '(?:colou?rs?|palette)';
const WORDS = '(?:text|label|name|wording|title)';
const AS_IT_IS = '(?: (?:as (?:it is|is|they are)|unchanged|the same))?';

const counted = (subject: Selector, limit: number): RuleSpec | undefined =>
  subject.ids.length ? undefined : atMost(subject, limit);

const PATTERNS: Pattern[] = [
  ['(?:keep|leave) (?:at least )?{share} of the (?:floor|room|hall) (?:clear|free|empty|open)', clearFloor],
  [`(?:at least )?{share} of the (?:floor|room|hall) ${MUST} (?:be|stay|remain) (?:clear|free|empty|open)`, clearFloor],
  [
    'no (?:guests?|seats?) (?:may|should|must) (?:have to )?walk (?:more|further|farther) than {length} to (?:an|the nearest) exit',
    walk,
  ],
  [
    `(?:every|each|all) (?:tables?|seats?|guests?) ${MUST} be within {length} walk(?:ing distance)? (?:of|from) an exit`,
    walk,
  ],

  ['every seat is within a {length} walk of an exit', walk],
  ['at least {share} of the floor stays clear', clearFloor],

  [`${HOLDS}${UP_TO} {count} ${PEOPLE}`, seats],
  [`${UNDER} {count} ${PEOPLE}`, fewerSeats],
  [`${HOLDS}{count} ${PEOPLE} ${OR_FEWER}`, seats],
  [`${LIMIT} ${HEADCOUNT} (?:to|at) {count}(?: ${PEOPLE})?`, seats],
  [`(?:set )?(?:the )?(?:max(?:imum)? )?capacity(?: is| of| to)? {count}(?: ${PEOPLE})?`, seats],
  [`(?:limit|cap)(?: it)? (?:to|at) {count} ${PEOPLE}`, seats],
  [`${NEVER} seat more than {count}`, seats],
  [`${HEADCOUNT} ${MUST_NOT} (?:exceed|go over|go above) {count}(?: ${PEOPLE})?`, seats],
  [`keep ${HEADCOUNT} at or (?:below|under) {count}(?: ${PEOPLE})?`, seats],
  [`keep ${HEADCOUNT} (?:below|under) {count}(?: ${PEOPLE})?`, fewerSeats],
  ['(?:the )?(?:guest|seat|seating) (?:limit|cap)(?: is| of)? {count}', seats],
  [`${ONLY} {count} ${PEOPLE}`, seats],
  [
    `(?:${ONLY}|${UP_TO}) {count} {subject}(?: in (?:total|all|the room)| on the (?:board|floor|diagram)| only| (?:is |are )?allowed)?`,
    limited,
  ],
  [`${HOLDS}{count} {subject} ${OR_FEWER}`, limited],
  [`${UNDER} {count} {subject}`, ({ subject, count }) => counted(subject, count - 1)],
  [`${LIMIT} {subject} (?:to|at) {count}`, limited],
  ['keep the number of {subject} to {count}(?: at most)?', limited],
  [
    `(?:no|${NEVER} (?:add|use|draw)|(?:i|we) (?:do not|don't) want) {subject}(?: at all| allowed| anywhere)?`,
    ({ subject }) => counted(subject, 0),
  ],
  [`(?:no|${NEVER} add(?: any)?) more {subject}`, noMore],
  ['(?:only use|use only|only) {subject}', onlyTables],
  ['{subject} only', onlyTables],

  [`${NEVER} ${LINK} {subject}(?: directly)? to {anchor}(?: directly)?`, unlinked(false)],
  [`${NEVER} ${LINK} {subject} (?:and|with) {anchor}(?: directly)?(?: , either way)?`, unlinked(true)],
  ...forbidding(`${REACH} {anchor}(?: directly)?`, unlinked(false)),
  ...forbidding('have(?: any)? outgoing arrows', unlinked(false)),
  [`{subject} and {anchor} ${MUST_NOT} ${LINKED}(?: directly)?`, unlinked(true)],
  [`{subject} (?:${MUST} have|has) no outgoing arrows`, unlinked(false)],
  [`{anchor} (?:(?:${MUST} have|has) no|${MUST_NOT} have(?: any)?) incoming arrows`, unlinked(false)],
  [`${ARROWS} from {subject} to {anchor}`, unlinked(false)],
  [`${ARROWS} between {subject} and {anchor}`, unlinked(true)],
  [`${ARROWS} (?:from|out of) {subject}`, unlinked(false)],
  [`${ARROWS} (?:to|into) {anchor}`, unlinked(false)],

  [
    '(?:only (?:use|allow)|(?:use|allow) only|only|stick to)(?: the| these)?(?: colou?rs?:?)? {colours}(?: colou?rs?)?(?: (?:is|are) allowed)?',
    coloured,
  ],
  ['(?:only use|use only)(?: the| these)?(?: colou?rs?:?)? {colours} (?:for|on) {subject}', coloured],
  ['for {subject} , use only {colours}', coloured],
  ['no (?:other )?colou?rs (?:but|except|other than|than) {colours}', coloured],
  [`{subject} ${MUST}(?: only)? (?:be|stay) {colours}`, coloured],
  ['(?:use )?{colours} only', coloured],
  ['(?:keep|make) {subject} {colours}', coloured],
  [`(?:all |the )?colou?rs ${MUST}(?: only)? be {colours}`, coloured],
  [`(?:limit|restrict)(?: the)? ${COLOURS} to {colours}`, coloured],

  [
    `${NEVER} (?:(?:delete|remove|erase)(?: or (?:delete|remove))?|get rid of|take away) {subject}`,
    keeping('keep_element'),
  ],
  [`{subject} ${MUST_NOT} be (?:deleted|removed)`, keeping('keep_element')],
  [`{subject} ${MUST} (?:stay|remain|be kept)`, keeping('keep_element')],
  [`${NEVER} (?:rename|relabel|reword|(?:change|edit) the ${WORDS} (?:of|on|in)) {subject}`, keeping('keep_text')],
  [`${NEVER} change what {subject} says`, keeping('keep_text')],
  [`leave the ${WORDS} (?:of|on|in) {subject} (?:alone|as it is)`, keeping('keep_text')],
  [`leave {subject}(?:'s)? ${WORDS} (?:alone|as it is)`, keeping('keep_text')],
  [`${NEVER} (?:change|edit) {subject}'s ${WORDS}`, keeping('keep_text')],
  [`${NEVER} (?:change|edit) the {subject} (?:label|wording)`, keeping('keep_text')],
  [`${NEVER} (?:change|edit) (?:any|the) (?:text|labels?|wording)`, keeping('keep_text')],
  [`keep the ${WORDS} (?:of|on|in) {subject}${AS_IT_IS}`, keeping('keep_text')],
  [`keep the {subject} (?:label|wording)${AS_IT_IS}`, keeping('keep_text')],
  [`keep {subject}'s ${WORDS}${AS_IT_IS}`, keeping('keep_text')],
  [`{subject} ${MUST_NOT} be (?:renamed|relabell?ed|reworded)`, keeping('keep_text')],
  [
    `${NEVER} (?:move(?: or (?:resize|delete|remove))?|(?:resize|delete|remove) or move) {subject}`,
    keeping('keep_in_place'),
  ],
  ['(?:leave|lock|fix|pin) {subject} (?:in place|where (?:it is|they are))', keeping('keep_in_place')],
  ['{subject} (?:is|are) fixed(?: in place)?', keeping('keep_in_place')],
  [`${NEVER} touch {subject}`, untouched],
  ['leave {subject} (?:alone|as (?:it is|is|they are))', untouched],
  ...forbidding('(?:move|be moved)', keeping('keep_in_place')),
  ["{subject} (?:(?:does|do) not move|(?:doesn't|don't) move|never moves?)", keeping('keep_in_place')],
  [`${NEVER} (?:restyle|recolou?r|change the (?:style|look|colou?rs?) of) {subject}`, keeping('keep_style')],
  [`keep the (?:style(?: and settings)?|look|colou?rs?) of {subject}${AS_IT_IS}`, keeping('keep_style')],
  ['(?:always )?keep {subject}', keeping('keep_element')],
];

/** The sentences of two built-in rules. As new rules they are read by the patterns before them. */
const BUILT_IN: Pattern[] = [
  ['keep {length} clear around every exit', ({ length }) => ({ kind: 'exit_clearance', params: { distance: length } })],
  ['leave at least {length} between objects', spaced],
  ['leave at least {length} around every {subject}', spaced],
];

/** Built on first use: the worker parses this file at every start. */
export const patterns = (): Pattern[] => [...PATTERNS, ...placePatterns(), ...BUILT_IN];
