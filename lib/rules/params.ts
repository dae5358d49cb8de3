/** A rule's params at the borders: tools and plan files speak metres on a floor and pixels on a diagram. */
import { dequal } from 'dequal/lite';
import * as z from 'zod';
import { shorten } from '../board/naming';
import { Refused, type Details } from '../board/refusal';
import type { Scene } from '../board/scene';
import { isFloorKind } from '../floor/catalogue';
import { metres, unitOf } from '../floor/units';
import { parseColour } from '../render/css-colour';
import { shapeOf } from '../shapes/table';
import { METRES_PER_FOOT, usualDistance, type Closeness } from './quantities';
import { REGION_NAMES, regionNamed } from './regions';
import { precise } from './report';
import type { Rule, RuleKindName, RuleSpec } from './rule';
import { ruleSchema } from './schema';
import { isEverything, selectorsOf } from './selector';
import { kindOf, ruleKindsFor } from './table';
import { isDormant, statementOf } from './violations';

const schemaOf = (kind: RuleKindName): z.ZodObject =>
  ruleSchema.options.find(({ shape }) => shape.kind.value === kind)!.shape.params;

const paramNames = (kind: RuleKindName): string[] => Object.keys(schemaOf(kind).shape);

const distanceName = (scene: Scene): string => (scene.header.floor ? 'meters' : 'pixels');

/** For each kind that suits the board, the names of its params as tools take them. */
const describeKinds = (scene: Scene): Record<string, string> =>
  Object.fromEntries(
    ruleKindsFor(scene).map((kind) => [kind, paramNames(kind).join(', ').replace('distance', distanceName(scene))]),
  );

const CLOSENESS: Partial<Record<RuleKindName, Closeness>> = { keep_near: 'near', keep_by_wall: 'along' };

/** The params that a rule of this kind has when they are left out. */
export function defaultParams(kind: RuleKindName, scene: Scene): Details {
  const defaults: Details = {
    ...{ kinds: [], ids: [], label: null, fromKinds: [], anchorId: null, anchorLabel: null },
    ...{ zoneName: '', wall: 'any', bothWays: false, limit: null },
    distance: kind.startsWith('keep_') ? usualDistance(CLOSENESS[kind] ?? 'clear', scene) : undefined,
  };
  return Object.fromEntries(paramNames(kind).map((name) => [name, defaults[name]]));
}

function mapValues(source: object, convert: (value: never) => unknown): Details {
  return Object.fromEntries(Object.entries(source).map(([name, value]) => [name, convert(value as never)]));
}

/** Leaves out what is not set. */
export function paramsForTools(scene: Scene, { params }: RuleSpec): Details {
  const scaled = (pixels: number): number => precise(pixels / unitOf(scene));
  const { distance, zone, ...rest } = params as Details & { distance?: number; zone?: object };
  const isSet = (value: unknown): boolean => value !== null && value !== '' && !(Array.isArray(value) && !value.length);
  return {
    ...(distance !== undefined && { [distanceName(scene)]: scaled(distance) }),
    ...(zone && { zone: mapValues(zone, scaled) }),
    ...Object.fromEntries(Object.entries(rest).filter(([, value]) => isSet(value))),
  };
}

export function describeRule(scene: Scene, rule: Rule): Details {
  const { id, kind, source, enabled, waivedBecause, waivers, origin } = rule;
  return {
    id,
    statement: statementOf(rule, scene),
    kind,
    params: paramsForTools(scene, rule),
    source,
    enabled,
    origin: {
      ...(origin.trigger && { trigger: origin.trigger }),
      ...(origin.proposal && { proposal_id: origin.proposal }),
      ...(origin.item && { item_id: origin.item }),
      created_at: new Date(origin.createdAt).toISOString(),
    },
    ...(!enabled && waivedBecause && { waived_because: waivedBecause }),
    ...(waivers.length > 0 && { waivers: waivers.map(({ element, reason }) => ({ element_id: element, reason })) }),
    ...(isDormant(rule, scene) && { dormant: true }),
  };
}

