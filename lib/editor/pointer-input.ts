/** Turns presses into gestures, by the tool in hand and what lies under the pointer. */
import { containsPoint } from '../geometry/box';
import { elementAt } from '../geometry/hit-test';
import { shapeOf } from '../shapes/table';
import type { Editor } from './editor';
import { Bending } from './gestures/bending';
import { Creating } from './gestures/creating';
import { Drawing, Erasing } from './gestures/drawing';
import { Linking, Pulling } from './gestures/linking';
import { Panning, Pressing, pressOn } from './gestures/pointing';
import { Resizing, Rotating } from './gestures/transforming';
import { handleAt, handlesOf, type Handle } from './handles';
import { selectionFrame, withGroups } from './selection';
import type { Gesture, Pointer } from './state';
import type { Element, Geometry } from '../board/records';
import { finishEditing, startEditing, startNewText } from './text-editing';

export interface Chrome {
  elements: Element[];
  frame: Geometry | null;
}

const chromes = new WeakMap<object, Chrome & { version: number }>();

/** The selection and its frame, worked out once for each selection and state of the board. */
export function chromeOf(editor: Editor): Chrome {
  const { selection, version } = editor.state;
  let chrome = chromes.get(selection);
  if (chrome?.version !== version) {
    const elements = editor.selected;
    chromes.set(selection, (chrome = { version, elements, frame: selectionFrame(editor.scene, elements) }));
  }
  return chrome;
}

export function handleUnder(editor: Editor, { point, touch }: Pointer): Handle | undefined {
  const { elements, frame } = chromeOf(editor);
  return handleAt(
    handlesOf(editor.scene, elements, frame, editor.state.camera.zoom),
    frame,
    point,
    editor.tolerance(touch),
  );
}

export const elementUnder = (editor: Editor, { point, touch }: Pointer): Element | undefined =>
  elementAt(editor.scene, point, editor.tolerance(touch));

function selectGesture(editor: Editor, pointer: Pointer): Gesture {
  const { elements, frame } = chromeOf(editor);
  const handle = handleUnder(editor, pointer);
  if (!handle || !frame) {
    const holdsInside = elements.length > 1 || (elements.length === 1 && !shapeOf(elements[0]!).linear);
    return pressOn(
      editor,
      pointer,
      elementUnder(editor, pointer),
      holdsInside && !!frame && containsPoint(frame, pointer.point),
    );
  }
  if (handle.type === 'connect') return new Pulling(editor, elements[0]!, handle.direction, pointer);
  return new Pressing(editor, pointer, () => {
    if (handle.type === 'point') return new Bending(editor, elements[0]!, handle);
    return handle.type === 'rotate'
      ? new Rotating(editor, frame, pointer)
      : new Resizing(editor, frame, pointer, handle.side);
  });
}

function gestureFor(editor: Editor, pointer: Pointer): Gesture {
  const { tool } = editor.state;
  if (tool === 'select') return selectGesture(editor, pointer);
  if (tool === 'hand') return new Panning(editor, pointer);
  if (tool === 'eraser') return new Erasing(editor, pointer);
  if (tool === 'pen' || tool === 'highlighter') return new Drawing(editor, tool === 'highlighter', pointer);
  if (tool === 'arrow' || tool === 'line') return new Linking(editor, tool, pointer);
  return new Creating(editor, tool, pointer);
}

/** Editors whose last press went to a line. The double-click that ends an arrow does not ask for its label. */
const clickingOut = new WeakSet<Editor>();

/** `instead` overrides the tool, as the space bar and the back of a stylus do. */
export function pointerDown(editor: Editor, pointer: Pointer, instead?: 'hand' | 'eraser'): void {
  if (editor.gesture?.press && !instead) {
    clickingOut.add(editor);
    return editor.gesture.press(pointer);
  }
  clickingOut.delete(editor);
  editor.finishGesture();
  finishEditing(editor);
  editor.begin(instead ? new (instead === 'hand' ? Panning : Erasing)(editor, pointer) : gestureFor(editor, pointer));
}

export function pointerMove(editor: Editor, pointer: Pointer): void {
  if (editor.gesture) editor.gesture.move(pointer);
  else editor.state.cursor = cursorAt(editor, pointer);
}

export function pointerUp(editor: Editor, pointer: Pointer): void {
  if (editor.gesture?.release(pointer) !== 'continue') editor.endGesture();
}

export function doubleClick(editor: Editor, pointer: Pointer): void {
  if (editor.state.tool !== 'select' || editor.state.editing || clickingOut.has(editor)) return;
  const element = elementUnder(editor, pointer);
  if (element && (shapeOf(element).textArea || shapeOf(element).linear)) startEditing(editor, element);
  else startNewText(editor, pointer.point);
}

/** A context menu acts on what is under the pointer. */
export function selectForMenu(editor: Editor, pointer: Pointer): void {
  const element = elementUnder(editor, pointer);
  if (!element || !editor.state.selection.has(element.id))
    editor.select(element ? withGroups(editor.scene, [element]) : []);
}

function cursorAt(editor: Editor, pointer: Pointer): string {
  const { tool } = editor.state;
  if (tool !== 'select') return tool === 'hand' ? 'grab' : tool === 'text' ? 'text' : 'crosshair';
  const handle = handleUnder(editor, pointer);
  if (!handle) return elementUnder(editor, pointer)?.locked === false ? 'move' : 'default';
  if (handle.type !== 'resize') return handle.type === 'rotate' ? 'grab' : 'pointer';
  const angle = Math.atan2(handle.side[1] - 0.5, handle.side[0] - 0.5) + chromeOf(editor).frame!.angle;
  return `${['ew', 'nwse', 'ns', 'nesw'][(Math.round(angle / (Math.PI / 4)) + 16) % 4]}-resize`;
}
