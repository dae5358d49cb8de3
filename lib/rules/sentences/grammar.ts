/**
 * The sentences that can be read, as patterns tried in order. A pattern is regular expressions with {slots} between
 * them. It must account for every word, so a clause that is not understood can never be dropped.
 */
import type { Closeness } from '../quantities';
import type { Zone } from '../regions';
import type { ParamsOf, RuleSpec } from '../rule';
import { selector, type Selector } from '../selector';
import {
  atMost,
  keepClear,
  keepInFrame,
  keepNear,
  keepOut,
  keepSide,
  neverConnect,
  onlyColours,
  seatsAtMost,
} from '../specs';

export interface Slots {
  subject: Selector;
  anchor: Selector;
  /** An anchor that is one frame. */
  frame: Selector;
  length: number;
  count: number;
  share: number;
  region: Zone;
  colours: string[];
}

export interface Reader {
  /** The usual distance, noting that the sentence gave none. */
  assume(closeness: Closeness): number;
}

type Build = (slots: Slots, reader: Reader) => RuleSpec | undefined;
export type Pattern = readonly [pattern: string, build: Build];

const NEVER = "(?:never|do not|don't|dont)";
const MUST = '(?:must|should|shall|needs? to|has to|have to|ought to)(?: always)?';
const MUST_NOT = "(?:(?:must|should|shall|may|can) (?:not|never)|cannot|can't|mustn't|shouldn't)";
const PUT = '(?:put|place|position|keep|have|add|allow|seat|set up|move)';
const STAND = '(?:be(?: (?:kept|placed|put|located|positioned))?|stay|remain|go|stand|sit)';

/** How a sentence asks for a place, and how it forbids one. The place follows. */
const DEMANDS = [
  '(?:always |only )?(?:keep|put|place|position) {subject}(?: only)?',
  `{subject} (?:${MUST}(?: only)?|(?:may|can) only) ${STAND}(?: only)?`,
  '(?:make sure|ensure)(?: that)? {subject} (?:is|are|stays?|remains?)(?: always)?',
  '{subject} (?:stays?|goes|go|belongs?)',
  '{subject}(?: only)?',
];
const BANS = [
  `(?:there (?:must|should) be )?no {subject}(?: (?:(?:is |are )?allowed|(?:may|should|can|must|shall) ${STAND}))?`,
  `${NEVER} ${PUT} {subject}`,
  `(?:avoid(?: putting| placing)?|ban|forbid|(?:i|we) (?:do not|don't) want) {subject}`,
  `{subject} ${MUST_NOT} ${STAND}`,
  '{subject} (?:is|are) (?:not allowed|not permitted|banned|forbidden)',
];

const everything = selector();

const clearBy: Build = ({ subject, anchor, length }) => keepClear(subject, anchor, length);
const nearBy: Build = ({ subject, anchor, length }) => keepNear(subject, anchor, length);
const clearOf: Build = ({ subject, anchor }, reader) => keepClear(subject, anchor, reader.assume('clear'));
const farFrom: Build = ({ subject, anchor }, reader) => keepClear(subject, anchor, reader.assume('near'));
const clearAround: Build = ({ anchor, length }) => keepClear(everything, anchor, length);
const unblocked: Build = ({ anchor }, reader) => keepClear(everything, anchor, reader.assume('clear'));
const nearTo: Build = ({ subject, anchor }, reader) => keepNear(subject, anchor, reader.assume('near'));
const beside: Build = ({ subject, anchor }, reader) => keepNear(subject, anchor, reader.assume('beside'));
const off: Build = ({ subject, anchor, frame }) => keepClear(subject, anchor ?? frame, 0);
const apart: Build = ({ subject, length }) =>
  subject.ids.length > 1 ? pairApart(subject, length) : keepClear(subject, subject, length);
const inZone: Build = ({ subject, region }) => ({ kind: 'keep_in_zone', params: { ...subject, ...region } });
const outOfZone: Build = ({ subject = everything, region }) => keepOut(subject, region);
const inFrame: Build = ({ subject, frame }) => keepInFrame(subject, frame.ids[0]!);

