import { listen } from '../db/events';
import type { DocumentRow } from '../db/rows';
import { siteRows } from './library';

const listeners = new Set<(site: string) => void>();
let rows: Promise<DocumentRow[]> | undefined;
let listening = false;

function watch(): void {
  if (listening) return;
  listening = true;
  listen((event) => {
    const document = event.type === 'commit' ? event.row.id : event.type === 'touched' ? event.document : '';
    // A board's id holds no colon, and a site's name always does.
    if (!document.includes(':')) return;
    rows = undefined;
    for (const listener of listeners) listener(document);
  });
}

export function onNotesChanged(listener: (site: string) => void): void {
  watch();
  listeners.add(listener);
}

/** The row of each site's notes. It is kept until one changes, since gates ask after every tool call. */
export function noteRows(): Promise<DocumentRow[]> {
  watch();
  return (rows ??= siteRows());
}
