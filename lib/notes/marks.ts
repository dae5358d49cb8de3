/** All that a page's script is told about a note, and what it tells back. The note's text is not part of it. */
import type { Anchor } from '../anchors/schema';
import type { Actor } from '../board/records';

export interface Mark {
  id: string;
  anchor: Anchor;
  by: Actor['kind'];
  resolved: boolean;
}

export interface PageMarks {
  url: string;
  marks: Mark[];
  /** The person turned highlights off on this site. Marks are still placed, which the page cannot see. */
  muted: boolean;
}

export interface Place {
  state: 'exact' | 'changed' | 'lost';
  /** What stands there now, and its offset in the page's text. */
  text: string | null;
  position: number | null;
}

/** By note id. */
export type Places = Record<string, Place>;

/** How going to a place ended. A hidden one is on the page, but in a part that only the page can open. */
export type Revealed = 'shown' | 'hidden' | 'lost';

/** Translucent, so that text stays readable on light and dark pages alike. */
export const HIGHLIGHTS = {
  person: { name: 'sideboard-note', fill: '#ffc91f59', line: '#e0a800' },
  agent: { name: 'sideboard-agent', fill: '#8b5cf647', line: '#8b5cf6' },
  focus: { name: 'sideboard-focus', fill: '#ff8a1f8c', line: '#f07c0c' },
} as const;
export type Tint = keyof typeof HIGHLIGHTS;
