import { Draft } from '../../board/draft';
import type { Editor } from '../editor';
import type { Gesture, Pointer } from '../state';

/** A gesture that builds one draft afresh for each position, on the board as it is then, and commits the last. */
export abstract class Drafting implements Gesture {
  readonly scrolls: boolean = true;

  constructor(protected readonly editor: Editor) {}

  protected abstract readonly label: string;
  /** Gives the ids of what it changed. */
  protected abstract build(draft: Draft, pointer: Pointer): string[];
  /** The work that is too slow for every frame, such as routing. */
  protected abstract complete(draft: Draft, ids: string[]): void;

  move(pointer: Pointer): void {
    const draft = new Draft(this.editor.scene);
    this.build(draft, pointer);
    this.editor.show(draft);
  }

  release(pointer: Pointer): void {
    this.editor.edit(this.label, (draft) => this.complete(draft, this.build(draft, pointer)));
  }
}