function pairApart({ kinds, ids }: Selector, distance: number): RuleSpec | undefined {
  if (kinds.length || ids.length > 2) return undefined;
  return keepClear(selector({ ids: [ids[0]!] }), selector({ ids: [ids[1]!] }), distance);
}

const side =
  (name: ParamsOf<'keep_side'>['side']): Build =>
  ({ subject, anchor }) =>
    keepSide(subject, anchor, name);
const keeping =
  (kind: 'keep_element' | 'keep_text' | 'keep_in_place' | 'keep_style'): Build =>
  ({ subject }) => ({ kind, params: subject });
const unlinked =
  (bothWays: boolean): Build =>
  ({ subject = everything, anchor = everything }) =>
    neverConnect(subject, anchor, bothWays);
const coloured: Build = ({ subject = everything, colours }) => onlyColours(subject, colours);

const FROM = '(?:away from|clear of|back from|from|of|to)';
const AT_LEAST = '(?:at least|(?:a )?min(?:imum)?(?: of)?|(?:no|not) (?:closer|nearer|less) than)';
const AT_MOST = '(?:at most|a maximum of|up to|(?:no|not) (?:more|further|farther) than)';
const IN = '(?:in|inside|into|within|inside of)';
const OUT = '(?:out of|outside|outside of)';

/** A place, with the rule that demands it and the rule that forbids it. A missing one has no faithful rule. */
const PLACES: [pattern: string, demanded?: Build, forbidden?: Build][] = [
  [`(?:within|under|(?:closer|nearer|less) than) {length} (?:away from|from|of|to) {anchor}`, nearBy, clearBy],
  ['within a {length} radius of {anchor}', nearBy, clearBy],
  [`(?:over|(?:more|further|farther) than) {length} ${FROM} {anchor}`, clearBy, nearBy],
  [`${AT_MOST} {length} (?:away from|from|of) {anchor}`, nearBy],
  [`${AT_LEAST} {length} ${FROM} {anchor}`, clearBy],
  ['{length}(?: or more)? (?:away from|clear of|back from|from) {anchor}', clearBy],
  ['(?:anywhere )?(?:near|near to|close to|around) {anchor}', nearTo, clearOf],
  ['(?:right )?(?:next to|beside|adjacent to|by) {anchor}', beside, clearOf],
  ['(?:well )?(?:away from|clear of|apart from) {anchor}', clearOf],
  ['far (?:away )?from {anchor}', farFrom, nearTo],
  ['(?:off|off of) {anchor}', off],
  ['(?:on|on top of|over|overlapping) {anchor}', undefined, off],
  ['(?:to the |on the )?(?:left|west) of {anchor}', side('left')],
  ['(?:to the |on the )?(?:right|east) of {anchor}', side('right')],
  ['(?:above|(?:to the )?north of) {anchor}', side('above')],
  ['(?:below|under|beneath|underneath|(?:to the )?south of) {anchor}', side('below')],
  [`(?:${IN}|on|at|to) {region}`, inZone, outOfZone],
  [`(?:${OUT}|off|away from|clear of) {region}`, outOfZone],
  [`${OUT} {region}`, undefined, inZone],
  [`${IN} {frame}`, inFrame, off],
  [`${OUT} {frame}`, off, inFrame],
  [`(?:${AT_LEAST} )?{length} (?:apart|(?:away )?from (?:each other|one another))`, apart],
  [
    '(?:within|(?:closer|nearer|less) than) {length} (?:apart|(?:of|to|from) (?:each other|one another))',
    undefined,
    apart,
  ],
  ['(?:in place|where (?:it is|they are)|still|put)', keeping('keep_in_place')],
  ['on the (?:board|floor|plan|canvas|diagram)', keeping('keep_element')],
];

const placed = (openings: string[], mood: 1 | 2): Pattern[] =>
  openings.flatMap((opening) =>
    PLACES.flatMap((place): Pattern[] => (place[mood] ? [[`${opening} ${place[0]}`, place[mood]]] : [])),
  );

