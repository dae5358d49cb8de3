import { db } from '../db/database';
import { listen } from '../db/events';
import type { DocumentRow } from '../db/rows';

let rows: Promise<DocumentRow[]> | undefined;
let listening = false;

/** The row of each site's notes. It is kept until one changes, since gates ask after every tool call. */
export function noteRows(): Promise<DocumentRow[]> {
  if (!listening) {
    listen((event) => {
      if (
        event.type === 'commit' ? event.row.kind === 'notes' : event.type === 'touched' && event.document.includes(':')
      )
        rows = undefined;
    });
  }
  listening = true;
  return (rows ??= db.documents.where({ kind: 'notes' }).toArray());
}
