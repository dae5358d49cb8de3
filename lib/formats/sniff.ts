/** Tells what a file or a paste holds from its content, never its name. Light enough to run on every paste. */

/** Characters at the start of a file that `isBackup` and `isSvg` need. */
export const HEAD_LENGTH = 4_096;
export const SCENE_TYPE = 'application/vnd.excalidraw+json';
export const BACKUP_TYPE = 'sideboard-backup';

const BACKUP_START = new RegExp(String.raw`^\s*\[\s*\{[^{}]*"type"\s*:\s*"${BACKUP_TYPE}"`);

export const isBackup = (head: string): boolean => BACKUP_START.test(head);

export const isPng = (bytes: Uint8Array): boolean => [0x89, 0x50, 0x4e, 0x47].every((byte, i) => bytes[i] === byte);

export const isSvg = (head: string): boolean => /^\s*</.test(head) && /<svg[\s>]/.test(head.slice(0, HEAD_LENGTH));

/** The JSON in a text, without a code fence around it; null if the text does not start as JSON. */
export function jsonIn(text: string): string | null {
  const bare = text.trim().replace(/^```(json|excalidraw)?[ \t]*\r?\n/i, '');
  return /^\s*[[{]/.test(bare) ? bare.replace(/```$/, '') : null;
}

/** Strict enough for a paste, where any other JSON should become plain text. */
export function looksLikeExcalidraw(text: string): boolean {
  const json = jsonIn(text) ?? '';
  if (/"type"\s*:\s*"excalidraw(lib|\/clipboard|-api\/clipboard)?"/.test(json)) return true;
  const hasShape = /"type"\s*:\s*"(rectangle|ellipse|diamond|arrow|text)"/.test(json) && /"x"\s*:/.test(json);
  return hasShape && /^\s*(\[|\{\s*"elements")/.test(json);
}
