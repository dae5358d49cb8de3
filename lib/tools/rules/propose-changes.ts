import * as z from 'zod';
import { isEmpty } from '../../board/change';
import { Draft } from '../../board/draft';
import { plural, shorten } from '../../board/naming';
import { connect, removeWithMarks } from '../../board/operations/edit';
import { Refused } from '../../board/refusal';
import type { Scene } from '../../board/scene';
import { LIMITS } from '../../limits';
import { badInput, findElement, id, text } from '../arguments';
import { findEnd } from '../elements/connect-elements';
import { addableKind, addWithProperties, moveTo, properties, updateWithProperties } from '../elements/properties';
import { defineTool, Write } from '../tool';
import { standingRules } from './standing-rules';

const changeSchema = z.strictObject({
  op: z.enum(['add', 'move', 'update', 'remove']),
  id: id
    .optional()
    .describe('The element to move, update or remove. On an add, a name of your own for later changes to use.'),
  kind: z
    .enum([...addableKind.options, 'arrow'])
    .optional()
    .describe('For an add. stage and the kinds after it, up to obstacle, are for floors.'),
  from: id.optional().describe('To add an arrow: the element that it leaves.'),
  to: id.optional().describe('To add an arrow: the element that it reaches.'),
  label: text.optional().describe('The same as text.'),
  ...properties,
});
type ProposedChange = z.infer<typeof changeSchema>;

function allowOnly(change: ProposedChange, isAllowed: (field: string) => boolean): void {
  const stray = Object.keys(change).find((field) => field !== 'op' && field !== 'id' && !isAllowed(field));
  if (stray) throw badInput(stray, `not a field of this ${change.op}.`);
}

function required<Value>(value: Value | undefined, field: string): Value {
  if (value === undefined) throw badInput(field, 'required for this op.');
  return value;
}

/** `names` holds the ids minted for the caller's own names. */
function applyChange(scene: Scene, draft: Draft, change: ProposedChange, names: Map<string, string>): void {
  const { op, id: name, kind, from, to, label, ...given } = change;
  const fields = { ...given, text: given.text ?? label };
  const idOf = (wanted: string | undefined, field: string): string => names.get(required(wanted, field)) ?? wanted!;
  if (op === 'add') {
    if (name && (names.has(name) || draft.get(name))) throw badInput('id', `"${shorten(name, 40)}" is in use.`);
    const isArrow = required(kind, 'kind') === 'arrow';
    allowOnly(change, (field) =>
      isArrow ? /^(kind|from|to|text|label|stroke)$/.test(field) : !/^(from|to)$/.test(field),
    );
    const added =
      kind === 'arrow'
        ? connect(draft, findEnd(draft, idOf(from, 'from'), 'from'), findEnd(draft, idOf(to, 'to'), 'to'), {
            text: fields.text ?? '',
            ...(fields.stroke && { stroke: fields.stroke }),
          })
        : addWithProperties(draft, kind!, fields);
    if (name) names.set(name, added.id);
    return;
  }
  // An arrow or a mark that is listed for removal may have gone with its shape already.
  const removed = op === 'remove' && scene.element(idOf(name, 'id'));
  const element = removed || findElement(draft, idOf(name, 'id'));
  const isOwnKind = (field: string): boolean => field === 'kind' && kind === element.kind;
  if (op === 'remove') {
    allowOnly(change, isOwnKind);
    removeWithMarks(draft, [element.id]);
  } else if (op === 'move') {
    allowOnly(change, (field) => field === 'x' || field === 'y' || isOwnKind(field));
    moveTo(draft, element, required(given.x, 'x'), required(given.y, 'y'));
  } else {
    allowOnly(change, (field) => !/^(kind|from|to)$/.test(field) || isOwnKind(field));
    updateWithProperties(draft, element, fields);
  }
}

/** Makes a refusal name the change at fault. */
function located(error: unknown, index: number): unknown {
  if (!(error instanceof Refused)) return error;
  const { reason, message, next_step, field, ...details } = error.refusal;
  const at = `changes[${index}]`;
  return new Refused(reason, `${at}${field ? '.' : ': '}${message}`, next_step, {
    ...details,
    field: field ? `${at}.${field as string}` : at,
  });
}

export const proposeChanges = defineTool({
  name: 'propose_changes',
  description:
    'Propose several changes at once. They show as ghosts and nothing moves until the person accepts all or some. add takes kind (an arrow: from and to); move takes id, x, y; update takes id and the new values; remove takes id. The plan is checked as a whole, and refused with its violations if it breaks a rule or a lock. Returns at once; get_pending_proposal tells the outcome.',
  addendum: standingRules,
  input: {
    summary: text.describe('What the plan does and why, in a line that the person reads.'),
    changes: z.array(changeSchema).min(1).max(LIMITS.changesPerProposal),
  },
  effect: 'write',
  quotesContent: true,
  run({ summary, changes }, { scene }) {
    const draft = new Draft(scene);
    const names = new Map<string, string>();
    changes.forEach((change, index) => {
      try {
        applyChange(scene, draft, change, names);
      } catch (error) {
        throw located(error, index);
      }
    });
    if (isEmpty(draft.edits())) throw badInput('changes', 'these leave the board as it is.');
    const label = shorten(summary, LIMITS.titleLength) || plural(changes.length, 'change');
    const result = { summary: label, ...(names.size > 0 && { ids: Object.fromEntries(names) }) };
    return new Write(label, draft, result, { propose: true, preview: result });
  },
});
