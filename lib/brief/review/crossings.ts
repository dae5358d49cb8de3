/** Arrows and their labels against the shapes that they should keep clear of. */
import { nameOf } from '../../board/naming';
import { supportsOf, type Arrow, type Element } from '../../board/records';
import { labelBoxOf, liesUnder, piecesOf, runsThrough, shapesCrossedBy } from '../../geometry/obstacles';
import { segmentsOf } from '../../geometry/polyline';
import type { Coverage } from './coverage';
import { finding, listOf, type Finding } from './finding';
import type { BoardGraph } from './graph';
import { clearLabel, clearWayFor, moveCall } from './repairs';

const matters = ({ captions, decoration }: BoardGraph, { id, kind }: Element): boolean =>
  !captions.has(id) && (kind === 'text' || !decoration.has(id));

function firstCrossed(graph: BoardGraph, arrow: Arrow): Element | undefined {
  const { scene } = graph;
  for (const piece of segmentsOf(scene.outlineOf(arrow)).flatMap(piecesOf)) {
    const crossed = graph.areasIn(piece).find((shape) => matters(graph, shape) && runsThrough(scene, arrow, shape));
    if (crossed) return crossed;
  }
  return undefined;
}

/** `piled` holds the elements that lie in a heap, which is finding enough for their arrows too. */
export function findCrossings({ graph }: Coverage, piled: ReadonlySet<string>): Finding[] {
  const { scene } = graph;
  return scene.all('arrow').flatMap((arrow) => {
    const ends = scene.elementsOf(supportsOf(arrow));
    if (ends.some(({ id }) => piled.has(id))) return [];
    const crossed = firstCrossed(graph, arrow);
    if (crossed) {
      const name = ends.length === 2 ? `The arrow from ${nameOf(ends[0]!)} to ${nameOf(ends[1]!)}` : 'An arrow';
      return finding('arrow_through_box', [crossed, arrow], {
        message: `${name} runs through ${nameOf(crossed)}.`,
        fix: () => [moveCall(scene, crossed)],
        repair: { label: 'Route around', apply: (draft) => clearWayFor(draft, arrow, shapesCrossedBy) },
      });
    }
    const label = labelBoxOf(scene, arrow);
    const covered = label
      ? graph.areasIn(label).filter((shape) => matters(graph, shape) && liesUnder(scene, arrow, label, shape))
      : [];
    if (covered.length === 0) return [];
    return finding('overlap', [...covered, arrow], {
      id: `overlap-${arrow.id}`,
      message: `The label ${nameOf(arrow)} of an arrow lies on ${listOf(covered)}.`,
      fix: () => [moveCall(scene, covered.at(-1)!)],
      repair: { label: 'Move the label clear', apply: (draft) => clearLabel(draft, arrow) },
    });
  });
}
