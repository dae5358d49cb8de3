/** JSON with its limits checked, and with errors that name the cause. */
import { messageOf } from '../board/refusal';
import { LIMITS } from '../limits';
import { checkSize, cutShort, damaged, nestsTooDeep } from './faults';

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [...'"\\[]{}'].map((mark) =>
  mark.charCodeAt(0),
);

/** Follows the brackets of JSON that arrives in pieces, and cuts out each member of the outermost array. */
export class JsonSplitter {
  private depth = 0;
  private inString = false;
  private escaped = false;
  private unfinished = '';

  /** Whether a bracket or a string is still open. */
  get isOpen(): boolean {
    return this.depth > 0 || this.inString;
  }

  /** The text of each object or array that this piece completes. */
  push(piece: string): string[] {
    const members: string[] = [];
    let start = 0;
    for (let i = this.inString ? this.afterString(piece, 0) : 0; i < piece.length; i++) {
      const code = piece.charCodeAt(i);
      if (code === QUOTE) i = this.afterString(piece, i + 1) - 1;
      else if (code === OPEN_OBJECT || code === OPEN_LIST) {
        if (++this.depth === 2) start = i;
        if (this.depth > LIMITS.nesting) throw nestsTooDeep('JSON');
      } else if ((code === CLOSE_OBJECT || code === CLOSE_LIST) && --this.depth === 1) {
        members.push(this.unfinished + piece.slice(start, i + 1));
        this.unfinished = '';
      }
    }
    if (this.depth > 1) this.unfinished += piece.slice(start);
    checkSize('JSON entry', this.unfinished.length, LIMITS.fileBytes);
    return members;
  }

  /** Where the string that is open at `from` has ended, or the end of the piece if it goes on. */
  private afterString(piece: string, from: number): number {
    let i = this.escaped ? from + 1 : from;
    for (; i < piece.length; i++) {
      const code = piece.charCodeAt(i);
      if (code === QUOTE) break;
      if (code === BACKSLASH) i++;
    }
    this.inString = i >= piece.length;
    this.escaped = i > piece.length;
    return i + 1;
  }
}

export function parseJson(text: string): unknown {
  checkSize('text', text.length, LIMITS.fileBytes);
  const splitter = new JsonSplitter();
  splitter.push(text);
  try {
    // Trimming also takes a byte-order mark.
    return JSON.parse(text.trim());
  } catch (error) {
    throw splitter.isOpen ? cutShort('JSON') : damaged(`The JSON is broken: ${messageOf(error)}.`);
  }
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Without the fields that are undefined, so that spreading it keeps what is there. */
export function defined<Fields extends object>(fields: Fields): Partial<Fields> {
  const kept: Partial<Fields> = {};
  for (const name in fields) if (fields[name] !== undefined) kept[name] = fields[name];
  return kept;
}
