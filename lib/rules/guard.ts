import { touchedIds, type Edits } from '../board/change';
import { Draft } from '../board/draft';
import { nameOf } from '../board/naming';
import type { DocumentRecord } from '../board/records';
import { refuse, type Refusal } from '../board/refusal';
import type { Scene } from '../board/scene';
import { refusalFor } from './report';
import { newViolations } from './violations';

/** Checks an agent's edits, whichever tool built them. The edits must already fit the scene. */
export function guard(scene: Scene, edits: Edits): Refusal | null {
  return guardPersonsChoices(scene, edits) ?? guardLocks(scene, edits) ?? guardRules(scene, edits);
}

function guardRules(scene: Scene, edits: Edits): Refusal | null {
  if (scene.count('rule') === 0) return null;
  const after = Draft.of(scene, edits);
  return refusalFor(newViolations(scene, after, touchedIds(edits)), scene, after);
}

function guardLocks(scene: Scene, { removed, updated }: Edits): Refusal | null {
  // An arrow's route derives from its ends, so moving an end would change a locked arrow too.
  const dragged = updated.flatMap(({ id, after }) =>
    'geometry' in after || 'kind' in after ? scene.arrowsOf(id) : [],
  );
  const touched = scene.elementsOf(new Set([...removed, ...updated, ...dragged].map(({ id }) => id)));
  const locked = touched.filter((element) => element.locked);
  if (!locked[0]) return null;
  return refuse(
    'LOCKED_OBJECT',
    `This would change ${nameOf(locked[0])} (${locked[0].id}), which is locked${locked.length > 1 ? `, and ${locked.length - 1} more` : ''}.`,
    'Work around it, or ask the person to unlock it.',
    { element_ids: locked.slice(0, 20).map(({ id }) => id), locked_count: locked.length },
  );
}

function guardPersonsChoices(scene: Scene, { added, removed, updated }: Edits): Refusal | null {
  const isRule = (record?: DocumentRecord): boolean => record?.type === 'rule';
  const personOnly = (what: string): Refusal =>
    refuse('PERSON_ONLY', `Only the person can ${what}.`, 'Ask the person to do it in the panel.');
  // A board that the agent is creating may come with its built-in rules.
  const comesWithBoard = (record: DocumentRecord): boolean =>
    scene.revision === 0 && record.type === 'rule' && record.source === 'builtin';
  const changesRules =
    added.some((record) => isRule(record) && !comesWithBoard(record)) ||
    removed.some(isRule) ||
    updated.some(({ id, after }) => isRule(scene.get(id)) || isRule(after as DocumentRecord));
  if (changesRules) return personOnly('change a rule');
  if (removed.some((record) => record.type === 'header')) return personOnly('delete a board');
  for (const { id, after } of updated) {
    if (scene.get(id)?.type === 'header' && ('mode' in after || 'kind' in after || 'floor' in after)) {
      return personOnly('switch the mode or change the room');
    }
    if ('locked' in after && after.locked) return personOnly('lock an existing element');
  }
  return null;
}
