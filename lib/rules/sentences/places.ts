/** Sentences about where things may stand. */
import { mainStage } from '../../floor/sightlines';
import type { Closeness } from '../quantities';
import type { ParamsOf, RuleSpec } from '../rule';
import { isEverything, isOneThing, membersOf, selector, type Selector } from '../selector';
import { keepClear, keepInFrame, keepNear, keepOut, keepSide } from '../specs';
import {
  AT_LEAST,
  AT_MOST,
  forbidding,
  keeping,
  MUST,
  MUST_NOT,
  NEVER,
  type Build,
  type Pattern,
  type Reader,
} from './pattern';

const PUT = '(?:put|place|position|keep|have|add|allow|seat|set up|move|take|draw)';
const STAND =
  '(?:be(?: (?:kept|placed|put|located|positioned|spaced|seated|lined up))?|stay|remain|go|stand|sit|get|come|end up)';

/** How a sentence asks for a place, and how it forbids one. The place follows. */
const DEMANDS = [
  '(?:always |only )?(?:keep|put|place|position|seat|line up) {subject}(?: only)?',
  `{subject} (?:${MUST}(?: only)?|(?:may|can) only) ${STAND}(?: only)?`,
  '(?:make sure|ensure)(?: that)? {subject} (?:is|are|stays?|remains?)(?: always)?',
  '{subject} (?:stays?|goes|go|belongs?)',
  '{subject}(?: only)?',
];
const BANS = [
  `(?:there (?:must|should) be )?no(?: more)? {subject}(?: (?:(?:is |are )?allowed|(?:may|should|can|must|shall)(?: ever)? ${STAND}))?`,
  `${NEVER} ${PUT} {subject}`,
  `(?:avoid(?: putting| placing)?|ban|forbid|(?:i|we) (?:do not|don't) want) {subject}`,
  `{subject} ${MUST_NOT} ${STAND}`,
  `${NEVER} (?:let|allow) {subject}(?: to)? ${STAND}`,
  "{subject} (?:(?:does|do) not|doesn't|don't|never) (?:belongs?|go|goes)",
  "{subject} (?:(?:is not|are not|isn't|aren't) (?:allowed|permitted)|(?:is|are) (?:banned|forbidden))",
];

const everything = selector();

const areAll = (kind: string, chosen: Selector, { scene }: Reader): boolean =>
  chosen.kinds.every((each) => each === kind) && membersOf(chosen, scene).every((each) => each.kind === kind);

const clearBy: Build = ({ subject, anchor, length }) => keepClear(subject, anchor, length);
const nearBy: Build = ({ subject, anchor, length }) => keepNear(subject, anchor, length);
const clearOf: Build = ({ subject = everything, anchor }, reader) => keepClear(subject, anchor, reader.assume('clear'));
const farFrom: Build = ({ subject, anchor }, reader) => keepClear(subject, anchor, reader.assume('near'));
const clearAround: Build = ({ anchor, length }) => keepClear(everything, anchor, length);
const clearArea: Build = ({ anchor }, reader) => keepClear(everything, anchor, reader.assume('clear'));
/** A walkway is clear when nothing stands on it. Anything else needs room around it. */
const unblocked: Build = ({ subject = everything, anchor }, reader) =>
  keepClear(subject, anchor, areAll('walkway', anchor, reader) ? 0 : reader.assume('clear'));
/** Only of a way through: "keep the bar open" is about something else. */
const passable: Build = (slots, reader) =>
  ['walkway', 'exit'].some((kind) => areAll(kind, slots.anchor, reader)) ? unblocked(slots, reader) : undefined;
const nearTo: Build = ({ subject, anchor }, reader) => keepNear(subject, anchor, reader.assume('near'));
const beside: Build = ({ subject, anchor }, reader) => keepNear(subject, anchor, reader.assume('beside'));
const off: Build = ({ subject = everything, anchor, frame }) => keepClear(subject, anchor ?? frame, 0);
const apart: Build = ({ subject, length }, { scene }) => {
  if (!isEverything(subject))
    return subject.ids.length > 1 ? pairApart(subject, length) : keepClear(subject, subject, length);
  // Only a floor has a rule for the gaps between all things.
  return scene.header.floor && length ? { kind: 'min_clearance', params: { distance: length, kinds: [] } } : undefined;
};
const spread: Build = (slots, reader) => apart({ ...slots, length: reader.assume('clear') }, reader);
const unstacked: Build = (slots, reader) => apart({ ...slots, length: 0 }, reader);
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

