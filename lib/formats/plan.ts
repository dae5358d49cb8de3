/** A floor plan as JSON, in metres. Plans exported by Constraint Canvas are read too. */
import * as z from 'zod';
import type { Draft } from '../board/draft';
import { colourSchema } from '../board/field-schemas';
import { DEFAULT_STYLE } from '../board/operations/create';
import { Refused, type Details } from '../board/refusal';
import type { Scene } from '../board/scene';
import { isFloorObject, PLANNING_NOTE, type FloorObject } from '../floor/catalogue';
import { describeRoom, inMetres } from '../floor/describe-room';
import { metricsOf } from '../floor/metrics';
import { buildFloor } from '../floor/new-floor';
import { objectFields, roomSideSchema, seatsSchema, sideSchema } from '../floor/spec-schema';
import { LIMITS } from '../limits';
import { describeRule, paramsFromTools } from '../rules/params';
import { describeViolation } from '../rules/report';
import { newRule, type Rule } from '../rules/rule';
import { rulesOf, violationsOf } from '../rules/violations';
import { SHAPES } from '../shapes/table';
import { damaged, pastLimit } from './faults';
import { defined, isObject } from './json';
import { Losses } from './losses';

const [FORMAT, OLDER_FORMAT, VERSION] = ['sideboard.plan', 'constraintcanvas.plan', 1];

/** One step of a board's history. */
export interface Activity {
  at: string;
  actor: string;
  message: string;
}

function describeObject(scene: Scene, object: FloorObject): Details {
  const { id, kind, text: label, seats, locked, fill, stroke } = object;
  const { x, y, width, height } = scene.boxOf(object);
  const usual = { ...DEFAULT_STYLE, ...SHAPES[kind].defaults };
  return {
    ...{ id, kind, label, x: inMetres(x), y: inMetres(y), width: inMetres(width), height: inMetres(height) },
    ...{ seats, locked },
    ...(fill !== usual.fill && { fill }),
    ...(stroke !== usual.stroke && { stroke }),
  };
}

/** `activity` can name what has been removed, so it is for the person's own exports only. */
export function writePlan(scene: Scene, activity?: readonly Activity[]): { text: string; leftOut: string[] } {
  if (!scene.header.floor)
    throw new Refused('NOT_AVAILABLE', 'This board is not a floor plan.', 'Choose another format.');
  const losses = new Losses();
  for (const element of scene.elements())
    if (!isFloorObject(element)) losses.add(`A plan holds no ${SHAPES[element.kind].name.toLowerCase()}`);
  for (let pins = scene.count('pin'); pins > 0; pins--) losses.add('A plan holds no pin');
  const plan = {
    format: FORMAT,
    version: VERSION,
    exported_at: new Date().toISOString(),
    note: PLANNING_NOTE,
    floor: describeRoom(scene),
    ...(scene.header.brief && { brief: scene.header.brief }),
    metrics: metricsOf(scene),
    objects: scene.elements().flatMap((element) => (isFloorObject(element) ? describeObject(scene, element) : [])),
    rules: rulesOf(scene).map((rule) => describeRule(scene, rule)),
    violations: violationsOf(scene).map((violation) => describeViolation(scene, violation)),
    activity,
  };
  return { text: JSON.stringify(plan, null, 2), leftOut: losses.list() };
}

const words = z.string().transform((text) => text.slice(0, LIMITS.titleLength));
const time = z.string().transform(Date.parse).pipe(z.number()).optional().catch(undefined);

const plannedRule = z.object({
  id: z.string().optional(),
  kind: z.string(),
  params: z.record(z.string(), z.unknown()).default({}),
  source: z.enum(['builtin', 'rejection', 'agent_proposed', 'human']).default('human'),
  enabled: z.boolean().default(true),
  waived_because: words.nullish(),
  waivers: z
    .array(z.object({ element_id: z.string(), reason: words }))
    .max(LIMITS.listPage)
    .default([]),
  origin: z.preprocess(
    (origin) => (typeof origin === 'string' ? { trigger: origin } : (origin ?? {})),
    z.object({ trigger: words.optional(), created_at: time }),
  ),
  created_at: time,
});

