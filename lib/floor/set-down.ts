import { Draft } from '../board/draft';
import { nameOf } from '../board/naming';
import { addElement } from '../board/operations/edit';
import type { Editor } from '../editor/editor';
import type { Gesture, Pointer } from '../editor/state';
import { boxAt } from '../geometry/box';
import type { Point } from '../geometry/point';
import type { FloorKind, FloorObject } from './catalogue';
import { movedTo, newFloorObject, restingBox, sizeFor } from './placing';

/** A new object follows the pointer until a click or Enter sets it down. With Shift, another follows. */
export class SettingDown implements Gesture {
  private object: FloorObject;
  private pressed = false;

  constructor(
    private readonly editor: Editor,
    private readonly kind: FloorKind,
  ) {
    this.object = this.next();
    this.carryTo(editor.centre);
  }

  move({ point }: Pointer): void {
    this.carryTo(point);
  }

  press({ point }: Pointer): void {
    this.pressed = true;
    this.carryTo(point);
  }

  release({ shift }: Pointer): 'continue' | void {
    if (!this.pressed) return 'continue';
    this.pressed = false;
    if (!shift) return this.finish();
    this.add();
    this.object = this.next();
    this.editor.state.preview = null;
    return 'continue';
  }

  finish(): void {
    this.editor.select([this.add()]);
  }

  private next(): FloorObject {
    return newFloorObject(new Draft(this.editor.scene), this.kind, boxAt([0, 0], sizeFor(this.kind)));
  }

  private carryTo(centre: Point): void {
    const { editor, kind } = this;
    const box = restingBox(editor.scene, kind, boxAt(centre, sizeFor(kind)), Infinity);
    const { x, y } = this.object.geometry;
    if (editor.state.preview && box.x === x && box.y === y) return;
    const draft = new Draft(editor.scene);
    this.object = draft.add(movedTo(this.object, box));
    editor.show(draft);
  }

  private add(): string {
    return this.editor.edit(`Add ${nameOf(this.object)}`, (draft) => addElement(draft, this.object).id);
  }
}