/** With no closeness, the sentence gives the length. */
const fromWall =
  (kind: 'keep_by_wall' | 'keep_off_wall', closeness?: Closeness): Build =>
  ({ subject = everything, wall, length }, reader) => ({
    kind,
    params: { ...subject, wall, distance: closeness ? reader.assume(closeness) : length },
  });
const [byWall, offWall] = [fromWall('keep_by_wall'), fromWall('keep_off_wall')];
const clearOfWall = fromWall('keep_off_wall', 'clear');

/** Of all objects, only a stage faces one way. */
const beforeStage: Build = ({ subject, anchor }, reader) => {
  const [stage, members] = [reader.scene.header.floor && mainStage(reader.scene), membersOf(anchor, reader.scene)];
  if (!stage || members.length !== 1 || members[0]!.id !== stage.id) return undefined;
  const [across, down] = stage.facing;
  reader.note('“In front” is taken as the side that the stage faces now.');
  return keepSide(
    subject,
    selector({ ids: [stage.id] }),
    across ? (across > 0 ? 'right' : 'left') : down > 0 ? 'below' : 'above',
  );
};

/** An exit is set in a wall, so all the floor near it is in front of it. */
const notBeforeExit: Build = (slots, reader) =>
  areAll('exit', slots.anchor, reader) ? clearOf(slots, reader) : undefined;

const FROM = '(?:away from|clear of|back from|from|of|to)';
const IN = '(?:in|inside|into|within|inside of)';
const OUT = '(?:out of|outside|outside of)';
const A_DISTANCE = '(?:(?:at )?a distance of )?';
const EACH_OTHER = '(?:each other|one another)';
const APART = `(?:apart|(?:away |apart )?from ${EACH_OTHER})`;
const DIRECTLY = '(?:right |directly |immediately )?';
const CLEAR = '(?:clear|empty|free|open)';
const UNBLOCKED = '(?:clear|unobstructed|unblocked)';

type Place = [pattern: string, demanded?: Build, forbidden?: Build];

/** Lengths read alike from an element and from a wall. */
const distances = (from: string, near: Build, clear: Build): Place[] => [
  [`(?:within|under|(?:closer|nearer|less) than) ${A_DISTANCE}{length} (?:away from|from|of|to) ${from}`, near, clear],
  [`(?:over|(?:more|further|farther) than) {length} ${FROM} ${from}`, clear, near],
  [`${A_DISTANCE}${AT_MOST} {length} (?:away from|from|of) ${from}`, near],
  [`${A_DISTANCE}${AT_LEAST} {length} ${FROM} ${from}`, clear],
  [`{length}(?: or more)? (?:away from|clear of|back from|from) ${from}`, clear],
  [`(?:away from|clear of) ${from} (?:by|,)(?: ${AT_LEAST})? {length}`, clear],
];

