/** Drops old steps. What stays, and why, is in docs/privacy.md. */
import { LIMITS } from '../limits';
import { db, since, type RevisionKey } from './database';
import type { DocumentRow, StepRow } from './rows';

/** A commit waits for any transaction over the steps, so each is kept short. */
const STEPS_AT_ONCE = 200;
const DAY_MS = 24 * 60 * 60_000;
export const daysAgo = (days: number): number => Date.now() - days * DAY_MS;

/** An actor's run of steps. The person's steps have no turns. */
const turnKeyOf = ({ actor, turn }: StepRow): string => `${actor.id} ${turn}`;

/** `steps` are the whole history, oldest first. */
function expiredSteps(row: DocumentRow, steps: readonly StepRow[]): StepRow[] {
  const { steps: count, days } = LIMITS.kept;
  const cutoff = daysAgo(days);
  const byAgents = steps.filter(({ standing }) => standing === 'agent');
  const kept = new Set([
    ...steps.slice(-count),
    ...steps.filter(({ time }) => time >= cutoff),
    // However much agents write, they cannot push the person's own steps out of reach.
    ...steps.filter(({ standing }) => standing === 'person').slice(-count),
    ...new Map(byAgents.map((step) => [step.actor.id, step])).values(),
  ]);
  // Half a turn could not be undone as a whole.
  const turns = new Set(byAgents.filter((step) => kept.has(step)).map(turnKeyOf));
  for (const step of byAgents) if (turns.has(turnKeyOf(step))) kept.add(step);
  const redoable = new Set(row.redoable.map(({ revision }) => revision));
  return steps.filter((step) => !kept.has(step) && !redoable.has(step.revision));
}

async function allSteps(document: string): Promise<StepRow[]> {
  const steps: StepRow[] = [];
  for (;;) {
    const batch = await since(db.steps, document, steps.at(-1)?.revision).limit(STEPS_AT_ONCE).toArray();
    steps.push(...batch);
    if (batch.length < STEPS_AT_ONCE) return steps;
  }
}

/** A board in the trash is left as it is. */
const isPrunable = (row?: DocumentRow): row is DocumentRow =>
  row?.trashedAt === null && row.revision > LIMITS.kept.steps;

/** One transaction that reads the steps again, so the counts that gate undo never disagree with them. */
function dropSteps(document: string, steps: readonly StepRow[]): Promise<void> {
  const keys = steps.map(({ revision }): RevisionKey => [document, revision]);
  return db.transaction('rw', db.documents, db.steps, db.changes, async () => {
    const [row, current] = await Promise.all([db.documents.get(document), db.steps.bulkGet(keys)]);
    if (!isPrunable(row)) return;
    const undoable = { ...row.undoable };
    for (const step of current) if (step?.standing) undoable[step.actor.id]!--;
    await Promise.all([db.steps.bulkDelete(keys), db.changes.bulkDelete(keys), db.documents.put({ ...row, undoable })]);
  });
}

export async function pruneSteps(document: string): Promise<void> {
  const row = await db.documents.get(document);
  if (!isPrunable(row)) return;
  const expired = expiredSteps(row, await allSteps(document));
  for (let at = 0; at < expired.length; at += STEPS_AT_ONCE)
    await dropSteps(document, expired.slice(at, at + STEPS_AT_ONCE));
}
