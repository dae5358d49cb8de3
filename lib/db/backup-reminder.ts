/** How much has changed since the last backup, counted in steps. */
import { db } from './database';
import type { DocumentRow } from './rows';
import { storedValue } from './values';

/** A few sittings of work. */
export const STEPS_BEFORE_REMINDER = 300;

const lastBackup = storedValue<{ time: number | null; revisions: Record<string, number>; remindAt: number }>(
  'last-backup',
  { time: null, revisions: {}, remindAt: STEPS_BEFORE_REMINDER },
);

export interface BackupState {
  time: number | null;
  steps: number;
  isDue: boolean;
}

export async function backupState(): Promise<BackupState> {
  const [{ time, revisions, remindAt }, rows] = await Promise.all([lastBackup.get(), db.documents.toArray()]);
  const steps = rows.reduce((sum, { id, revision }) => sum + Math.max(0, revision - (revisions[id] ?? 0)), 0);
  return { time, steps, isDue: steps >= remindAt };
}

export function noteBackup(rows: readonly DocumentRow[]): Promise<void> {
  const revisions = Object.fromEntries(rows.map(({ id, revision }) => [id, revision]));
  return lastBackup.set({ time: Date.now(), revisions, remindAt: STEPS_BEFORE_REMINDER });
}

/** The reminder stays away until as much has changed again. */
export async function putOffReminder(): Promise<void> {
  const { steps } = await backupState();
  await lastBackup.update((last) => ({ ...last, remindAt: steps + STEPS_BEFORE_REMINDER }));
}