/** A place, with the rule that demands it and the rule that forbids it. A missing one has no faithful rule. */
const PLACES: Place[] = [
  ...distances('{anchor}', nearBy, clearBy),
  ['within a {length} radius of {anchor}', nearBy, clearBy],
  ['(?:anywhere )?(?:near|near to|close to|around) {anchor}', nearTo, clearOf],
  ['(?:so|too|that) (?:close to|near) {anchor}', undefined, clearOf],
  ['(?:so|too|that) far (?:away )?from {anchor}', undefined, nearTo],
  [`${DIRECTLY}(?:next to|beside|adjacent to|by) {anchor}`, beside, clearOf],
  ['(?:well )?(?:away from|clear of|apart from) {anchor}', clearOf],
  ['(?:far (?:away )?|a good distance )from {anchor}', farFrom, nearTo],
  ['(?:off|off of) {anchor}', off],
  [`off ${EACH_OTHER}`, unstacked],
  ['(?:on|on top of|over|overlapping) {anchor}', undefined, off],
  ['(?:to the |on the )?(?:left|west)(?: side)? of {anchor}', side('left')],
  ['(?:to the |on the )?(?:right|east)(?: side)? of {anchor}', side('right')],
  ['(?:above|higher than|(?:to the )?north of) {anchor}', side('above')],
  ['(?:below|lower than|under|beneath|underneath|(?:to the )?south of) {anchor}', side('below')],
  ['in front of {anchor}', beforeStage],
  [`${DIRECTLY}in front of {anchor}`, undefined, notBeforeExit],
  ...distances('{wall}', byWall, offWall),
  [`${DIRECTLY}(?:along|alongside|(?:up )?against|on|at) {wall}`, fromWall('keep_by_wall', 'along'), clearOfWall],
  [`${DIRECTLY}(?:next to|beside|adjacent to|by) {wall}`, fromWall('keep_by_wall', 'beside'), clearOfWall],
  ['(?:near|near to|close to) {wall}', fromWall('keep_by_wall', 'near'), clearOfWall],
  ['(?:well )?(?:away from|clear of|off) {wall}', clearOfWall],
  [`(?:${IN}|on|at|to) {region}`, inZone, outOfZone],
  [`${IN} {region} only`, inZone],
  [`(?:${OUT}|off|away from|clear of) {region}`, outOfZone],
  [`${OUT} {region}`, undefined, inZone],
  [`${IN} {frame}`, inFrame, off],
  [`${OUT} {frame}`, off, inFrame],
  [`(?:${AT_LEAST} |more than |over )?{length} ${APART}`, apart],
  [`(?:within|(?:closer|nearer|less) than) {length} (?:apart|(?:of|to|from) ${EACH_OTHER})`, undefined, apart],
  [`(?:(?:next to|beside|near|(?:so |too )?close to) ${EACH_OTHER}|(?:so |too )?close together)`, undefined, spread],
  ['(?:in place|where (?:it is|they are)|still|put)', keeping('keep_in_place')],
  ['on the (?:board|floor|plan|canvas|diagram)', keeping('keep_element')],
];

/** What is asked of two things together. It goes before the places, which would take them for one list. */
const BETWEEN_TWO: Pattern[] = [
  [`(?:together|(?:next to|beside|adjacent to) ${EACH_OTHER}|adjacent)`, beside],
  [`(?:close together|(?:near|close to) ${EACH_OTHER})`, nearTo],
  [`(?:apart|separate|away from ${EACH_OTHER})`, clearOf],
  [`(?:${AT_LEAST} |more than |over )?{length} ${APART}`, clearBy],
  [`within {length} of ${EACH_OTHER}`, nearBy],
  [`${AT_MOST} {length} apart`, nearBy],
];

const LEAVE = `(?:(?:always )?(?:leave|keep|allow|maintain|there ${MUST} be) )?(?:${AT_LEAST} )?(?:(?:an? )?(?:gap|space|distance|clearance) of (?:at least )?|a )?`;
const ROOM = '(?: (?:of )?(?:clear space|free space|space|room|clearance|gap|buffer(?: zone)?|clear|free))?';
const SOME_ROOM = '(?:always )?(?:leave|keep|allow) (?:some |enough |a )?(?:room|space|gap)';
const GAP = '(?:distance|gap|space|spacing|clearance)';

/** "The minimum gap … is 2 m" and "the gap … must be at least 2 m". */
const smallestGap = (gap: string, build: Build): Pattern[] => [
  [`(?:the )?min(?:imum)? ${gap}(?: is| of| ${MUST} be)? {length}`, build],
  [`(?:the )?${gap} ${MUST} be ${AT_LEAST} {length}`, build],
];

