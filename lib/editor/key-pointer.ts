/** A pointer that keys move and press. It drives the same gestures as a mouse, so whatever a mouse can do, it can. */
import { nameOf } from '../board/naming';
import type { Element } from '../board/records';
import { centreOf, containsPoint } from '../geometry/box';
import { add, between, clamp, distance, subtract, type Point } from '../geometry/point';
import { pointAlong } from '../geometry/polyline';
import { shapeOf } from '../shapes/table';
import { clearArea, panned, toBoard, toScreen } from './camera';
import type { Editor } from './editor';
import { handlesOf, type Handle } from './handles';
import { chromeOf, elementUnder, handleUnder, pointerDown, pointerUp } from './pointer-input';
import type { Pointer } from './state';

export type Held = Partial<Pick<Pointer, 'shift' | 'alt' | 'mod'>>;

/** In screen pixels. A pen smooths its samples, and would cut the corners between distant ones. */
const SAMPLE_GAP = 3;
const MOST_SAMPLES = 40;

function pointerOf({ state }: Editor, held: Held = {}): Pointer {
  const screen = state.keyPointer!.at;
  const point = toBoard(state.camera, screen);
  return { screen, point, pressure: 0.5, touch: false, shift: false, alt: false, mod: false, ...held };
}

/** A place where a click picks the element. */
function gripOf({ scene }: Editor, element: Element): Point {
  const shape = shapeOf(element);
  if (shape.container) return pointAlong(scene.outlineOf(element), 0.1);
  return shape.linear ? pointAlong(scene.outlineOf(element), 0.4) : centreOf(element.geometry);
}

export const isPressed = (editor: Editor): boolean => !!editor.state.keyPointer?.pressed && editor.state.busy;

/** It starts on the selection, or in the middle of the view. */
export function showKeyPointer(editor: Editor): void {
  const { state } = editor;
  const [first] = editor.selected;
  if (first && !containsPoint(editor.visible, gripOf(editor, first))) editor.reveal([first.id]);
  const grip = first && gripOf(editor, first);
  const at = toScreen(state.camera, grip && containsPoint(editor.visible, grip) ? grip : editor.centre);
  state.keyPointer = { at, pressed: false };
}

export function hideKeyPointer(editor: Editor): void {
  if (!editor.state.keyPointer) return;
  editor.endGesture();
  editor.state.keyPointer = null;
}

/** By screen pixels. Where it would go under the bars or off the canvas, the view moves instead. */
export function moveKeyPointer(editor: Editor, offset: Point): void {
  const { state } = editor;
  const pressed = isPressed(editor);
  const { x, y, width, height } = clearArea(state.viewport);
  // The hand moves the view itself.
  const scrolls = !(pressed && state.tool === 'hand');
  const draws = pressed && (state.tool === 'pen' || state.tool === 'highlighter');
  const samples = draws ? clamp(Math.ceil(distance([0, 0], offset) / SAMPLE_GAP), 1, MOST_SAMPLES) : 1;
  for (let i = 0; i < samples; i++) {
    const from = state.keyPointer!.at;
    const wanted = add(from, between([0, 0], offset, 1 / samples));
    const within = (axis: 0 | 1, least: number, most: number): number =>
      clamp(wanted[axis], Math.min(least, from[axis]), Math.max(most, from[axis]));
    const at: Point = [within(0, x, x + width), within(1, y, y + height)];
    if (scrolls && distance(at, wanted) > 0) state.camera = panned(state.camera, subtract(at, wanted));
    state.keyPointer = { at, pressed };
    editor.gesture?.move(pointerOf(editor));
  }
}

/** Presses, or lets go if it is pressed, so that no key has to be held during a drag. */
export function togglePress(editor: Editor, held?: Held): void {
  const pressed = !isPressed(editor);
  editor.state.keyPointer = { ...editor.state.keyPointer!, pressed };
  (pressed ? pointerDown : pointerUp)(editor, pointerOf(editor, held));
}

/** A click, or the end of a drag. */
export function clickKeyPointer(editor: Editor, held?: Held): void {
  if (!isPressed(editor)) togglePress(editor, held);
  togglePress(editor, held);
}

/** The selection and its handles, then the elements in view. A drag or a tool is only ever bound for a shape. */
function stopsOf(editor: Editor): Point[] {
  const { scene, state } = editor;
  const picks = state.tool === 'select' && !state.busy;
  const { elements, frame } = chromeOf(editor);
  const handles = picks ? handlesOf(scene, elements, frame, state.camera.zoom).map(({ at }) => at) : [];
  const own = picks ? elements.slice(0, 1).map((element) => gripOf(editor, element)) : [];
  const grips = scene
    .search(editor.visible)
    .filter((element) => picks || state.tool === 'eraser' || !shapeOf(element).linear)
    .map((element) => gripOf(editor, element))
    .sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  const distinct = new Map([...own, ...handles, ...grips].map((point) => [point.map(Math.round).join(), point]));
  return [...distinct.values()];
}

/** To the next or the previous stop. */
export function jumpKeyPointer(editor: Editor, step: 1 | -1): void {
  const { state } = editor;
  const stops = stopsOf(editor).map((point) => toScreen(state.camera, point));
  const { at } = state.keyPointer!;
  const now = stops.findIndex((stop) => distance(stop, at) < 0.5);
  const next = stops.at(now < 0 ? Math.min(0, step) : (now + step) % stops.length);
  if (next) moveKeyPointer(editor, subtract(next, at));
}

function nameOfHandle(handle: Handle): string {
  if (handle.type === 'rotate') return 'Rotate';
  if (handle.type === 'connect') return 'Pull an arrow';
  if (handle.type === 'point') return handle.insert ? 'Add a bend' : `Point ${handle.index + 1}`;
  const [across, down] = handle.side;
  return `Resize: ${['top', '', 'bottom'][2 * down]} ${['left', '', 'right'][2 * across]}`.replace('  ', ' ').trim();
}

/** What a press would take hold of, or what the drag would attach to. */
export function underKeyPointer(editor: Editor): string {
  const { scene, state } = editor;
  if (state.busy)
    return state.target && scene.element(state.target) ? `Attach to ${nameOf(scene.element(state.target)!)}` : '';
  const pointer = pointerOf(editor);
  const handle = state.tool === 'select' && handleUnder(editor, pointer);
  if (handle) return nameOfHandle(handle);
  const element = elementUnder(editor, pointer);
  return element ? `On ${nameOf(element)}` : '';
}
