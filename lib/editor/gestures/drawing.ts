import { Draft } from '../../board/draft';
import { namesOf } from '../../board/naming';
import { newElement } from '../../board/operations/create';
import { addElement, removeWithMarks } from '../../board/operations/edit';
import type { Element, ElementFields } from '../../board/records';
import { boxAround, grow } from '../../geometry/box';
import { crossesOutline, elementAt } from '../../geometry/hit-test';
import { lineGeometry } from '../../geometry/placement';
import { distance, round, type Point } from '../../geometry/point';
import { LIMITS } from '../../limits';
import { INK } from '../../render/colours';
import { shapeOf } from '../../shapes/table';
import type { Editor } from '../editor';
import type { Gesture, Pointer } from '../state';
import { styleAt, styleFor } from '../styling';

const MARKER_YELLOW = '#ffd43b';

export class Drawing implements Gesture {
  private readonly points: Point[] = [];
  private readonly pressures: number[] = [];

  constructor(
    private readonly editor: Editor,
    private readonly highlighter: boolean,
    start: Pointer,
  ) {
    this.move(start);
  }

  move({ point, pressure }: Pointer): void {
    const last = this.points.at(-1);
    if (
      this.points.length >= LIMITS.pointsPerElement ||
      (last && distance(last, point) * this.editor.state.camera.zoom < 1)
    )
      return;
    this.points.push(point);
    if (pressure !== null) this.pressures.push(round(pressure));
    const draft = new Draft(this.editor.scene);
    draft.add(this.stroke(draft));
    this.editor.show(draft);
  }

  /** The pen stays on, since strokes come in runs. */
  release(): void {
    this.editor.edit(this.highlighter ? 'Highlight' : 'Draw', (draft) => addElement(draft, this.stroke(draft)));
  }

  private stroke(draft: Draft): Element {
    const { highlighter, points, pressures } = this;
    const style = highlighter ? styleFor(this.editor, 'freedraw') : styleAt(this.editor, 'freedraw', points[0]!);
    const marker = highlighter && {
      opacity: 0.4,
      stroke: style.stroke && style.stroke !== INK ? style.stroke : MARKER_YELLOW,
    };
    const fields = {
      geometry: lineGeometry(points),
      highlighter,
      pressures: pressures.length === points.length ? [...pressures] : null,
    };
    return newElement(draft, 'freedraw', { ...style, ...marker, ...fields } as ElementFields);
  }
}

/** What it passes over fades, and goes on release. */
export class Erasing implements Gesture {
  private readonly ids = new Set<string>();

  constructor(
    private readonly editor: Editor,
    private last: Pointer,
  ) {
    this.move(last);
  }

  move(pointer: Pointer): void {
    const { scene } = this.editor;
    const reach = this.editor.tolerance(pointer.touch);
    const sweep = [this.last.point, pointer.point];
    const before = this.ids.size;
    const mark = elementAt(
      scene,
      pointer.point,
      reach,
      (element) => !element.locked && (shapeOf(element).linear || element.kind === 'text'),
    );
    if (mark) this.ids.add(mark.id);
    for (const element of scene.search(grow(boxAround(sweep), reach))) {
      if (!element.locked && crossesOutline(scene, element, sweep)) this.ids.add(element.id);
    }
    this.last = pointer;
    if (this.ids.size === before) return;
    const draft = new Draft(scene);
    for (const { id, opacity } of scene.elementsOf(this.ids)) draft.update(id, { opacity: opacity * 0.2 });
    this.editor.show(draft);
  }

  release({ point, touch }: Pointer): void {
    const { scene } = this.editor;
    // Rubbing out a mark must not take the shape under it, so an inside counts only if nothing else was touched.
    const under = this.ids.size
      ? undefined
      : elementAt(scene, point, this.editor.tolerance(touch), ({ locked }) => !locked);
    const elements = under ? [under] : scene.elementsOf(this.ids);
    this.editor.edit(`Erase ${namesOf(elements)}`, (draft) =>
      removeWithMarks(
        draft,
        elements.map(({ id }) => id),
      ),
    );
  }
}
