/** What lies over the page while the person picks something. It is there only then, and never holds a note's text. */
import type { Box } from '../../geometry/box';

const ACCENT = '#3b6fd4';

/** Styles are set as properties, which no content security policy forbids. */
function part(style: string): HTMLElement {
  const element = document.createElement('div');
  element.style.cssText = `all:initial;position:fixed;box-sizing:border-box;pointer-events:none;${style}`;
  return element;
}

export class Overlay {
  readonly host = part('inset:0;z-index:2147483647;outline:none');
  private readonly frame = part(`display:none;border:2px solid ${ACCENT};border-radius:3px;background:${ACCENT}1f`);

  constructor(hint: string, signal: AbortSignal) {
    const label = part(
      'left:50%;bottom:24px;translate:-50%;width:max-content;max-width:90vw;padding:8px 14px;border-radius:8px;' +
        'background:#23272f;color:#fff;font:13px/1.4 system-ui,sans-serif;box-shadow:0 0 0 1px #fff3,0 4px 16px #0005',
    );
    Object.assign(label, { textContent: hint, role: 'status' });
    this.host.attachShadow({ mode: 'closed' }).append(this.frame, label);
    // In the top layer, so that it shows above the page's own dialogs.
    Object.assign(this.host, { popover: 'manual', tabIndex: -1 });
    document.documentElement.append(this.host);
    this.host.showPopover();
    signal.addEventListener('abort', () => this.host.remove());
  }

  /** With `catches`, the outline takes the pointer, which a frame or a disabled control would otherwise keep to itself. */
  outline({ x, y, width, height }: Box, catches = false): void {
    Object.assign(this.frame.style, {
      display: 'block',
      pointerEvents: catches ? 'auto' : 'none',
      left: `${x}px`,
      top: `${y}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
  }
}
