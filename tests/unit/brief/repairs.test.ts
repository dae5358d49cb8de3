import { expect, it } from 'vitest';
import { newElement } from '@/lib/board/operations/create';
import { addElement, connect } from '@/lib/board/operations/edit';
import { reviewBoard } from '@/lib/brief/review';
import { boxGeometry } from '@/lib/geometry/placement';
import { faultsOf } from '../../support/diagram-faults';
import { blankDraft } from '../../support/test-board';

it('finds room for the labels that it gives to a decision’s exits', async () => {
  const draft = await blankDraft({ brief: 'Post: if paid ship, otherwise remind' });
  const [paid, ...outcomes] = [
    ['diamond', 'Paid?', 0],
    ['rectangle', 'Ship', 150],
    ['rectangle', 'Remind', -150],
  ].map(([kind, text, x]) =>
    addElement(draft, newElement(draft, kind, { text, geometry: boxGeometry({ x, y: 0, width: 134, height: 80 }) })),
  );
  for (const outcome of outcomes) connect(draft, paid, outcome);
  reviewBoard(draft)
    .findings.find(({ code }) => code === 'decision_unlabeled')
    .repair.apply(draft);
  expect(
    draft
      .all('arrow')
      .map(({ text }) => text)
      .sort(),
  ).toEqual(['no', 'yes']);
  expect(faultsOf(draft)).toEqual([]);
});
