/** Lets the person point at an element or drag out a region. The page gets none of those clicks and keys. */
import type { Box } from '../../geometry/box';
import { Overlay } from './overlay';
import { shownParent } from './page-text';

const SWALLOWED = ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'click', 'dblclick', 'auxclick'] as const;
/** A click on these never reaches the window. */
const KEEPS_CLICKS = 'iframe, embed, object, :disabled';
const SMALLEST_REGION = 8;

interface Picking<Value> {
  overlay: Overlay;
  on<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void): void;
  onKey(keys: Record<string, () => void>): void;
  done(value: Value | null): void;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Null if the person gives up, or the signal ends it. */
function picking<Value>(
  hint: string,
  outer: AbortSignal,
  start: (picking: Picking<Value>) => void,
): Promise<Value | null> {
  const ended = new AbortController();
  const signal = AbortSignal.any([outer, ended.signal]);
  return new Promise((resolve) => {
    const done = (value: Value | null): void => {
      resolve(value);
      ended.abort();
    };
    const on: Picking<Value>['on'] = (type, listener) =>
      window.addEventListener(type, (event) => event.isTrusted && listener(event), { capture: true, signal });
    const onKey: Picking<Value>['onKey'] = (keys) =>
      on('keydown', (event) => {
        if (!Object.hasOwn(keys, event.key)) return;
        swallow(event);
        keys[event.key]!();
      });
    signal.addEventListener('abort', () => resolve(null));
    start({ overlay: new Overlay(hint, signal), on, onKey, done });
    onKey({ Escape: () => done(null) });
    on('pagehide', () => done(null));
    for (const type of SWALLOWED) on(type, swallow);
  });
}

/** The innermost element at a point, inside open shadow roots too. A drawing counts as one element. */
export function elementFrom(x: number, y: number, ignored?: Element): Element | undefined {
  let element = document.elementsFromPoint(x, y).find((each) => each !== ignored);
  for (let inner; (inner = element?.shadowRoot?.elementFromPoint(x, y)) && inner !== element;) element = inner;
  return element?.closest('svg') ?? element;
}

const hasBox = (element: Element): boolean => element.getBoundingClientRect().height > 0;

export function pickElement(signal: AbortSignal): Promise<Element | null> {
  const hint = 'Click what to pin a note to, or move with the arrow keys and press Enter. Esc cancels.';
  return picking<Element>(hint, signal, ({ overlay, on, onKey, done }) => {
    let current: Element | undefined;
    const show = (element = current): void => {
      current = element;
      if (element) overlay.outline(element.getBoundingClientRect(), !!element.closest(KEEPS_CLICKS));
    };
    const step = (next: (from: Element) => Element | null | undefined): void => {
      const element = current ? next(current) : elementFrom(innerWidth / 2, innerHeight / 2, overlay.host);
      if (!element || element === document.documentElement) return;
      element.scrollIntoView({ block: 'nearest' });
      show(element);
    };
    const sibling =
      (side: 'previousElementSibling' | 'nextElementSibling') =>
      (from: Element): Element | null => {
        let element = from[side];
        while (element && !hasBox(element)) element = element[side];
        return element;
      };
    const under = ({ clientX, clientY }: MouseEvent): Element | undefined =>
      elementFrom(clientX, clientY, overlay.host);
    on('pointermove', (event) => show(under(event)));
    on('pointerover', (event) => event.target instanceof HTMLIFrameElement && show(event.target));
    on('scroll', () => show());
    on('resize', () => show());
    on('click', (event) => {
      swallow(event);
      done(current ?? under(event) ?? null);
    });
    onKey({
      ArrowUp: () => step(sibling('previousElementSibling')),
      ArrowDown: () => step(sibling('nextElementSibling')),
      ArrowLeft: () => step(shownParent),
      ArrowRight: () => step((from) => [...(from.shadowRoot ?? from).children].find(hasBox)),
      Enter: () => current && done(current),
    });
  });
}

export const windowBox = (): Box => ({ x: 0, y: 0, width: innerWidth, height: innerHeight });

/** The part of a box that is in the window. */
export function inWindow({ left, top, right, bottom }: DOMRect): Box {
  const [x, y] = [Math.max(0, left), Math.max(0, top)];
  return { x, y, width: Math.min(innerWidth, right) - x, height: Math.min(innerHeight, bottom) - y };
}

export function pickRegion(signal: AbortSignal): Promise<Box | null> {
  const hint = 'Drag over what to clip, or press Enter for all that shows. Esc cancels.';
  return picking<Box>(hint, signal, ({ overlay, on, onKey, done }) => {
    Object.assign(overlay.host.style, { pointerEvents: 'auto', cursor: 'crosshair', touchAction: 'none' });
    let from: PointerEvent | undefined;
    const boxTo = (start: PointerEvent, { clientX, clientY }: MouseEvent): Box =>
      inWindow(new DOMRect(start.clientX, start.clientY, clientX - start.clientX, clientY - start.clientY));
    on('pointerdown', (event) => (from = event));
    on('pointermove', (event) => from && overlay.outline(boxTo(from, event)));
    on('pointerup', (event) => {
      const box = from && boxTo(from, event);
      from = undefined;
      if (box && Math.min(box.width, box.height) >= SMALLEST_REGION) done(box);
    });
    onKey({ Enter: () => done(windowBox()) });
  });
}
