/** Feeds the editor from a canvas element: mouse, pen, touch, wheel, pinch and the space bar. */
import { panned, toBoard, zoomed } from '@/lib/editor/camera';
import type { Editor } from '@/lib/editor/editor';
import { doubleClick, pointerDown, pointerMove, pointerUp, selectForMenu } from '@/lib/editor/pointer-input';
import type { Pointer } from '@/lib/editor/state';
import { between, clamp, distance, subtract, type Point } from '@/lib/geometry/point';
import { isTyping } from '../ui/keys';

const MIDDLE_BUTTON = 1;
const STYLUS_ERASER = 5;
const LINE_PIXELS = 16;
/** The view scrolls when a drag is this near its edge, by at most this much in a frame. */
const EDGE = 4;
const EDGE_SPEED = 12;

export interface InputEvents {
  /** In the window's coordinates. */
  onMenu(at: Point): void;
  /** The board point under the pointer, or null when it has left. */
  onHover(at: Point | null): void;
}

export function bindInput(element: HTMLElement, editor: Editor, events: InputEvents, signal: AbortSignal): void {
  const { state } = editor;
  const touches = new Map<number, Point>();
  let active: PointerEvent | null = null;
  let spaceHeld = false;
  let scrollFrame = 0;
  let corner: DOMRect | null = null;

  function pointerOf(event: MouseEvent): Pointer {
    corner ??= element.getBoundingClientRect();
    const screen: Point = [event.clientX - corner.x, event.clientY - corner.y];
    const { pointerType, pressure } = event as PointerEvent;
    return {
      screen,
      point: toBoard(state.camera, screen),
      pressure: pointerType === 'pen' ? pressure : null,
      touch: pointerType === 'touch',
      shift: event.shiftKey,
      alt: event.altKey,
      mod: event.ctrlKey || event.metaKey,
    };
  }

  function scrollAtEdge(): void {
    scrollFrame = 0;
    if (!active || !editor.gesture?.scrolls) return;
    const [x, y] = pointerOf(active).screen;
    const push = (position: number, side: number): number =>
      clamp(Math.max(0, EDGE - position) - Math.max(0, position - side + EDGE), -EDGE_SPEED, EDGE_SPEED);
    const offset: Point = [push(x, state.viewport.width), push(y, state.viewport.height)];
    if (!offset[0] && !offset[1]) return;
    state.camera = panned(state.camera, offset);
    pointerMove(editor, pointerOf(active));
    scrollFrame = requestAnimationFrame(scrollAtEdge);
  }

  function pinch(event: PointerEvent): void {
    const [before, after] = [
      [...touches.values()],
      [...touches.set(event.pointerId, pointerOf(event).screen).values()],
    ] as [Point, Point][] as [[Point, Point], [Point, Point]];
    const [from, to] = [between(before[0], before[1], 0.5), between(after[0], after[1], 0.5)];
    const zoom = (state.camera.zoom * distance(after[0], after[1])) / (distance(before[0], before[1]) || 1);
    state.camera = zoomed(panned(state.camera, subtract(to, from)), zoom, to);
  }

  function on<Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void {
    element.addEventListener(name, listener, { signal, passive: false });
  }

  on('pointerdown', (event) => {
    corner = null;
    editor.lastInput = event.timeStamp;
    // A palm that rests on the screen while the pen draws.
    if (event.button === 2 || (event.pointerType === 'touch' && active?.pointerType === 'pen')) return;
    // A press that is played again was captured when it was held, and its finger may be gone.
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    if (event.pointerType === 'touch') touches.set(event.pointerId, pointerOf(event).screen);
    if (touches.size > 1) {
      active = null;
      return editor.endGesture();
    }
    active = event;
    element.focus({ preventScroll: true });
    const instead =
      spaceHeld || event.button === MIDDLE_BUTTON ? 'hand' : event.button === STYLUS_ERASER ? 'eraser' : undefined;
    pointerDown(editor, pointerOf(event), instead);
  });
  // The mouse events that follow a tap would take the focus from a text field that the tap opened.
  on('mousedown', (event) => event.preventDefault());

  on('pointermove', (event) => {
    if (touches.has(event.pointerId) && touches.size > 1) return pinch(event);
    if (touches.has(event.pointerId)) touches.set(event.pointerId, pointerOf(event).screen);
    if (active && active.pointerId !== event.pointerId) return;
    if (active) active = event;
    const draws = active && (state.tool === 'pen' || state.tool === 'highlighter');
    const samples = draws ? event.getCoalescedEvents?.() : undefined;
    for (const sample of samples?.length ? samples : [event]) pointerMove(editor, pointerOf(sample));
    events.onHover(pointerOf(event).point);
    if (active && !scrollFrame) scrollAtEdge();
  });

  for (const name of ['pointerup', 'pointercancel'] as const) {
    on(name, (event) => {
      touches.delete(event.pointerId);
      if (active?.pointerId !== event.pointerId) return;
      active = null;
      if (name === 'pointerup') pointerUp(editor, pointerOf(event));
      else editor.endGesture();
    });
  }
  on('pointerenter', () => (corner = null));
  on('pointerleave', () => events.onHover(null));
  on('dblclick', (event) => doubleClick(editor, pointerOf(event)));

  on('contextmenu', (event) => {
    event.preventDefault();
    active = null;
    editor.endGesture();
    // From the keyboard there is no pointer, and the menu acts on the selection.
    if (event.button >= 0) selectForMenu(editor, pointerOf(event));
    events.onMenu([event.clientX, event.clientY]);
  });

  function onWheel(event: WheelEvent): void {
    // Pins and links lie over the element, and a wheel on them is meant for the board too.
    if (event.target !== element && !(event.target as Element).closest('.sliding-marks')) return;
    event.preventDefault();
    editor.lastInput = event.timeStamp;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    // A trackpad's pinch arrives as a wheel with Ctrl held.
    if (event.ctrlKey || event.metaKey)
      state.camera = zoomed(
        state.camera,
        state.camera.zoom * Math.exp(-clamp(dy, -20, 20) / 100),
        pointerOf(event).screen,
      );
    else state.camera = panned(state.camera, event.shiftKey && !dx ? [-dy, 0] : [-dx, -dy]);
    if (editor.gesture?.scrolls) pointerMove(editor, pointerOf(event));
  }
  element.parentElement!.addEventListener('wheel', onWheel, { signal, passive: false });

  function holdSpace(held: boolean): void {
    if (held !== spaceHeld) state.cursor = held ? 'grab' : 'default';
    spaceHeld = held;
  }
  window.addEventListener('keydown', (event) => event.code === 'Space' && !isTyping(event) && holdSpace(true), {
    signal,
  });
  window.addEventListener('keyup', (event) => event.code === 'Space' && holdSpace(false), { signal });
  window.addEventListener('blur', () => holdSpace(false), { signal });
}