const LEAVE = `(?:(?:always )?(?:leave|keep|allow|maintain|there (?:must|should) be) )?(?:${AT_LEAST} )?(?:(?:an? )?(?:gap|space|distance|clearance) of (?:at least )?|a )?`;
const ROOM = '(?: (?:of )?(?:clear space|free space|space|room|clearance|gap|clear|free))?';
const UP_TO = `(?:(?:allow|keep|have|seat|use) )?(?:${AT_MOST}|(?:a )?max(?:imum)?(?: of)?|${NEVER}(?: have| seat| allow)? more than|${NEVER} exceed)`;
const UNDER = '(?:(?:allow|keep|have|seat) )?(?:fewer than|less than|under)';
const LIMIT = '(?:limit|cap)(?: the)?(?: number of)?';
const PEOPLE = '(?:guests?|seats?|people|persons|attendees|covers)(?: in (?:total|all|the room))?';
const HEADCOUNT = `(?:the )?(?:capacity|seating|attendance|(?:guest|seat|head) ?count|(?:number of )?${PEOPLE})`;
const ARROWS = `(?:no|${NEVER} (?:draw|add)(?: an| any)?) (?:arrows?|connections?|links?|edges?|connectors?)`;
const LINK = '(?:directly )?(?:connect|link|join|point)';
const WORDS = '(?:text|label|name|wording|title)';
const AS_IT_IS = '(?: (?:as (?:it is|is|they are)|unchanged|the same))?';

const counted = (subject: Selector, limit: number): RuleSpec | undefined =>
  subject.ids.length ? undefined : atMost(subject, limit);

