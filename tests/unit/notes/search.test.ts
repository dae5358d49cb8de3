import { expect, it } from 'vitest';
import { setTrashed } from '@/lib/db/gallery';
import { excerptOf, readEntries, search, searchableRows } from '@/lib/notes/search';
import { testBoard } from '../../support/test-board';

const find = async (query) => search(await readEntries(await searchableRows()), query);
const texts = async (query) => (await find(query)).map(({ text }) => text);

async function boardWith(...labels) {
  const board = await testBoard();
  const ids = [];
  for (const text of labels) ids.push((await board.agent.must('add_element', { kind: 'sticky', text })).element.id);
  return { board, ids };
}

it('puts the closest match first, and keeps quoted words together', async () => {
  await boardWith('tide in the table', 'Riptide table', 'The tide table for May', 'Tide table');
  expect(await texts('tide table')).toEqual([
    'Tide table',
    'The tide table for May',
    'Riptide table',
    'tide in the table',
  ]);
  expect(await texts('"the table" tide')).toEqual(['tide in the table']);
});

it('finds text without spaces, and takes punctuation as it is', async () => {
  await boardWith('渡轮从北码头出发', 'C++ (draft)');
  expect([await texts('码头'), await texts('c++ ('), await texts('.*'), await texts(' ')]).toEqual([
    ['渡轮从北码头出发'],
    ['C++ (draft)'],
    [],
    [],
  ]);
});

it('leads from a pin to its element, follows edits, and leaves out the trash', async () => {
  const { board, ids } = await boardWith('Walrus');
  await board.agent.must('pin_element', { id: ids[0], note: 'Narwhal?' });
  expect(await find('narwhal')).toMatchObject([{ what: 'Pin', target: { board: board.id, element: ids[0] } }]);
  await board.agent.must('update_element', { id: ids[0], text: 'Seal' });
  expect(await texts('walrus')).toEqual([]);
  await setTrashed(board.id, true);
  expect(await texts('narwhal')).toEqual([]);
});

it('marks the match in the text as written', () => {
  expect(
    excerptOf({ text: 'A ﬁne Café 🌊' }, 'cafe fine')
      .filter(({ matches }) => matches)
      .map(({ text }) => text),
  ).toEqual(['ﬁne', 'Café']);
});
