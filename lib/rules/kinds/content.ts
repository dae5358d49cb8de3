/** Rules about what a board holds: its arrows, its colours and how many there are of a thing. */
import { plural } from '../../board/naming';
import { DIAGRAM_ARROW } from '../../board/operations/arrow-look';
import type { Arrow, Element } from '../../board/records';
import type { Scene } from '../../board/scene';
import { INK, TONES } from '../../render/colours';
import { shapeOf } from '../../shapes/table';
import type { Breach, ParamsOf, RuleKinds } from '../rule';
import { anchorOf, isEverything, listed, membersOf, nameById, offenderOf, phraseOf, selects } from '../selector';

/** An arrow leads to where it has a head. With two heads or none it leads both ways. */
export function directionsOf({ from, to, startHead, endHead }: Arrow): [from: string, to: string][] {
  if (!from || !to) return [];
  const [forward, backward]: [string, string][] = [
    [from.id, to.id],
    [to.id, from.id],
  ];
  if ((startHead === 'none') === (endHead === 'none')) return [forward!, backward!];
  return [startHead === 'none' ? forward! : backward!];
}

function forbiddenLink(arrow: Arrow, params: ParamsOf<'never_connect'>, scene: Scene): Breach[] {
  const joins = (from: string, to: string): boolean =>
    selects(params, scene.element(from)!) && selects(anchorOf(params), scene.element(to)!);
  const link = directionsOf(arrow).find(([from, to]) => joins(from, to) || (params.bothWays && joins(to, from)));
  return link ? [{ elements: [arrow.id, ...link], actual: 1, limit: 0, unit: 'count', excess: 1 }] : [];
}

/** The colours that someone chose. Plain ink, the grey of a diagram's arrows and the outline that a kind comes with, are not among them. */
export function coloursOf(element: Element): string[] {
  const stroke = element.stroke === (shapeOf(element).defaults as Partial<Element>).stroke ? null : element.stroke;
  const lines = [stroke, element.ink].filter((colour) => colour !== INK && colour !== DIAGRAM_ARROW.stroke);
  return [...new Set([element.fill, ...lines].flatMap((colour) => colour?.slice(0, 7).toLowerCase() ?? []))];
}

function colourText(colour: string): string {
  const tone = Object.entries(TONES).find(([, { fill, stroke }]) => colour === fill || colour === stroke);
  return tone ? `${colour} (${tone[0]} ${colour === tone[1].fill ? 'fill' : 'line'})` : colour;
}

export const contentKinds: Pick<RuleKinds, 'never_connect' | 'only_colours' | 'max_count'> = {
  never_connect: {
    title: 'Never connect',
    only: 'diagram',
    statement(params, scene) {
      const [from, to] = [phraseOf(params, scene, 'any'), phraseOf(anchorOf(params), scene, 'any')];
      return params.bothWays ? `Never connect ${from} and ${to}, either way.` : `Never connect ${from} to ${to}.`;
    },
    margin: ({ elements: [, from, to] }, _params, scene) =>
      `1 arrow joins ${nameById(from, scene)} to ${nameById(to, scene)}, and 0 are allowed.`,
    breachesOf: (element, params, scene) =>
      (element.kind === 'arrow' ? [element] : scene.arrowsOf(element.id)).flatMap((arrow) =>
        forbiddenLink(arrow, params, scene),
      ),
  },

  only_colours: {
    title: 'Only these colours',
    only: 'diagram',
    statement: (params, scene) =>
      `${isEverything(params) ? 'Use' : `For ${phraseOf(params, scene)}, use`} only ${listed(params.colours.map(colourText))}.`,
    margin: (breach, { colours }, scene) =>
      `${offenderOf(breach, scene)} uses ${breach.aspect}, which is not among the ${plural(colours.length, 'colour')} allowed.`,
    breachesOf(element, params) {
      if (!selects(params, element)) return [];
      return coloursOf(element)
        .filter((colour) => !params.colours.some((allowed) => allowed.toLowerCase().startsWith(colour)))
        .map((aspect) => ({ elements: [element.id], aspect, actual: 1, limit: 0, unit: 'count', excess: 1 }));
    },
  },

  max_count: {
    title: 'No more than',
    statement(params, scene) {
      if (params.limit === 0) return `Do not add ${phraseOf(params, scene, 'any')}.`;
      const things = isEverything(params) ? 'elements' : phraseOf(params, scene);
      return `Keep the number of ${things} to ${params.limit} at most.`;
    },
    margin: ({ actual, excess, limit }) => `The count is ${actual}, ${excess} more than the ${limit} allowed.`,
    breaches(params, scene) {
      const actual = isEverything(params) ? scene.count('element') : membersOf(params, scene).length;
      const { limit } = params;
      return actual > limit ? [{ elements: [], actual, limit, unit: 'count', excess: actual - limit }] : [];
    },
    concerns: (before, after, params) => (!!before && selects(params, before)) !== (!!after && selects(params, after)),
  },
};
