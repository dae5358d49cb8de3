import { expect, it } from 'vitest';
import { newElement } from '@/lib/board/operations/create';
import { documentsOfClips, storedRecords, storeRecords } from '@/lib/db/bundles';
import { db } from '@/lib/db/database';
import { testBoard } from '../../support/test-board';

const addStickies = (board, count) =>
  board.edit((draft) => Array.from({ length: count }, () => draft.add(newElement(draft, 'sticky'))));

it('stores a thousand new elements in a few dozen rows, and leaves none behind when they go', async () => {
  const board = await testBoard();
  const before = await db.bundles.count();
  await addStickies(board, 1000);
  expect((await db.bundles.count()) - before).toBeLessThanOrEqual(33);
  expect((await board.stored()).count('element')).toBe(1000);
  await board.undo();
  expect(await db.bundles.count()).toBe(before);
});

it('keeps an unreadable record when its neighbours change', async () => {
  const board = await testBoard();
  const [broken, ...others] = await addStickies(board, 4);
  await storeRecords(board.id, [{ ...broken, geometry: 'gone' }]);
  await board.edit((draft) => others.forEach(({ id }) => draft.update(id, { text: 'Edited' })));
  expect((await board.stored()).elements().map(({ text }) => text)).toEqual(['Edited', 'Edited', 'Edited']);
  expect(await storedRecords(board.id)).toContainEqual({ ...broken, geometry: 'gone' });
});

it('finds each clip by its address', async () => {
  const board = await testBoard();
  const source = { url: 'https://a.test/page', title: '', capturedAt: 0 };
  await board.edit((draft) => [1, 2].forEach(() => draft.add(newElement(draft, 'clip', { source }))));
  expect(await documentsOfClips('https://a.test/')).toEqual([board.id, board.id]);
  expect(await documentsOfClips('https://b.test/')).toEqual([]);
});
