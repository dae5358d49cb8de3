/** Draws as much of a call as has arrived. The host closes the unfinished JSON, so its last values may be cut short. */
import * as z from 'zod';
import type { Draft } from '../../board/draft';
import { Refused, type Details } from '../../board/refusal';
import { previewSkeletons } from '../../formats/excalidraw/draw';
import { isObject } from '../../formats/json';
import { DIRECTIONS, NODE_SHAPES } from '../../layout/diagram-spec';
import { drawDiagram, elementsOfDiagram, updateDiagram } from '../../layout/draw-diagram';
import { drawStory } from '../../layout/story';
import { LIMITS } from '../../limits';
import { TONES, type Tone } from '../../render/colours';

const maybe = <Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> => schema.optional().catch(undefined);

const finished = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  maybe(z.array(maybe(item))).transform((items = []) => items.filter((each) => each !== undefined));

const text = z.string().max(LIMITS.textLength);
const tone = maybe(z.enum(Object.keys(TONES) as Tone[]));

const diagram = z.object({
  title: maybe(text),
  diagram_id: maybe(text),
  direction: maybe(z.enum(DIRECTIONS)),
  nodes: finished(z.object({ id: text, label: text, tone, shape: maybe(z.enum(NODE_SHAPES)), group: maybe(text) })),
  edges: finished(z.object({ from: text, to: text, label: maybe(text) })),
  groups: finished(z.object({ id: text, label: text, parent: maybe(text) })),
});

const story = z.object({
  title: text.catch(''),
  steps: finished(z.object({ title: text, body: text.catch(''), tone })),
});

function previewDiagram(draft: Draft, input: Details): void {
  const { diagram_id: id, nodes, edges, groups, ...rest } = diagram.parse(input);
  if (nodes.length === 0) return;
  const known = new Set([...nodes, ...groups].map((each) => each.id));
  const ifKnown = (name?: string): string | undefined => (known.has(name!) ? name : undefined);
  const spec = {
    ...rest,
    nodes: nodes.map((node) => ({ ...node, group: ifKnown(node.group) })),
    edges: edges.filter(({ from, to }) => known.has(from) && known.has(to)),
    groups: groups.map((group) => ({ ...group, parent: ifKnown(group.parent) })),
  };
  if (id && elementsOfDiagram(draft, id).length > 0) updateDiagram(draft, id, spec);
  else drawDiagram(draft, spec);
}

/** Of update_board's entries, the ones that add something. */
function additionsIn(draft: Draft, entries: unknown[]): Details[] {
  return entries
    .filter(isObject)
    .filter(({ id }) => !draft.get(String(id)))
    .map(({ kind, ...entry }) => (kind ? { ...entry, type: kind, label: { text: entry.text } } : entry));
}

/** The arguments tell which tool it is, since a host need not say. Mermaid's parsers would not fit in the view. */
export function drawPartial(draft: Draft, input: Details): void {
  const elements = input.elements ?? input.set;
  try {
    if (Array.isArray(elements))
      previewSkeletons(draft, 'expected_revision' in input ? additionsIn(draft, elements) : elements);
    else if (typeof elements === 'string' && !('expected_revision' in input)) previewSkeletons(draft, elements);
    else if ('nodes' in input) previewDiagram(draft, input);
    else if ('steps' in input) {
      const spec = story.parse(input);
      if (spec.steps.length > 0) drawStory(draft, { ...spec, steps: spec.steps.slice(0, LIMITS.storySteps.max) });
    }
  } catch (error) {
    // What cannot be drawn yet may be mended by what follows; if not, the tool itself says why.
    if (!(error instanceof Refused)) throw error;
  }
}
