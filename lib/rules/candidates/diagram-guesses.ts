/** Why someone may turn down a change to a diagram: what it would undo of the order that they have made. */
import { supportsOf, type Arrow, type Element } from '../../board/records';
import { grow } from '../../geometry/box';
import { LIMITS } from '../../limits';
import { shapeOf } from '../../shapes/table';
import { gapBetween, separationOf } from '../gap';
import { coloursOf, directionsOf } from '../kinds/content';
import { SIDES, type Side } from '../kinds/distances';
import { lengthText, usualDistance } from '../quantities';
import { listed, nameById, selector, type Selector } from '../selector';
import { keepClear, keepInFrame, keepNear, keepOut, keepSide, neverConnect, onlyColours } from '../specs';
import { neighboursOf, roundedUp, type Guess, type Rejected } from './guess';
import { identifying } from './general-guesses';

const STEP = 20;
const NEIGHBOURS_ASKED = 4;

function wrongLink({ before, after }: Rejected, arrow: Arrow): Guess[] {
  const [link] = directionsOf(arrow);
  if (!link) return [];
  const [from, to] = after.elementsOf(link).map((end) => identifying(end, before)) as [Selector, Selector];
  const [fromName, toName] = link.map((id) => nameById(id, after));
  return [
    { spec: neverConnect(from, to, false), because: `It would lead from ${fromName} to ${toName}.`, likelihood: 95 },
    { spec: neverConnect(from, to, true), because: 'The same, in both directions.', likelihood: 75 },
    { spec: neverConnect(selector(), to, false), because: `It would lead into ${toName}.`, likelihood: 50 },
    { spec: neverConnect(from, selector(), false), because: `It would lead out of ${fromName}.`, likelihood: 45 },
  ];
}

function strangeColour({ before, was }: Rejected, now: Element): Guess[] {
  const palette = [...new Set(before.elements().flatMap(coloursOf))];
  const strange = coloursOf(now).filter((colour) => !palette.includes(colour));
  if (!strange.length || !palette.length || palette.length > LIMITS.nesting) return [];
  const because = `Nothing else on the board uses ${listed(strange, 'or')}.`;
  return [{ spec: onlyColours(selector(), palette), because, likelihood: was ? 92 : 70 }];
}

function wrongPlace({ before, after, was }: Rejected, now: Element): Guess[] {
  const reach = usualDistance('clear', after);
  const neighbours = neighboursOf(now, after, reach).filter(({ element }) => before.element(element.id));
  const crowding = neighbours.slice(0, NEIGHBOURS_ASKED).map(({ element, gap }): Guess => {
    const [anchor, name] = [selector({ ids: [element.id] }), nameById(element.id, after)];
    if (shapeOf(element).container) {
      const subject = was ? selector({ ids: [was.id] }) : selector({ kinds: [now.kind] });
      return { spec: keepClear(subject, anchor, 0), because: `It would enter ${name}.`, likelihood: 72 };
    }
    const covers = separationOf(after, now, element) < 0;
    return {
      spec: keepClear(selector(), anchor, covers ? STEP : reach),
      because: covers ? `It would cover ${name}.` : `It would be ${lengthText(gap, after)} from ${name}.`,
      likelihood: covers ? 94 : 84 - gap / 2,
    };
  });
  const { x, y, width, height } = grow(after.boxOf(now), STEP);
  const zone = { x: Math.floor(x), y: Math.floor(y), width: Math.ceil(width), height: Math.ceil(height) };
  const area = keepOut(selector(), { zone, zoneName: 'the reserved area' });
  return [...crowding, { spec: area, because: 'The space that it would take, with a margin.', likelihood: 58 }];
}

/** The elements that a move would leave behind: those it is joined to, or else those around it. */
function lostOrder({ before, after }: Rejected, was: Element, now: Element): Guess[] {
  const subject = selector({ ids: [was.id] });
  const joined = before
    .elementsOf(new Set(before.arrowsOf(was.id).flatMap(supportsOf)))
    .filter(({ id }) => id !== was.id);
  const nearby = neighboursOf(was, before, usualDistance('near', before)).map(({ element }) => element);
  const partners = (joined.length ? joined : nearby.filter((each) => !shapeOf(each).container)).slice(
    0,
    NEIGHBOURS_ASKED,
  );
  const bonus = joined.length ? 10 : 0;
  const guesses = partners.flatMap((partner): Guess[] => {
    const [anchor, name] = [selector({ ids: [partner.id] }), nameById(partner.id, before)];
    const roomOn = (side: Side): number => SIDES[side].room(before.boxOf(was), before.boxOf(partner));
    const side = (Object.keys(SIDES) as Side[]).reduce((a, b) => (roomOn(b) > roomOn(a) ? b : a));
    const distance = roundedUp(1.5 * gapBetween(before, was, partner) + STEP, STEP);
    const gap = lengthText(gapBetween(after, now, after.element(partner.id) ?? partner), after);
    const order = `It is ${SIDES[side].words} ${name}, and would no longer be.`;
    return [
      ...(roomOn(side) >= 0 ? [{ spec: keepSide(subject, anchor, side), because: order, likelihood: 74 + bonus }] : []),
      {
        spec: keepNear(subject, anchor, distance),
        because: `It would end ${gap} from ${name}.`,
        likelihood: 58 + bonus,
      },
    ];
  });
  if (!was.frame) return guesses;
  const because = `It would leave ${nameById(was.frame, before)}.`;
  return [{ spec: keepInFrame(subject, was.frame), because, likelihood: 96 }, ...guesses];
}

export function diagramGuesses(rejected: Rejected): Guess[] {
  const { was, now } = rejected;
  if (!now) return [];
  const colours = strangeColour(rejected, now);
  if (now.kind === 'arrow') return [...wrongLink(rejected, now), ...colours];
  if (was && was.geometry.x === now.geometry.x && was.geometry.y === now.geometry.y) return colours;
  return [...colours, ...wrongPlace(rejected, now), ...(was ? lostOrder(rejected, was, now) : [])];
}
