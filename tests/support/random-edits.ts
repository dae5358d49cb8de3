/** Seeded edits of every sort, as data, so that the same one can be built on any state of a board. */
import fc from 'fast-check';
import { HEADER_ID } from '@/lib/board/ids';
import { extract, pasteElements } from '@/lib/board/operations/copy';
import { geometryFor, newElement } from '@/lib/board/operations/create';
import {
  addElement,
  connect,
  editElement,
  moveElements,
  removeElements,
  reverseArrow,
} from '@/lib/board/operations/edit';
import { layerElements } from '@/lib/board/operations/stacking';
import { newPin, PERSON, referencesOf } from '@/lib/board/records';

const pick = (items, choice) => items[choice % items.length];
const shapes = (draft) => draft.elements().filter(({ kind }) => kind !== 'arrow');

const EDITS = {
  add(draft, { a, x, y }) {
    const kind = pick(['rectangle', 'ellipse', 'sticky', 'frame'], a);
    const side = kind === 'frame' ? 300 + a : 80;
    addElement(draft, newElement(draft, kind, { geometry: geometryFor(kind, { x, y, width: side, height: side }) }));
  },
  connect: (draft, { a, b }) => connect(draft, pick(shapes(draft), a), pick(shapes(draft), b)),
  move: (draft, { a, x, y }) => moveElements(draft, [pick(shapes(draft), a).id], [x, y]),
  relabel: (draft, { a, b }) => editElement(draft, pick(draft.elements(), a), { text: 'word '.repeat(b % 30) }),
  recolour: (draft, { a, b }) => editElement(draft, pick(draft.elements(), a), { fill: `#0000${(b % 90) + 10}` }),
  remove: (draft, { a }) => removeElements(draft, [pick(draft.elements(), a).id]),
  pin: (draft, { a }) => draft.add(newPin(pick(draft.elements(), a).id, 'A note', PERSON)),
  layer: (draft, { a, b }) =>
    layerElements(draft, [pick(draft.elements(), a).id], pick(['front', 'back', 'forward', 'backward'], b)),
  copy: (draft, { a, x, y }) => pasteElements(draft, extract(draft, [pick(draft.elements(), a).id]), [x, y]),
  reverse: (draft, { a }) => draft.count('arrow') && reverseArrow(draft, pick(draft.all('arrow'), a)),
  brief: (draft, { a }) => draft.update(HEADER_ID, { brief: `Brief ${a}` }),
};

const position = fc.integer({ min: -300, max: 300 });
export const anyEdit = fc.record({
  name: fc.constantFrom('add', 'connect', ...Object.keys(EDITS)),
  a: fc.nat(200),
  b: fc.nat(200),
  x: position,
  y: position,
});

export function applyEdit(draft, edit) {
  EDITS[shapes(draft).length ? edit.name : 'add'](draft, edit);
}

export const danglingIn = (scene) =>
  scene.records().filter((record) => referencesOf(record).some((id) => !scene.element(id)));
