import type { Collection } from 'dexie';
import type { Actor } from '../board/records';
import { db, since, type RevisionKey } from './database';
import type { DocumentRow, StepRow } from './rows';

const standingSteps = (document: string, kind: Actor['kind']): Collection<StepRow, RevisionKey> =>
  db.steps.where('[document+standing+revision]').between([document, kind, 0], [document, kind, Infinity]).reverse();

const standingStepsOf = (document: string, agent: string): Collection<StepRow, RevisionKey> =>
  db.steps
    .where('[document+actor.id+standing+revision]')
    .between([document, agent, 'agent', 0], [document, agent, 'agent', Infinity])
    .reverse();

/** The latest step that still stands: of one agent, or of any agent. */
export const latestAgentStep = (document: string, agent?: string): Promise<StepRow | undefined> =>
  (agent ? standingStepsOf(document, agent) : standingSteps(document, 'agent')).first();

/** What the Undo button would take back. */
export async function latestStep(document: string): Promise<StepRow | undefined> {
  const [person, agent] = await Promise.all([standingSteps(document, 'person').first(), latestAgentStep(document)]);
  return (person?.revision ?? 0) > (agent?.revision ?? 0) ? person : agent;
}

/** The standing steps of the agent's turn that ends with this step, oldest first. */
export async function turnOf(last: StepRow): Promise<StepRow[]> {
  const steps = await standingStepsOf(last.document, last.actor.id)
    .until(({ turn }) => turn !== last.turn)
    .toArray();
  return steps.reverse();
}

/** The undos that redo would take back, oldest first: the latest one, or all of its turn. */
export async function redoSteps(row: DocumentRow, scope: 'step' | 'turn', agent?: string): Promise<StepRow[]> {
  const entries = row.redoable.filter(({ actor }) => !agent || actor === agent).slice(scope === 'step' ? -1 : 0);
  const steps = (await db.steps.bulkGet(entries.map(({ revision }) => [row.id, revision]))).filter((step) => !!step);
  return steps.filter(({ turn }) => turn === steps.at(-1)!.turn);
}

export const recentSteps = (document: string, count: number): Promise<StepRow[]> =>
  since(db.steps, document).reverse().limit(count).toArray();

/** A step's label without the "Undo" or "Redo" in front. */
export const subjectOf = ({ label, reversal }: StepRow): string => (reversal ? label.replace(/^\w+: /, '') : label);