export function badRule(scene: Scene, field: string, problem: string): Refused {
  return new Refused('BAD_INPUT', `${field}: ${problem}`, 'Give kind and params, as listed in rule_kinds.', {
    field,
    rule_kinds: describeKinds(scene),
  });
}

/** One param under its stored name and in its stored unit. A value of the wrong type is left for the schema to name. */
function storedEntries(scene: Scene, name: string, value: unknown): [string, unknown][] {
  const { floor } = scene.header;
  const pixels = (length: unknown, factor = 1): unknown =>
    typeof length !== 'number' ? length : floor ? metres(length * factor) : length;
  if (name === 'distance' || name === distanceName(scene)) return [['distance', pixels(value)]];
  if (floor && (name === 'metres' || name === 'feet'))
    return [['distance', pixels(value, name === 'feet' ? METRES_PER_FOOT : 1)]];
  if (name === 'zone' && floor && typeof value === 'string') {
    const region = regionNamed(value, floor);
    if (!region) throw badRule(scene, 'params.zone', `expected a box, or one of ${REGION_NAMES.join(', ')}.`);
    return Object.entries(region);
  }
  if (name === 'zone' && typeof value === 'object' && value) {
    const { w, h, ...box } = value as Details;
    return [['zone', mapValues({ width: w, height: h, ...box }, (length) => pixels(length))]];
  }
  if (/^colou?rs$/.test(name) && Array.isArray(value))
    return [['colours', value.map((colour: unknown) => (typeof colour === 'string' && parseColour(colour)) || colour)]];
  return [[name.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase()), value]];
}

/** The reverse of `paramsForTools`. Throws `Refused`. It does not ask whether the elements named exist. */
export function paramsFromTools(scene: Scene, kind: string, given: Details): RuleSpec {
  const name = ruleKindsFor(scene).find((each) => each === kind);
  if (!name) throw badRule(scene, 'kind', `"${shorten(kind, 40)}" is not a kind of rule for this board.`);
  const entries = Object.entries(given).flatMap(([key, value]) => storedEntries(scene, key, value));
  const parsed = schemaOf(name).safeParse({ ...defaultParams(name, scene), ...Object.fromEntries(entries) });
  if (parsed.success) return { kind: name, params: parsed.data } as RuleSpec;
  const issue = parsed.error.issues[0]!;
  const field = z.core.toDotPath(['params', ...issue.path]).replace('distance', distanceName(scene));
  throw badRule(scene, field, `${shorten(issue.message.replace(/^Invalid input: /, ''), 300)}.`);
}

/** Why a rule is malformed or would be of no use on this board, or null. */
export function problemWith(spec: RuleSpec, scene: Scene): string | null {
  const issue = schemaOf(spec.kind).safeParse(spec.params).error?.issues[0];
  if (issue) return `Check the ${z.core.toDotPath(issue.path) || 'params'}: it is missing or out of range.`;
  const { subject, anchor } = selectorsOf(spec);
  if (!ruleKindsFor(scene).includes(spec.kind)) return `“${kindOf(spec).title}” is not a rule for this kind of board.`;
  const missing = [...subject.ids, ...anchor.ids].find((id) => !scene.element(id));
  if (missing) return `This board has no element "${missing}".`;
  const misplaced = !scene.header.floor && [...subject.kinds, ...anchor.kinds].find(isFloorKind);
  if (misplaced) return `A ${misplaced} belongs on a floor plan.`;
  if ('anchorId' in spec.params && spec.kind !== 'never_connect' && isEverything(anchor))
    return 'Say what it is measured from: an element or a kind.';
  if (spec.kind === 'keep_in_frame' && !shapeOf(scene.element(spec.params.anchorId)!).container)
    return 'It can be kept only in a frame.';
  if (spec.kind !== 'never_connect' && anchor.ids.length > 0 && dequal(subject, anchor))
    return 'An element cannot be measured from itself.';
  return null;
}
