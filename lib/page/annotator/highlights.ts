/** Shows placements without touching the DOM: text through the Custom Highlight API, outlines as held animations. */
import { HIGHLIGHTS, type Mark, type Tint } from '../../notes/marks';
import type { Placement } from './placement';

export interface Shown {
  mark: Mark;
  placement: Placement;
}

const FLASH_MS = 1_800;

function outline(element: Element, tint: Tint, timing: KeyframeAnimationOptions): Animation {
  const look = { outline: `${tint === 'focus' ? 4 : 2}px solid ${HIGHLIGHTS[tint].line}`, outlineOffset: '1px' };
  const animation = element.animate([look, look], timing);
  animation.persist();
  return animation;
}

export class Highlights {
  private shown: readonly Shown[] = [];
  private outlines: Animation[] = [];
  private flashing: ReturnType<typeof setTimeout> | undefined;

  show(shown: readonly Shown[]): void {
    this.shown = shown;
    for (const animation of this.outlines) animation.cancel();
    this.outlines = shown.flatMap(({ mark, placement }) =>
      placement.element ? outline(placement.element, mark.by, { fill: 'forwards' }) : [],
    );
    for (const tint of ['person', 'agent'] as const) {
      this.paint(
        tint,
        shown.flatMap(({ mark, placement }) => (mark.by === tint ? placement.ranges : [])),
      );
    }
  }

  flash({ ranges, element }: Placement): void {
    if (element) outline(element, 'focus', { duration: FLASH_MS });
    this.paint('focus', ranges);
    clearTimeout(this.flashing);
    this.flashing = setTimeout(() => this.paint('focus', []), FLASH_MS);
  }

  /** The note under a click: the shortest text, or else the innermost element. */
  markAt(event: MouseEvent): Mark | undefined {
    const { clientX: x, clientY: y } = event;
    const path = event.composedPath();
    const target = path[0] as Node;
    const isHit = (range: Range): boolean =>
      [...range.getClientRects()].some((box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom) &&
      // A menu or a dialog may lie over the text.
      (range.intersectsNode(target) || path.includes(range.commonAncestorContainer.parentNode!));
    const [text] = this.shown
      .filter(({ placement }) => placement.ranges.some(isHit))
      .sort((a, b) => a.placement.end - a.placement.start - (b.placement.end - b.placement.start));
    return (text ?? path.flatMap((node) => this.shown.filter(({ placement }) => placement.element === node))[0])?.mark;
  }

  private paint(tint: Tint, ranges: readonly Range[]): void {
    const { name } = HIGHLIGHTS[tint];
    if (ranges.length === 0) CSS.highlights.delete(name);
    else CSS.highlights.set(name, Object.assign(new Highlight(...ranges), { priority: Number(tint === 'focus') }));
  }
}
