import { Draft } from '../board/draft';
import type { Element } from '../board/records';
import { commitAsPerson } from '../db/boards';
import { openDocument } from '../db/replica';
import { clipWindow } from './clipping';
import { addStep, numberAfter } from './clips';
import { journey } from './journey-state';
import type { TabPage } from './tab';

/** Adds a screenshot of the page as the next step. On another board than the last step's, a new journey starts. */
export function recordStep(page: TabPage, board: string): Promise<{ step: Element; number: number }> {
  return navigator.locks.request('sideboard-journey', async () => {
    const clipping = await clipWindow(page);
    const [recorded, replica] = await Promise.all([journey.get(), openDocument(board)]);
    const ids = recorded?.board === board ? recorded.steps : [];
    const draft = new Draft(replica.board);
    const steps = draft.elementsOf(ids);
    const step = addStep(draft, clipping, steps);
    const number = numberAfter(steps);
    await commitAsPerson(draft, `Record step ${number}`, [clipping.file!]);
    await journey.set({ board, steps: [...ids, step.id] });
    return { step, number };
  });
}
