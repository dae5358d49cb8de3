/** Rules that keep one side of an element as it is. They concern edits, so the person's own edits break none of them. */
import { differingFields } from '../../board/change';
import type { Element } from '../../board/records';
import type { RuleKind, RuleKinds } from '../rule';
import { offenderOf, phraseOf, selects, type Selector } from '../selector';

/** Fields that are no part of an element's look, or that merely follow from an edit to something else. */
const NOT_STYLE = new Set(['text', 'geometry', 'frame', 'groups', 'part', 'from', 'to', 'labelAt', 'route', 'manual']);

function keeping(
  title: string,
  statement: (subject: string) => string,
  deed: string,
  changes: (before: Element, after: Element | undefined) => boolean,
): RuleKind<Selector> {
  return {
    title,
    statement: (params, scene) => statement(phraseOf(params, scene)),
    margin: (breach, _params, scene) =>
      `${offenderOf(breach, scene)} would be ${deed}: 1 such change, and 0 are allowed.`,
    forbids: (before, after, params) => selects(params, before) && changes(before, after),
  };
}

function isMoved(before: Element, after: Element): boolean {
  // An attached arrow's place is its two ends.
  if (before.kind === 'arrow' && after.kind === 'arrow' && before.from && before.to)
    return before.from.id !== after.from?.id || before.to.id !== after.to?.id;
  const [was, now] = [before.geometry, after.geometry];
  if (was.x !== now.x || was.y !== now.y || was.angle !== now.angle) return true;
  // A shape grows to fit new text, which is not a resize.
  const grewToFit = before.text !== after.text && now.width >= was.width && now.height >= was.height;
  return !grewToFit && (was.width !== now.width || was.height !== now.height);
}

export const keepingKinds: Pick<RuleKinds, 'keep_element' | 'keep_text' | 'keep_in_place' | 'keep_style'> = {
  keep_element: keeping(
    'Never remove',
    (subject) => `Keep ${subject} on the board.`,
    'removed',
    (_before, after) => !after,
  ),
  keep_text: keeping(
    'Keep the text',
    (subject) => `Keep the text of ${subject}.`,
    'reworded or removed',
    (before, after) => before.text !== (after?.text ?? ''),
  ),
  keep_in_place: keeping(
    'Keep in place',
    (subject) => `Keep ${subject} in place.`,
    'moved, resized or removed',
    (before, after) => !after || isMoved(before, after),
  ),
  keep_style: keeping(
    'Keep the style',
    (subject) => `Keep the style and settings of ${subject}.`,
    'restyled',
    (before, after) => !!after && differingFields(before, after).some((name) => !NOT_STYLE.has(name)),
  ),
};
