import { refuse } from '../board/refusal';
import type { DocumentRow } from '../db/rows';
import type { Gate, GateState } from './tool';

export const hasElement: Gate = { isOpen: ({ scene }) => scene.count('element') > 0 };

export const hasTwoNodes: Gate = { isOpen: ({ scene }) => scene.count('element') - scene.count('arrow') >= 2 };

export const hasBrief: Gate = {
  isOpen: ({ scene }) => scene.header.brief.trim() !== '',
  refusal: refuse('NOT_AVAILABLE', 'This board has no brief.', 'Call set_brief first.'),
};

export const isFloor: Gate = {
  isOpen: ({ scene }) => scene.header.kind === 'floor',
  refusal: refuse(
    'NOT_AVAILABLE',
    'This board is not a floor plan.',
    'Call create_floor, or open_board with a floor’s id.',
  ),
};

export const isDiagram: Gate = {
  isOpen: ({ scene }) => scene.header.kind === 'diagram',
  refusal: refuse('NOT_AVAILABLE', 'This board is a floor plan.', 'Use propose_changes, or open_board for a diagram.'),
};

/** The documents in which a caller can have steps: its board, and the page notes that it may reach. */
const rowsOf = ({ row, notes = [], caller }: GateState): DocumentRow[] => [
  row,
  ...notes.filter(({ id }) => !caller.share || id === caller.share.origin),
];

export const canUndo: Gate = {
  isOpen: (state) => rowsOf(state).some(({ undoable }) => (undoable[state.caller.actor.id] ?? 0) > 0),
};

export const canRedo: Gate = {
  isOpen: (state) =>
    rowsOf(state).some(({ redoable }) => redoable.some(({ actor }) => actor === state.caller.actor.id)),
};
