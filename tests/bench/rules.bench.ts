/** What the guard costs for one move as a board grows, beside a check of the whole board. */
import { Board } from '../../lib/board/board';
import { Draft } from '../../lib/board/draft';
import { newElement } from '../../lib/board/operations/create';
import { moveElements } from '../../lib/board/operations/edit';
import { newHeader } from '../../lib/board/records';
import { boxGeometry } from '../../lib/geometry/placement';
import { Typesetter } from '../../lib/render/typesetter';
import { guard } from '../../lib/rules/guard';
import { newRule } from '../../lib/rules/rule';
import { readSentence } from '../../lib/rules/sentences/read-sentence';
import { violationsOf } from '../../lib/rules/violations';

const SENTENCES = [
  'Keep boxes 20 px apart',
  'Keep Step 0 left of Step 1',
  'Keep Step 0 near Step 1',
  'Never connect Step 0 to Step 1',
  'Only blue and green',
  'At most 1,000,000 boxes',
];
// No rule reads the width of a label.
const typesetter = new Typesetter((text) => 50 * text.length);

function median(runs, work) {
  const times = Array.from({ length: runs }, (_, i) => {
    const start = performance.now();
    work(i);
    return performance.now() - start;
  });
  return Number(times.sort((a, b) => a - b)[runs >> 1].toFixed(3));
}

const rows = [1_000, 10_000, 50_000].map((count) => {
  const draft = new Draft(new Board('board', typesetter, [newHeader()], 1));
  for (let i = 0; i < count; i++) {
    const geometry = boxGeometry({ x: 240 * (i % 200), y: 140 * Math.floor(i / 200), width: 160, height: 72 });
    draft.add(newElement(draft, 'rectangle', { geometry, text: `Step ${i}` }));
  }
  const rules = SENTENCES.map((sentence) => newRule(readSentence(sentence, draft).spec, 'human'));
  const board = new Board('board', typesetter, [...draft.records(), ...rules], 1);
  const { id } = board.elements()[0];
  const moves = [-10, 70].map((across) => {
    const move = new Draft(board);
    moveElements(move, [id], [across, 0]);
    return move.edits();
  });
  if (guard(board, moves[0]) || !guard(board, moves[1])) throw new Error('One move should pass and one be refused.');
  return {
    elements: count,
    'allowed move, ms': median(501, () => guard(board, moves[0])),
    'refused move, ms': median(501, () => guard(board, moves[1])),
    'whole board, ms': median(5, () => violationsOf(board)),
  };
});
console.table(rows);
