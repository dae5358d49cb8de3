// prettier-ignore
const HELD = ['keydown', 'keyup', 'pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'dblclick', 'contextmenu', 'wheel'];

/** The board is on screen a moment before the code that edits it. Holds its input, and gives the function that plays it again. */
export function holdInput(): () => void {
  const held: [EventTarget, Event][] = [];
  const holding = new AbortController();

  function hold(event: Event): void {
    const target = event.target as Element;
    if (!target.matches('.surface, body')) return;
    event.stopImmediatePropagation();
    if (event.type === 'contextmenu' || event.type === 'wheel') event.preventDefault();
    if (event.type === 'pointerdown') target.setPointerCapture((event as PointerEvent).pointerId);
    held.push([target, event]);
  }

  for (const type of HELD)
    window.addEventListener(type, hold, { capture: true, passive: false, signal: holding.signal });
  return () => {
    holding.abort();
    for (const [target, event] of held.splice(0)) target.dispatchEvent(event);
  };
}
