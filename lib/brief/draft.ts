import type { Draft } from '../board/draft';
import { shorten } from '../board/naming';
import { Refused } from '../board/refusal';
import type { NodeSpec } from '../layout/diagram-spec';
import { drawDiagram } from '../layout/draw-diagram';
import { LIMITS } from '../limits';
import { EXAMPLE_BRIEF, isLoop, type Flow, type Step } from './flow';

export type StepLook = Required<Pick<NodeSpec, 'shape' | 'tone'>>;

/** An ellipse wastes its corners, so a long sentence reads better in a box. */
const LONGEST_IN_ELLIPSE = 48;

/** Gives each step's shape and tone, from its place in the flow alone. */
export function looksOf({ links }: Flow): (step: Step) => StepLook {
  const entered = new Set(links.filter((link) => !isLoop(link)).map(({ to }) => to));
  const left = new Set(links.map(({ from }) => from));
  return ({ index, decision, label }) => {
    if (decision) return { shape: 'diamond', tone: 'amber' };
    if (entered.has(index) && left.has(index)) return { shape: 'rectangle', tone: 'blue' };
    const shape = label.length > LONGEST_IN_ELLIPSE ? 'rectangle' : 'ellipse';
    return { shape, tone: entered.has(index) ? 'green' : 'neutral' };
  };
}

/** Draws a flow beside what is on the board. Gives the diagram's id, and the element of each step. */
export function draftFlow(draft: Draft, flow: Flow): { id: string; steps: string[] } {
  const { title, steps, links } = flow;
  if (steps.length === 0) {
    const message = `The brief names no steps. List them in order, such as “${EXAMPLE_BRIEF}”.`;
    throw new Refused('BAD_INPUT', message, 'Call set_brief with the steps, then draft again.', {
      example: EXAMPLE_BRIEF,
    });
  }
  if (steps.length > LIMITS.diagramNodes) {
    const message = `The brief has ${steps.length} steps, and a diagram holds at most ${LIMITS.diagramNodes}.`;
    throw new Refused('TOO_LARGE', message, 'Split the brief over several boards.', { limit: LIMITS.diagramNodes });
  }
  const lookOf = looksOf(flow);
  const sections = [...new Set(steps.flatMap(({ section }) => section ?? []))];
  const groupOf = (section: string): string => `section${sections.indexOf(section) + 1}`;
  const nodeOf = (index: number): string => `step${index + 1}`;
  const { id, ids } = drawDiagram(draft, {
    title: title ? shorten(title, LIMITS.titleLength) : undefined,
    nodes: steps.map((step) => ({
      id: nodeOf(step.index),
      label: step.label,
      group: step.section ? groupOf(step.section) : undefined,
      ...lookOf(step),
    })),
    edges: links.map(({ from, to, label }) => ({ from: nodeOf(from), to: nodeOf(to), label })),
    groups: sections.map((label) => ({ id: groupOf(label), label })),
  });
  return { id, steps: steps.map(({ index }) => ids.get(nodeOf(index))!) };
}
