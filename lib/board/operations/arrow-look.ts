import { dequal } from 'dequal/lite';
import { INK } from '../../render/colours';
import { pickFields } from '../change';
import type { Arrow, Element, ElementFields } from '../records';
import type { Scene } from '../scene';

export const DIAGRAM_ARROW = { route: 'elbow', stroke: '#5f6775' } as const;

/** Dashes and heads are left out, since they say something about one arrow. */
const LOOK = ['route', 'stroke', 'strokeWidth', 'look', 'font', 'fontSize'];
const ARROWS_COMPARED = 8;

export const lookOf = (arrow: Arrow): ElementFields => pickFields(arrow, LOOK) as ElementFields;

/** The commonest look among the arrows of these shapes. A diagram's node that has none yet gives the diagram's. */
export function usualArrowLook(scene: Scene, ends: readonly Element[]): ElementFields {
  const looks = ends.flatMap(({ id }) => scene.arrowsOf(id).slice(0, ARROWS_COMPARED)).map(lookOf);
  if (looks.length === 0) return ends.some(({ part }) => part?.role === 'node') ? DIAGRAM_ARROW : {};
  const votes = (look: ElementFields): number => looks.filter((other) => dequal(look, other)).length;
  const usual = looks.reduce((best, look) => (votes(look) > votes(best) ? look : best));
  // An agent cannot choose an arrow's colour, so it must not be given one that a rule could refuse.
  const limitsColours = scene.all('rule').some(({ kind }) => kind === 'only_colours');
  return limitsColours && usual.stroke !== DIAGRAM_ARROW.stroke ? { ...usual, stroke: INK } : usual;
}
