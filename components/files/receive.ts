/** Decides whether a drop or a paste is an import. The readers load only once it may be. */
import { looksLikeMermaid } from '@/lib/formats/mermaid/source';
import { HEAD_LENGTH, isBackup, isPng, isSvg, looksLikeExcalidraw } from '@/lib/formats/sniff';
import type { Incoming } from '../shell/feature';

/** Of all images, only PNG and SVG can carry a drawing. A file's name may say either and be wrong. */
async function mayHoldDrawing(file: File): Promise<boolean> {
  if (!file.type.startsWith('image/')) return true;
  const head = file.slice(0, HEAD_LENGTH);
  return isPng(new Uint8Array(await head.arrayBuffer())) || isSvg(await head.text());
}

export async function receive(incoming: Incoming): Promise<boolean> {
  const options = { near: incoming.at };
  if (incoming.files.length > 0) {
    const verdicts = await Promise.all(incoming.files.map(mayHoldDrawing));
    const candidates = incoming.files.filter((_file, i) => verdicts[i]);
    if (candidates.length === 0) return false;
    const pictures = await (await import('./importing')).importFiles(candidates, { ...options, passesPictures: true });
    // Plain pictures go on to the editor.
    incoming.files = incoming.files.filter((file) => !candidates.includes(file) || pictures.includes(file));
    return incoming.files.length === 0;
  }
  const text = incoming.text['text/plain'] ?? '';
  if (!looksLikeExcalidraw(text) && !looksLikeMermaid(text) && !isBackup(text.slice(0, HEAD_LENGTH))) return false;
  await (await import('./importing')).importText(text, options);
  return true;
}
