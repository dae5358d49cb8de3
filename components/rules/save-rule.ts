import { askWorker } from '@/lib/platform/messages';
import type { Rule } from '@/lib/rules/rule';
import { useBoardStore } from '@/stores/board';

/** Saves a rule of the board on screen. The worker checks it against the stored board, so that is brought up to date first. */
export async function saveRule(rule: Rule, label: string): Promise<void> {
  const board = useBoardStore();
  await board.flush();
  await askWorker('saveRule', { document: board.id, rule, label });
}
