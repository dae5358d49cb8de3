import { nudge } from '@/lib/editor/actions';
import { panned } from '@/lib/editor/camera';
import type { Editor } from '@/lib/editor/editor';
import { Nudging } from '@/lib/editor/gestures/moving';
import type { Point } from '@/lib/geometry/point';
import type { Command } from '../shell/feature';
import { ARROW_KEYS, isKeyTaken, keyNamesOf } from '../ui/keys';

/** Nudges closer together than this are one step. */
const NUDGE_GAP_MS = 400;
const PAN_STEP = 40;

/** Runs commands by their keys, unless the key belongs to a field, a dialog or a focused control. */
export function bindKeyboard(
  editor: () => Editor,
  commands: () => readonly Command[],
  run: (command: Command) => void,
  signal: AbortSignal,
): void {
  let nudgeTimer: ReturnType<typeof setTimeout> | undefined;
  let clicked: Element | null = null;
  const finishNudging = (): void => void (editor().gesture instanceof Nudging && editor().finishGesture());

  function onArrow([dx, dy]: Point, far: boolean): void {
    const { state } = editor();
    if (state.selection.size === 0) return void (state.camera = panned(state.camera, [-dx * PAN_STEP, -dy * PAN_STEP]));
    nudge(editor(), [dx, dy], far);
    clearTimeout(nudgeTimer);
    nudgeTimer = setTimeout(finishNudging, NUDGE_GAP_MS);
  }

  function onKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (event.key === 'Tab') clicked = null;
    if (isKeyTaken(event)) return;
    // A button of a toolbar or of the styles that was clicked keeps the focus, but the person means the board.
    const onControl =
      target.matches('button, a, input, summary') &&
      !clicked?.closest('[role=toolbar], .inspector button')?.contains(target);
    if (onControl && (event.key === 'Enter' || event.key in ARROW_KEYS)) return;
    // Outside the canvas, these scroll what has the focus.
    if (event.key.startsWith('Page') && !target.matches('body, .board-canvas *')) return;
    const arrow = ARROW_KEYS[event.key];
    if (arrow && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      return onArrow(arrow, event.shiftKey);
    }
    const command = keyNamesOf(event).flatMap((name) =>
      commands().filter(({ keys, available }) => keys?.includes(name) && (available?.() ?? true)),
    )[0];
    if (!command) return;
    event.preventDefault();
    if (command.id !== 'cancel') finishNudging();
    // In the middle of a drag, only Escape and Enter mean anything.
    if (!editor().gesture || command.id === 'cancel' || command.id === 'confirm' || command.group === 'Tools')
      run(command);
  }

  function onPress(event: PointerEvent): void {
    clicked = event.target as Element;
    finishNudging();
  }

  window.addEventListener('pointerdown', onPress, { signal, capture: true });
  window.addEventListener('keydown', onKey, { signal });
}