const OTHERS: Pattern[] = [
  [`${LEAVE}{length}${ROOM} between {subject} and {anchor}`, clearBy],
  [`${LEAVE}{length}${ROOM} between {subject}`, apart],
  [`${LEAVE}{length}${ROOM} (?:all )?around {anchor}`, clearAround],
  [`${LEAVE}{length} clear of {anchor}`, clearAround],
  ['space {subject}(?: at least)? {length} apart', apart],
  ['(?:keep|leave) {region} (?:clear|empty|free)', outOfZone],
  ['(?:keep|leave) {region} (?:clear|empty|free) of {subject}', outOfZone],
  ['(?:keep|leave) {frame} (?:clear|empty|free)', ({ frame }) => keepClear(everything, frame, 0)],
  ['keep {anchor} clear', unblocked],
  ['(?:keep|leave) {anchor} clear (?:by|for) {length}', clearAround],
  ['{anchor} needs? (?:at least )?{length} (?:of )?(?:clearance|space|room|clear space)', clearAround],
  [`${NEVER} (?:block|crowd) {anchor}`, unblocked],
  ['keep {subject} and {anchor} (?:together|(?:next to|beside) (?:each other|one another))', beside],
  ['keep {subject} and {anchor} (?:close together|(?:near|close to) (?:each other|one another))', nearTo],
  ['keep {subject} and {anchor} (?:apart|away from (?:each other|one another))', clearOf],
  [`(?:keep|stay) ${OUT} {region}`, outOfZone],
  [`(?:keep|stay) ${OUT} {frame}`, ({ frame }) => keepClear(everything, frame, 0)],
  ['(?:ban|exclude) {subject} from {region}', outOfZone],
  [
    '(?:keep|leave) (?:at least )?{share} of the (?:floor|room|hall) (?:clear|free|empty|open)',
    ({ share }) => ({ kind: 'circulation', params: { ratio: share } }),
  ],

  [`${UP_TO} {count} ${PEOPLE}`, ({ count }) => seatsAtMost(count)],
  [`${UNDER} {count} ${PEOPLE}`, ({ count }) => seatsAtMost(count - 1)],
  [`{count} ${PEOPLE} (?:at most|max|maximum)`, ({ count }) => seatsAtMost(count)],
  [`${LIMIT} ${HEADCOUNT} (?:to|at) {count}(?: ${PEOPLE})?`, ({ count }) => seatsAtMost(count)],
  [
    `(?:set )?(?:the )?(?:max(?:imum)? )?capacity(?: is| of| to)? {count}(?: ${PEOPLE})?`,
    ({ count }) => seatsAtMost(count),
  ],
  [`(?:limit|cap)(?: it)? (?:to|at) {count} ${PEOPLE}`, ({ count }) => seatsAtMost(count)],
  [`${NEVER} seat more than {count}`, ({ count }) => seatsAtMost(count)],
  [`${HEADCOUNT} ${MUST_NOT} (?:exceed|go over|go above) {count}(?: ${PEOPLE})?`, ({ count }) => seatsAtMost(count)],
  [`keep ${HEADCOUNT} at or (?:below|under) {count}(?: ${PEOPLE})?`, ({ count }) => seatsAtMost(count)],
  [`keep ${HEADCOUNT} (?:below|under) {count}(?: ${PEOPLE})?`, ({ count }) => seatsAtMost(count - 1)],
  [`only {count} ${PEOPLE}`, ({ count }) => seatsAtMost(count)],
  [`(?:only|${UP_TO}) {count} {subject}`, ({ subject, count }) => counted(subject, count)],
  [`${UNDER} {count} {subject}`, ({ subject, count }) => counted(subject, count - 1)],
  [`${LIMIT} {subject} (?:to|at) {count}`, ({ subject, count }) => counted(subject, count)],
  [`(?:no|${NEVER} (?:add|use)) {subject}(?: at all| allowed| anywhere)?`, ({ subject }) => counted(subject, 0)],

  [`${NEVER} ${LINK} {subject}(?: directly)? to {anchor}(?: directly)?`, unlinked(false)],
  [`${NEVER} ${LINK} {subject} (?:and|with) {anchor}(?: directly)?`, unlinked(true)],
  [
    `{subject} ${MUST_NOT} (?:${LINK}|be (?:connected|linked))(?: directly)? to {anchor}(?: directly)?`,
    unlinked(false),
  ],
  [`{subject} and {anchor} ${MUST_NOT} be (?:connected|linked|joined)`, unlinked(true)],
  [`${ARROWS} from {subject} to {anchor}`, unlinked(false)],
  [`${ARROWS} between {subject} and {anchor}`, unlinked(true)],
  [`${ARROWS} (?:from|out of) {subject}`, unlinked(false)],
  [`${ARROWS} (?:to|into) {anchor}`, unlinked(false)],

  [
    '(?:only use|use only|only|stick to)(?: the| these)?(?: colou?rs?:?)? {colours}(?: colou?rs?)?(?: (?:is|are) allowed)?',
    coloured,
  ],
  ['(?:only use|use only)(?: the| these)?(?: colou?rs?:?)? {colours} (?:for|on) {subject}', coloured],
  ['no (?:other )?colou?rs (?:but|except|other than|than) {colours}', coloured],
  [`{subject} ${MUST}(?: only)? (?:be|stay) {colours}`, coloured],

  [`${NEVER} (?:delete|remove|erase) {subject}`, keeping('keep_element')],
  [`{subject} ${MUST_NOT} be (?:deleted|removed)`, keeping('keep_element')],
  [`${NEVER} (?:rename|relabel|reword|(?:change|edit) the ${WORDS} (?:of|on|in)) {subject}`, keeping('keep_text')],
  [`${NEVER} (?:change|edit) {subject}'s ${WORDS}`, keeping('keep_text')],
  [`keep the ${WORDS} (?:of|on|in) {subject}${AS_IT_IS}`, keeping('keep_text')],
  [`keep the {subject} (?:label|wording)${AS_IT_IS}`, keeping('keep_text')],
  [`keep {subject}'s ${WORDS}${AS_IT_IS}`, keeping('keep_text')],
  [`{subject} ${MUST_NOT} be (?:renamed|relabell?ed|reworded)`, keeping('keep_text')],
  [`${NEVER} move {subject}`, keeping('keep_in_place')],
  ['leave {subject} (?:in place|where (?:it is|they are))', keeping('keep_in_place')],
  [`{subject} ${MUST_NOT} (?:move|be moved)`, keeping('keep_in_place')],
  [`${NEVER} (?:restyle|recolou?r) {subject}`, keeping('keep_style')],
  [`keep the (?:style|look|colou?rs?) of {subject}${AS_IT_IS}`, keeping('keep_style')],
  ['(?:always )?keep {subject}', keeping('keep_element')],
];

/** Built on first use: the worker parses this file at every start. */
export const patterns = (): Pattern[] => [...OTHERS, ...placed(BANS, 2), ...placed(DEMANDS, 1)];
