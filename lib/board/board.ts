import type { Typesetter } from '../render/typesetter';
import { withFields, type Edits } from './change';
import type { DocumentRecord } from './records';
import { Scene } from './scene';

/** A document as committed at one revision. Revision 0 is a document that is not stored yet. */
export class Board extends Scene {
  constructor(
    document: string,
    typesetter: Typesetter,
    records: Iterable<DocumentRecord> = [],
    public revision = 0,
  ) {
    super(document, typesetter, null);
    for (const record of records) this.set(record.id, record);
  }

  /** Takes the committed edits of the next revision. */
  advance({ added, removed, updated }: Edits): void {
    for (const { id } of removed) this.set(id, null);
    for (const record of added) this.set(record.id, record);
    for (const { id, after } of updated) {
      const record = this.get(id);
      if (record) this.set(id, withFields(record, after));
    }
    this.revision++;
  }
}
