import { Draft } from '../../board/draft';
import { namesOf } from '../../board/naming';
import { extract, pasteElements } from '../../board/operations/copy';
import { moveElements } from '../../board/operations/edit';
import { withCargo } from '../../board/operations/marks';
import type { Arrow, Element } from '../../board/records';
import { restOnFloor } from '../../floor/placing';
import { centreOf, type Box } from '../../geometry/box';
import { lineGeometry, shifted } from '../../geometry/placement';
import { add, distance, subtract, type Point } from '../../geometry/point';
import { unanchored } from '../../geometry/routing';
import type { Editor } from '../editor';
import { selectionFrame } from '../selection';
import { Snapper } from '../snapping';
import type { Gesture, Pointer } from '../state';

/** The selection on its way somewhere, by pointer or by arrow keys. */
class Lift {
  offset: Point = [0, 0];
  readonly ids: Set<string>;
  private readonly elements: Element[];
  /** Arrows with one end on something that stays. */
  private readonly stretched: Set<string>;
  private readonly hidden: Set<string>;

  constructor(
    private readonly editor: Editor,
    private readonly copies = false,
  ) {
    const { scene } = editor;
    this.elements = editor.editable;
    const moving = withCargo(
      scene,
      this.elements.map(({ id }) => id),
    );
    this.ids = new Set(moving.map(({ id }) => id));
    const isStretched = ({ from, to }: Arrow): boolean => [from, to].some((end) => end && !this.ids.has(end.id));
    const arrows = copies
      ? []
      : moving.flatMap((element) => (element.kind === 'arrow' ? [element] : scene.arrowsOf(element.id)));
    this.stretched = new Set(
      arrows.filter((arrow) => !this.ids.has(arrow.id) || isStretched(arrow)).map(({ id }) => id),
    );
    this.hidden = new Set(copies ? [] : [...this.ids, ...this.stretched]);
    this.lifted = new Set([...this.ids].filter((id) => !this.stretched.has(id)));
  }

  private readonly lifted: Set<string>;

  show(offset: Point): void {
    this.offset = offset;
    const { scene, state } = this.editor;
    const draft = new Draft(scene);
    for (const arrow of scene.elementsOf(this.stretched)) {
      if (arrow.kind !== 'arrow') continue;
      for (const moved of scene.elementsOf(
        [arrow.id, arrow.from?.id ?? '', arrow.to?.id ?? ''].filter((id) => this.ids.has(id)),
      )) {
        draft.update(moved.id, { geometry: shifted(moved.geometry, offset) });
      }
      // The route is worked out on release; until then the arrow goes the direct way.
      if (arrow.manual || !arrow.from || !arrow.to || arrow.geometry.points?.length === 2) continue;
      const path = scene.outlineOf(arrow);
      const geometry = lineGeometry([path[0]!, path.at(-1)!]);
      draft.add({ ...unanchored(arrow), geometry });
    }
    state.preview = {
      scene: draft,
      hidden: this.hidden,
      live: draft.elementsOf(this.stretched),
      lifted: { ids: this.lifted, offset },
    };
  }

  /** How far someone else has moved all of it since it was picked up. */
  drift(): Point {
    const driftOf = ({ id, geometry }: Element): Point => {
      const { x, y } = this.editor.scene.element(id)?.geometry ?? geometry;
      return [x - geometry.x, y - geometry.y];
    };
    const shapes = this.elements.filter(({ kind }) => kind !== 'arrow');
    const first: Point = shapes[0] ? driftOf(shapes[0]) : [0, 0];
    const isShared = (first[0] || first[1]) && shapes.every((shape) => distance(driftOf(shape), first) < 0.5);
    return isShared ? first : [0, 0];
  }

  drop(): void {
    const { editor, offset } = this;
    const elements = editor.scene.elementsOf(this.elements.map(({ id }) => id)).filter(({ locked }) => !locked);
    const ids = elements.map(({ id }) => id);
    editor.edit(`${this.copies ? 'Duplicate' : 'Move'} ${namesOf(elements)}`, (draft) => {
      const copies = this.copies ? pasteElements(draft, extract(editor.scene, ids), offset) : null;
      if (copies) editor.select(copies.values());
      else moveElements(draft, ids, offset);
      // Several objects keep their places among each other.
      if (ids.length === 1) restOnFloor(draft, copies?.values() ?? ids);
    });
  }
}

/** Alt drags out a copy; Shift keeps to one axis. */
export class Moving implements Gesture {
  readonly scrolls = true;
  private readonly lift: Lift;
  private readonly box: Box;
  private readonly snapper: Snapper;
  private offset: Point = [0, 0];

  constructor(
    editor: Editor,
    private readonly start: Pointer,
  ) {
    const { scene, editable } = editor;
    this.lift = new Lift(editor, start.alt);
    this.box = editable.length === 1 ? scene.boxOf(editable[0]!) : selectionFrame(scene, editable)!;
    this.snapper = new Snapper(editor, centreOf(this.box), start.alt ? undefined : this.lift.ids);
  }

  move(pointer: Pointer): void {
    const free = subtract(pointer.point, this.start.point);
    const [dx, dy] = add(
      free,
      this.snapper.nudgeFor({ ...this.box, x: this.box.x + free[0], y: this.box.y + free[1] }, pointer),
    );
    this.offset = !pointer.shift ? [dx, dy] : Math.abs(dx) > Math.abs(dy) ? [dx, 0] : [0, dy];
    this.follow();
  }

  /** What is held stays under the pointer, though an agent moves it meanwhile. */
  private follow(): void {
    this.lift.show(subtract(this.offset, this.lift.drift()));
  }

  release(): void {
    this.follow();
    this.lift.drop();
  }
}

/** A run of arrow-key presses, which is one step. */
export class Nudging implements Gesture {
  private readonly lift: Lift;

  constructor(editor: Editor) {
    this.lift = new Lift(editor);
  }

  by(offset: Point): void {
    this.lift.show(add(this.lift.offset, offset));
  }

  move(): void {}

  release(): 'continue' {
    return 'continue';
  }

  finish(): void {
    this.lift.drop();
  }
}
