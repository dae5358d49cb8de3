/** Decides whether a drop or a paste is an import. The readers load only once it may be. */
import { looksLikeMermaid } from '@/lib/formats/mermaid/source';
import { HEAD_LENGTH, isBackup, looksLikeExcalidraw, mayHoldDrawing } from '@/lib/formats/sniff';
import type { Incoming } from '../shell/feature';

export const looksLikeDrawing = (text: string): boolean =>
  looksLikeExcalidraw(text) || looksLikeMermaid(text) || isBackup(text.slice(0, HEAD_LENGTH));

export async function receive(incoming: Incoming): Promise<boolean> {
  const options = { near: incoming.at };
  if (incoming.files.length > 0) {
    if (!(await Promise.all(incoming.files.map(mayHoldDrawing))).includes(true)) return false;
    return (await import('./importing')).importFiles(incoming.files, { ...options, passesPictures: true });
  }
  const text = incoming.text['text/plain'] ?? '';
  if (!looksLikeDrawing(text)) return false;
  await (await import('./importing')).importText(text, options);
  return true;
}
