/** A parked Change as it would look: ghosts of what would be, over a veil on what would go. */
import { touchedIds } from '../../board/change';
import { Draft } from '../../board/draft';
import { editsOf, type Item } from '../../board/items';
import type { Element } from '../../board/records';
import type { Scene } from '../../board/scene';
import { seatsOf } from '../../floor/catalogue';
import { centreOf, cornersOf, intersects, rightOf, union, type Box } from '../../geometry/box';
import { isDark } from '../../render/colours';
import { paintElements } from '../../render/painter';
import { tracePolyline } from '../../render/surface';
import { shapeOf } from '../../shapes/table';
import { dashes, paintBadge, paintOutlines, type MarkBrush } from './strokes';

/** Over dark paper a pale fill turns grey, and its dark label would fade into that. */
const GHOST_OPACITY = { light: 0.7, dark: 0.88 };
/** In screen pixels: a ghost narrower than this gets no badge. */
const SMALLEST_BADGED = 14;

export class Ghosts {
  readonly after: Scene;
  /** As they would be, and as they are. */
  private readonly coming: Element[];
  private readonly going: Element[];

  constructor(
    private readonly before: Scene,
    private readonly items: readonly Item[],
  ) {
    const edits = editsOf(items);
    this.after = Draft.of(before, edits);
    const touched = touchedIds(edits);
    const ids = new Set([...touched, ...touched.flatMap((id) => before.arrowsOf(id)).map(({ id }) => id)]);
    this.coming = this.after.elementsOf(ids);
    this.going = before.elementsOf(ids);
  }

  /** Around one element, or around them all, in both states. */
  bounds(id?: string): Box | null {
    const boxesIn = (scene: Scene, elements: Element[]): Box[] =>
      (id ? scene.elementsOf([id]) : elements).map((element) => scene.boundsOf(element));
    return union([...boxesIn(this.before, this.going), ...boxesIn(this.after, this.coming)]);
  }

  paint(brush: MarkBrush, colour: string, pointedAt: string | null = null): void {
    const { before, after } = this;
    const { surface, area, paper, pixel } = brush;
    const inView = (scene: Scene, elements: Element[]): Element[] =>
      elements.filter((element) => intersects(scene.boundsOf(element), area));
    const [coming, going] = [inView(after, this.coming), inView(before, this.going)];
    const veil = `${paper.slice(0, 7)}a0`;
    const isFrame = (element: Element): boolean => shapeOf(element).container;
    // A veil over a frame would also fade what stays inside it.
    paintOutlines(brush, going.filter(isFrame), before, { line: veil, width: 3 });
    const others = going.filter((each) => !isFrame(each));
    paintOutlines(brush, others, before, { line: veil, wash: veil, width: 3 });
    // Old words would show through the ghost of an edit in place.
    const reworded = others.filter(({ id, text }) => (after.element(id)?.text ?? text) !== text);
    paintOutlines(brush, reworded, before, { line: veil, wash: paper });
    this.paintFates(brush, colour);

    surface.push([0, 0], 0, GHOST_OPACITY[isDark(paper) ? 'dark' : 'light']);
    paintElements({ ...brush, scene: after }, coming);
    surface.pop();
    paintOutlines(brush, coming, after, { line: colour, wash: `${colour}1c`, dashes: dashes(brush) });
    for (const element of coming) {
      const box = after.boxOf(element);
      if (before.get(element.id) || shapeOf(element).linear || box.width < SMALLEST_BADGED * pixel) continue;
      paintBadge(brush, `+${seatsOf(element) || ''}`, [rightOf(box), box.y], colour);
    }
    if (!pointedAt) return;
    const scene = after.get(pointedAt) ? after : before;
    paintOutlines(brush, scene.elementsOf([pointedAt]), scene, { line: colour, wash: `${colour}38`, width: 3 });
  }

  /** A trail behind what would move, and a cross on what would be removed. */
  private paintFates(brush: MarkBrush, colour: string): void {
    const { before, after, items } = this;
    const { surface, pixel, colours } = brush;
    const subjects = (wanted: Item['op']): Element[] =>
      before.elementsOf(items.filter(({ op }) => op === wanted).map(({ id }) => id));
    const trails = surface.path();
    for (const was of subjects('move')) {
      const now = after.element(was.id);
      if (now) tracePolyline(trails, [centreOf(before.boxOf(was)), centreOf(after.boxOf(now))]);
    }
    surface.stroke(`${colour}b0`, 1.5 * pixel, [pixel, 4 * pixel]);

    const removed = subjects('remove');
    paintOutlines(brush, removed, before, { line: colours.danger, dashes: dashes(brush) });
    const crosses = surface.path();
    for (const element of removed.filter((each) => !shapeOf(each).linear)) {
      const [a, b, c, d] = cornersOf(before.boxOf(element));
      tracePolyline(crosses, [a!, c!]);
      tracePolyline(crosses, [b!, d!]);
    }
    surface.stroke(colours.danger, 1.5 * pixel);
  }
}
