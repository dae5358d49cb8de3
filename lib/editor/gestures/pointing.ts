import type { Element } from '../../board/records';
import { boxAround } from '../../geometry/box';
import { elementsIn } from '../../geometry/hit-test';
import { distance, subtract } from '../../geometry/point';
import { panned } from '../camera';
import type { Editor } from '../editor';
import { withGroups } from '../selection';
import type { Gesture, Pointer } from '../state';
import { Moving } from './moving';

export const hasDragged = (start: Pointer, now: Pointer): boolean =>
  distance(start.screen, now.screen) >= (start.touch ? 8 : 4);

export class Panning implements Gesture {
  constructor(
    private readonly editor: Editor,
    private last: Pointer,
  ) {}

  move(pointer: Pointer): void {
    this.editor.state.camera = panned(this.editor.state.camera, subtract(pointer.screen, this.last.screen));
    this.last = pointer;
  }

  release(): void {}
}

class Sweeping implements Gesture {
  readonly scrolls = true;
  private readonly kept: string[];

  constructor(
    private readonly editor: Editor,
    private readonly start: Pointer,
  ) {
    this.kept = start.shift ? [...editor.state.selection] : [];
  }

  move({ point }: Pointer): void {
    const { scene, state } = this.editor;
    state.marquee = boxAround([this.start.point, point]);
    this.editor.select([
      ...this.kept,
      ...withGroups(
        scene,
        elementsIn(scene, state.marquee).filter(({ locked }) => !locked),
      ),
    ]);
  }

  release(): void {}
}

/** A press that is not yet a drag. The `next` gesture takes over once it is. */
export class Pressing implements Gesture {
  constructor(
    private readonly editor: Editor,
    private readonly start: Pointer,
    private readonly next: () => Gesture,
    readonly release: () => void = () => undefined,
  ) {}

  move(pointer: Pointer): void {
    if (!hasDragged(this.start, pointer)) return;
    const gesture = this.next();
    this.editor.begin(gesture);
    gesture.move(pointer);
  }
}

/** A press with the select tool, on an element or on nothing. Ctrl or Cmd picks one element out of its group. */
export function pressOn(
  editor: Editor,
  start: Pointer,
  element: Element | undefined,
  insideSelection: boolean,
): Gesture {
  const { scene, state } = editor;
  const picked = !element ? [] : start.mod ? [element.id] : withGroups(scene, [element]);
  const wasSelected = element ? state.selection.has(element.id) : insideSelection && !start.shift;
  if (!wasSelected) editor.select(start.shift ? [...state.selection, ...picked] : picked);
  const drag = (): Gesture => {
    if ((element ? !element.locked : wasSelected) && editor.editable.length > 0) return new Moving(editor, start);
    // A finger on empty canvas scrolls, as it does everywhere else.
    return start.touch ? new Panning(editor, start) : new Sweeping(editor, start);
  };
  const click = (): void => {
    const dropped = new Set(picked);
    if (wasSelected) editor.select(start.shift ? [...state.selection].filter((id) => !dropped.has(id)) : picked);
  };
  return new Pressing(editor, start, drag, click);
}