const planSchema = z.object({
  floor: z.object({
    name: words.default('Floor plan'),
    width_m: roomSideSchema,
    height_m: roomSideSchema,
    capacity: seatsSchema,
    units: z.enum(['metres', 'feet']).optional(),
  }),
  brief: z.string().max(LIMITS.briefLength).optional(),
  objects: z.array(
    z.object({
      ...objectFields,
      id: z.string().optional(),
      width_m: sideSchema.optional(),
      height_m: sideSchema.optional(),
      fill: colourSchema.nullish(),
      stroke: colourSchema.nullish(),
    }),
  ),
  rules: z.array(plannedRule).default([]),
});

export const isPlan = (json: unknown): json is Details =>
  isObject(json) && (json.format === FORMAT || json.format === OLDER_FORMAT);

function parsePlan(json: unknown): z.infer<typeof planSchema> {
  if (!isPlan(json)) throw damaged('This is not a floor plan.');
  if (json.version !== VERSION)
    throw new Refused('BAD_INPUT', `Only plans of version ${VERSION} can be read.`, 'Update Sideboard.');
  for (const [list, limit] of [
    ['objects', LIMITS.floorObjects],
    ['rules', LIMITS.listPage],
  ] as const)
    if (Array.isArray(json[list]) && json[list].length > limit)
      throw pastLimit(`A plan holds at most ${limit} ${list}.`);
  const parsed = planSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  throw damaged(`The plan is broken at ${z.core.toDotPath(path)}: ${message.replace(/^Invalid input: /, '')}.`);
}

/** Null for a rule about an object that the plan does not hold. */
function ruleFrom(draft: Draft, planned: z.infer<typeof plannedRule>, ids: ReadonlyMap<unknown, string>): Rule | null {
  const params = { ...planned.params };
  if (params.anchorId && !(params.anchorId = ids.get(params.anchorId))) return null;
  if (Array.isArray(params.ids) && params.ids.length > 0) {
    const present = params.ids.flatMap((id) => ids.get(id) ?? []);
    // With no ids left, it would be a rule about everything.
    if (present.length === 0) return null;
    params.ids = present;
  }
  const spec = paramsFromTools(draft, planned.kind, params);
  const builtIn = draft.all('rule').find(({ id, kind }) => id === planned.id && kind === spec.kind);
  const { trigger, created_at: createdAt = planned.created_at } = planned.origin;
  const source = builtIn ? 'builtin' : planned.source === 'builtin' ? 'human' : planned.source;
  return {
    ...newRule(spec, source, defined({ trigger, createdAt }), builtIn?.id),
    enabled: planned.enabled,
    waivedBecause: planned.waived_because ?? null,
    waivers: planned.waivers.flatMap(({ element_id, reason }) => {
      const element = ids.get(element_id);
      return element ? { element, reason } : [];
    }),
  };
}

/**
 * Fills the draft of a new, empty document with the plan, under fresh ids. An agent never writes the rulebook, so
 * its imports go without `withRules` and get the built-in rules alone.
 */
export function readPlan(draft: Draft, json: unknown, withRules: boolean): { created: number; skipped: string[] } {
  const { floor, brief, objects, rules } = parsePlan(json);
  const specs = objects.map((each) => ({
    ...each,
    width: each.width ?? each.width_m,
    height: each.height ?? each.height_m,
  }));
  const ids = new Map<unknown, string>();
  buildFloor(draft, { ...floor, objects: specs }).forEach(({ id }, i) => {
    const { id: idInPlan, fill, stroke } = objects[i]!;
    if (ids.has(idInPlan)) throw damaged(`The plan is broken at objects[${i}].id: an earlier object has the same id.`);
    if (idInPlan !== undefined) ids.set(idInPlan, id);
    draft.update(id, defined({ fill, stroke }));
  });
  draft.update(draft.header.id, defined({ brief }));

  const losses = new Losses();
  for (const [i, planned] of rules.entries()) {
    if (!withRules) {
      if (planned.source !== 'builtin' || !planned.enabled) losses.add('Only the person can import a rule or a waiver');
      continue;
    }
    try {
      const rule = ruleFrom(draft, planned, ids);
      if (rule) draft.add(rule);
      else losses.add('A rule about an object that is not in the plan was left out');
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      losses.add(`Rule ${i + 1} was left out: ${error.message.replace(/\.$/, '')}`);
    }
  }
  return { created: objects.length, skipped: losses.list() };
}
