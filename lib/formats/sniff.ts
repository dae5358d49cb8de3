/** Tells what a file or a paste holds from its content, never its name. Light enough to run on every paste. */

/** Characters at the start of a file that `isBackup` and `isSvg` need. */
export const HEAD_LENGTH = 4_096;
export const SCENE_TYPE = 'application/vnd.excalidraw+json';
export const BACKUP_TYPE = 'sideboard-backup';

const BACKUP_START = new RegExp(String.raw`^\s*\[\s*\{[^{}]*"type"\s*:\s*"${BACKUP_TYPE}"`);

export const isBackup = (head: string): boolean => BACKUP_START.test(head);

export const isPng = (bytes: Uint8Array): boolean => [0x89, 0x50, 0x4e, 0x47].every((byte, i) => bytes[i] === byte);

export const isSvg = (head: string): boolean => /^\s*</.test(head) && /<svg[\s>]/.test(head.slice(0, HEAD_LENGTH));

/** Of all images, only PNG and SVG can carry a drawing. A file's name may say either and be wrong. */
export async function mayHoldDrawing(file: Blob): Promise<boolean> {
  if (!file.type.startsWith('image/')) return true;
  const head = file.slice(0, HEAD_LENGTH);
  return isPng(new Uint8Array(await head.arrayBuffer())) || isSvg(await head.text());
}

/** A fence that never closes runs to the end, so that the reader can say that the JSON is cut short. */
const FENCED_JSON = /^[ \t]*```(?:json|excalidraw)?[ \t]*\r?\n\s*([[{][^]*?)(?:```[ \t]*$|(?![^]))/gim;

function isDrawing(json: string): boolean {
  if (/"type"\s*:\s*"excalidraw(lib|\/clipboard|-api\/clipboard)?"/.test(json)) return true;
  const hasShape = /"type"\s*:\s*"(rectangle|ellipse|diamond|arrow|text)"/.test(json) && /"x"\s*:/.test(json);
  return hasShape && /^(\[|\{\s*"elements")/.test(json);
}

/** The JSON that a text is, bare or in a code fence, or a fenced drawing amid prose. Null if there is none. */
export function jsonIn(text: string): string | null {
  const bare = text.trim();
  if (/^[[{]/.test(bare)) return bare.replace(/```$/, '');
  const fenced = [...bare.matchAll(FENCED_JSON)];
  return (fenced.find(([, json]) => isDrawing(json!)) ?? fenced.find(({ index }) => index === 0))?.[1] ?? null;
}

/** Strict enough for a paste, where any other JSON should become plain text. */
export const looksLikeExcalidraw = (text: string): boolean => isDrawing(jsonIn(text) ?? '');
