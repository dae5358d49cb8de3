import { generateKeyBetween } from 'fractional-indexing';
import { differingFields, noEdits, pickFields, withFields, type Edits } from './change';
import { supportsOf, type DocumentRecord, type Fields } from './records';
import { Scene } from './scene';

/** Edits in the making. It reads like the scene that they would give, and leaves the scene below untouched. */
export class Draft extends Scene {
  readonly revision: number;
  /** Records as they were when first changed here. The scene below can move on while a long draft pauses. */
  private readonly copied = new Map<string, DocumentRecord>();

  constructor(protected override readonly base: Scene) {
    super(base.document, base.typesetter, base);
    this.revision = base.revision;
  }

  /** The scene as it would be after these edits, which may have been built on an older state. */
  static of(base: Scene, edits: Edits): Draft {
    return new Draft(base).apply(edits);
  }

  add<R extends DocumentRecord>(record: R): R {
    this.set(record.id, record);
    return record;
  }

  update(id: string, fields: Fields): void {
    const record = this.get(id);
    if (record) this.set(id, withFields(record, fields));
  }

  /** Also removes its arrows and pins, and lets go of what it framed. */
  remove(id: string): void {
    if (!this.get(id)) return;
    this.set(id, null);
    for (const dependent of this.dependentsOf(id)) {
      if (supportsOf(dependent).includes(id)) this.remove(dependent.id);
      else this.update(dependent.id, { frame: null });
    }
  }

  /** A stacking index above everything. */
  nextIndex(): string {
    return generateKeyBetween(this.topIndex(), null);
  }

  /** Merges edits field by field. Whatever would name a missing element is dropped, so references always hold. */
  apply({ added, removed, updated }: Edits): this {
    const fresh = added.filter(({ id }) => !this.get(id));
    for (const record of fresh) this.add(record);
    for (const { id, after } of updated) {
      const record = this.get(id);
      const changed = record && withFields(record, after);
      if (changed && this.isSupported(changed)) this.add(changed);
    }
    for (const { id } of removed) this.remove(id);
    for (const record of fresh) if (!this.isSupported(record)) this.remove(record.id);
    for (const { id } of [...fresh, ...updated]) if (!this.hasSoundFrame(id)) this.update(id, { frame: null });
    return this;
  }

  /** What this draft changes, without the fields that ended up as they were. */
  edits(): Edits {
    const edits = noEdits();
    for (const [id, record] of this.own) {
      const before = this.base.get(id);
      if (!before && record) edits.added.push(record);
      else if (before && !record) edits.removed.push(before);
      else if (before && record) {
        const names = differingFields(this.copied.get(id) ?? before, record);
        if (names.length)
          edits.updated.push({ id, before: pickFields(before, names), after: pickFields(record, names) });
      }
    }
    return edits;
  }

  protected override set(id: string, record: DocumentRecord | null): void {
    const original = !this.own.has(id) && this.base.get(id);
    if (original) this.copied.set(id, original);
    super.set(id, record);
  }

  private isSupported(record: DocumentRecord): boolean {
    const canHold = (id: string): boolean => {
      const support = this.element(id);
      return !!support && (record.type !== 'element' || support.kind !== 'arrow');
    };
    return supportsOf(record).every(canHold);
  }

  /** Two writers can each put one frame inside the other. */
  private hasSoundFrame(id: string): boolean {
    let frame = this.element(id)?.frame;
    if (!frame) return true;
    if (!this.element(frame)) return false;
    const seen = new Set<string>();
    while (frame && !seen.has(frame)) {
      seen.add(frame);
      frame = this.element(frame)?.frame;
    }
    return !seen.has(id);
  }
}
