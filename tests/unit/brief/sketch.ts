import { Board } from '@/lib/board/board';
import { Draft } from '@/lib/board/draft';
import { newElement } from '@/lib/board/operations/create';
import { connect } from '@/lib/board/operations/edit';
import { reviewBoard } from '@/lib/brief/review';
import { boxGeometry } from '@/lib/geometry/placement';

/**
 * Draws by hand. `shapes` are `[text, x, y, fields?]`, or a text alone for the next place in a column; `arrows` is
 * such as "0>1 1>2:yes". Gives the shapes.
 */
export function sketch(draft, shapes, arrows = '') {
  const drawn = shapes.map((shape, i) => {
    const [text, x = 0, y = 200 * i, { kind = 'rectangle', width = 160, height = 72, ...fields } = {}] = [shape].flat();
    return draft.add(newElement(draft, kind, { text, geometry: boxGeometry({ x, y, width, height }), ...fields }));
  });
  for (const [, from, to, text = ''] of arrows.matchAll(/(\d+)>(\d+)(?::(\S+))?/g))
    connect(draft, drawn[from], drawn[to], { text });
  return drawn;
}

export const faultsOf = (scene) => reviewBoard(scene).findings.filter(({ severity }) => severity !== 'info');
export const codesOf = (scene) => faultsOf(scene).map(({ code }) => code);

export function repaired(scene, { repair }) {
  const draft = new Draft(new Board('test', scene.typesetter, scene.records(), 1));
  repair.apply(draft);
  return draft;
}