const OTHERS: Pattern[] = [
  ...smallestGap(`${GAP} between {subject} and {anchor}`, clearBy),
  ...smallestGap(`${GAP} between {subject}`, apart),
  ...smallestGap('{subject} spacing', apart),
  [`{subject} (?:needs?|${MUST} have) (?:${AT_LEAST} )?{length}${ROOM} between them`, apart],
  [`${SOME_ROOM} between {subject} and {anchor}`, clearOf],
  [`${SOME_ROOM} between {subject}`, spread],
  [`${SOME_ROOM} around {anchor}`, clearArea],
  [`${LEAVE}{length}${ROOM} between {subject} and {anchor}`, clearBy],
  [`${LEAVE}{length}${ROOM} between {subject} and {wall}`, offWall],
  [`${LEAVE}{length}${ROOM} between {subject}`, apart],
  [`${LEAVE}{length}${ROOM} (?:all )?around {anchor}`, clearAround],
  [
    `${LEAVE}{length}${ROOM} in front of {anchor}`,
    (slots, reader) => (areAll('exit', slots.anchor, reader) ? clearAround(slots, reader) : undefined),
  ],
  [`{anchor} (?:needs?|${MUST} have) (?:${AT_LEAST} )?{length}${ROOM} around (?:it|them)`, clearAround],
  [`${LEAVE}{length}${ROOM} along {wall}`, offWall],
  [`${LEAVE}{length} clear of {anchor}`, clearAround],
  ['space {subject}(?: at least)? {length} apart', apart],
  ['separate {subject} (?:from|and) {anchor} by(?: at least)? {length}', clearBy],
  [
    `no two {subject}(?: (?:may|should|can) be)? (?:within|(?:closer|nearer) than) {length}(?: (?:of|to) ${EACH_OTHER})?`,
    apart,
  ],
  [`(?:keep|leave) {region} ${CLEAR}`, outOfZone],
  [`(?:keep|leave) {region} ${CLEAR} of {subject}`, outOfZone],
  [`{region} ${MUST} (?:be|stay|remain)(?: kept)? ${CLEAR}`, outOfZone],
  [`(?:keep|leave) {frame} ${CLEAR}`, off],
  [`(?:keep|leave) {wall} ${CLEAR}`, clearOfWall],
  [`keep {anchor} ${UNBLOCKED}`, unblocked],
  ['(?:keep|leave) {anchor} (?:free|open)', passable],
  [`{anchor} ${MUST} (?:be|stay|remain)(?: kept)? ${UNBLOCKED}`, unblocked],
  [`(?:keep|leave) the (?:area|space) (?:around|near|by|next to) {anchor} ${CLEAR}`, clearArea],
  [`(?:keep|leave) the (?:area|space) in front of {anchor} ${CLEAR}`, notBeforeExit],
  ['(?:keep|leave) {anchor} clear (?:by|for) {length}', clearAround],
  ['{anchor} needs? (?:at least )?{length} (?:of )?(?:clearance|space|room|clear space)', clearAround],
  ['give {anchor} (?:at least )?{length} of (?:clearance|space|room|clear space)', clearAround],
  [`${NEVER} (?:block|crowd|obstruct) {anchor}`, unblocked],
  [`{anchor} ${MUST_NOT} be (?:blocked|obstructed)`, unblocked],
  ...forbidding('(?:block|obstruct) {anchor}', unblocked),
  ...forbidding('(?:overlap|cover) {anchor}', off),
  [`${NEVER} (?:overlap|cover(?: up)?) {anchor}`, off],
  ...forbidding(`overlap(?: ${EACH_OTHER})?`, unstacked),
  ['no overlapping {subject}', unstacked],
  ...forbidding('leave {frame}', inFrame),
  [`${NEVER} add {subject} to {frame}`, off],
  [`(?:keep|stay) ${OUT} {region}`, outOfZone],
  [`(?:keep|stay) ${OUT} {frame}`, off],
  ['(?:ban|exclude) {subject} from {region}', outOfZone],
];

const placed = (openings: string[], mood: 1 | 2): Pattern[] =>
  openings.flatMap((opening) =>
    PLACES.flatMap((place): Pattern[] => (place[mood] ? [[`${opening} ${place[0]}`, place[mood]]] : [])),
  );

const paired = (opening: string): Pattern[] =>
  BETWEEN_TWO.map(([place, build]) => [
    `${opening} ${place}`,
    (slots, reader) => (isOneThing(slots.subject) && isOneThing(slots.anchor) ? build(slots, reader) : undefined),
  ]);

export const placePatterns = (): Pattern[] => [
  ...OTHERS,
  ...['(?:keep|put|place|seat) {subject} and {anchor}', `{subject} and {anchor} ${MUST} ${STAND}`].flatMap(paired),
  ...placed(BANS, 2),
  ...placed(DEMANDS, 1),
];
