/** Excalidraw input for tests, and a form of a board in which two boards with different ids can be compared. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { CORPUS, hasCorpus } from './corpus';

/** A full element, as Excalidraw itself saves one. */
export const saved = (type, id, fields = {}) => ({
  type,
  id,
  x: 0,
  y: 0,
  width: 160,
  height: 80,
  angle: 0,
  strokeColor: '#1e1e1e',
  backgroundColor: 'transparent',
  fillStyle: 'solid',
  strokeWidth: 2,
  strokeStyle: 'solid',
  roughness: 1,
  opacity: 100,
  roundness: null,
  seed: 7,
  version: 1,
  isDeleted: false,
  ...(type === 'text' && { fontSize: 20, fontFamily: 5, textAlign: 'left', verticalAlign: 'top' }),
  ...fields,
});

export const sceneFile = (elements, rest = {}) =>
  JSON.stringify({ type: 'excalidraw', version: 2, elements, appState: {}, ...rest }, null, 2);

/** Two labelled shapes joined by a labelled arrow. */
export const ORDER_FLOW = [
  saved('rectangle', 'order', { backgroundColor: '#a5d8ff', boundElements: [{ id: 'order-text', type: 'text' }] }),
  saved('text', 'order-text', { text: 'Order', containerId: 'order', textAlign: 'center', verticalAlign: 'middle' }),
  saved('ellipse', 'paid', { y: 240 }),
  saved('text', 'paid-text', { text: 'Paid ✓', containerId: 'paid', textAlign: 'center', verticalAlign: 'middle' }),
  saved('arrow', 'pay', {
    x: 80,
    y: 85,
    points: [
      [0, 0],
      [0, 150],
    ],
    startBinding: { elementId: 'order', focus: 0, gap: 5 },
    endBinding: { elementId: 'paid', focus: 0, gap: 5 },
    endArrowhead: 'triangle',
  }),
  saved('text', 'pay-text', { text: 'pay', containerId: 'pay', textAlign: 'center' }),
];

/** A row of labelled shapes and the arrows between them, with exactly `count` elements on the board. */
export function largeScene(count) {
  return Array.from({ length: count / 2 }, (_, i) => {
    const [x, y] = [(i % 100) * 240, Math.floor(i / 100) * 160];
    const ends = { startBinding: { elementId: `s${i}` }, endBinding: { elementId: `s${i % 100 === 99 ? i : i + 1}` } };
    return [
      saved('rectangle', `s${i}`, { x, y }),
      saved('text', `t${i}`, { x, y, text: `Step ${i}`, containerId: `s${i}`, textAlign: 'center' }),
      saved('arrow', `a${i}`, {
        x: x + 164,
        y: y + 40,
        points: [
          [0, 0],
          [72, 0],
        ],
        ...ends,
      }),
    ];
  }).flat();
}

/** Ids, group names and stacking indexes become positions. */
export function comparable(scene) {
  const names = new Map(scene.elements().map(({ id }, i) => [id, i]));
  const named = (name) => names.get(name) ?? names.set(name, names.size).get(name);
  const elements = scene.elements().map(({ id, index: _index, ...element }) => ({
    ...element,
    frame: element.frame && named(element.frame),
    groups: element.groups?.map(named),
    part: element.part && { ...element.part, of: named(element.part.of) },
    from: element.from && { ...element.from, id: named(element.from.id) },
    to: element.to && { ...element.to, id: named(element.to.id) },
    pins: scene.pinsOf(id).map(({ note, resolved }) => ({ note, resolved })),
  }));
  return { elements, paper: scene.header.paper, brief: scene.header.brief };
}

/** The paths at which two values differ. Numbers may be apart by what rounding to two decimals explains. */
export function differences(a, b, path = '') {
  if (typeof a === 'number' && typeof b === 'number') return Math.abs(a - b) <= 0.03 ? [] : [`${path}: ${a} ≠ ${b}`];
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return a === b ? [] : [`${path}: ${a} ≠ ${b}`];
  return Object.keys({ ...a, ...b }).flatMap((key) => differences(a[key], b[key], `${path}.${key}`));
}

export const corpusScenes = () =>
  hasCorpus ? readdirSync(join(CORPUS, 'excalidraw')).map((name) => [name, join(CORPUS, 'excalidraw', name)]) : [];
