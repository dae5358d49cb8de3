import { expect, it } from 'vitest';
import { newElement } from '@/lib/board/operations/create';
import { boxGeometry, lineGeometry } from '@/lib/geometry/placement';
import { INK, PAPERS } from '@/lib/render/colours';
import { pixelsOf } from '../../support/session';
import { testBoard } from '../../support/test-board';

async function overSticky(kind, fields) {
  const board = await testBoard({ paper: PAPERS.Night });
  const { id } = await board.edit((draft) => {
    draft.add(newElement(draft, 'sticky', { geometry: boxGeometry({ x: 0, y: 0, width: 200, height: 200 }) }));
    return draft.add(newElement(draft, kind, fields));
  });
  const darkPixels = async (input) => {
    const { data_url } = await board.agent.must('export_png', { deliver: 'data', ...input });
    return (await pixelsOf(Buffer.from(data_url.split(',')[1], 'base64'))).count(INK);
  };
  return { id, darkPixels };
}

const across = (from, to) => ({
  strokeWidth: 4,
  geometry: lineGeometry([
    [from, 100],
    [to, 100],
  ]),
});

it.each([
  ['freedraw', across(40, 160)],
  ['arrow', across(40, 160)],
  ['text', { text: 'Hello', fontSize: 48, geometry: boxGeometry({ x: 20, y: 20, width: 150, height: 60 }) }],
])('on dark paper, %s keeps its dark ink over a light sticky note, and is light without it', async (kind, fields) => {
  const { id, darkPixels } = await overSticky(kind, fields);
  expect(await darkPixels()).toBeGreaterThan(500);
  expect(await darkPixels({ ids: [id] })).toBeLessThan(50);
});

it('a line that runs far out onto dark paper is light', async () => {
  expect(await (await overSticky('line', across(-200, 400))).darkPixels()).toBeLessThan(50);
});
