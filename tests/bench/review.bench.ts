/** How the time of a review grows with the board. Each board is fresh, so no route or text block is cached. */
import { createCanvas } from '@napi-rs/canvas';
import { Board } from '../../lib/board/board';
import { Draft } from '../../lib/board/draft';
import { newElement } from '../../lib/board/operations/create';
import { newHeader } from '../../lib/board/records';
import { reviewBoard } from '../../lib/brief/review';
import { boxGeometry, lineGeometry } from '../../lib/geometry/placement';
import { Typesetter } from '../../lib/render/typesetter';

const context = createCanvas(1, 1).getContext('2d');
const typesetter = new Typesetter((text, font) => Object.assign(context, { font }).measureText(text).width);
const brief = Array.from({ length: 200 }, (_, i) => `handle order ${i}`).join(', ');
const snake = (i) => [240 * (Math.floor(i / 70) % 2 ? 69 - (i % 70) : i % 70), 140 * Math.floor(i / 70)];

/** Half the elements are boxes and half are arrows. */
const BOARDS = {
  'A sound flow': { place: snake, source: (i) => i - 1 },
  'Other wording, steps reversed': {
    place: snake,
    source: (i) => i - 1,
    text: (i, count) => `Handling of orders ${count - 1 - i}`,
  },
  'All in one heap': { place: (i) => [i % 9, i % 7], source: (i) => i - 1 },
  'One hub, arrows across everything': { place: snake, source: () => 0 },
};

function recordsOf({ place, source, text = (i) => `Handle order ${i}` }, count) {
  const draft = new Draft(new Board('bench', typesetter, [newHeader({ brief })], 1));
  const boxes = Array.from({ length: count }, (_, i) => {
    const [x, y] = place(i);
    return draft.add(
      newElement(draft, 'rectangle', { text: text(i, count), geometry: boxGeometry({ x, y, width: 160, height: 72 }) }),
    );
  });
  for (let i = 1; i < count; i++) {
    const [from, to] = [boxes[source(i)], boxes[i]].map(({ id }) => ({ id, anchor: null }));
    draft.add(newElement(draft, 'arrow', { from, to, geometry: lineGeometry([place(source(i)), place(i)]) }));
  }
  return draft.records();
}

function medianTime(records) {
  const times = Array.from({ length: 3 }, () => {
    const board = new Board('bench', typesetter, structuredClone(records), 1);
    const start = performance.now();
    reviewBoard(board);
    return performance.now() - start;
  });
  return `${Math.round(times.sort((a, b) => a - b)[1])} ms`;
}

const SIZES = [1_000, 10_000, 20_000];
console.log(`| Board | ${SIZES.map((size) => `${size} elements`).join(' | ')} |`);
for (const [name, board] of Object.entries(BOARDS))
  console.log(`| ${name} | ${SIZES.map((size) => medianTime(recordsOf(board, size / 2))).join(' | ')} |`);
