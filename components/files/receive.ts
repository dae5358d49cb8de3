/** Decides whether a drop or a paste is an import. The readers load only once it may be. */
import { looksLikeMermaid } from '@/lib/formats/mermaid/source';
import { HEAD_LENGTH, isBackup, looksLikeExcalidraw } from '@/lib/formats/sniff';
import type { Incoming } from '../shell/feature';

/** Of all images, only these can carry a drawing. */
const mayHoldDrawing = ({ type }: File): boolean => !type.startsWith('image/') || /png|svg/.test(type);

export async function receive(incoming: Incoming): Promise<boolean> {
  const options = { near: incoming.at };
  if (incoming.files.length > 0) {
    const candidates = incoming.files.filter(mayHoldDrawing);
    if (candidates.length === 0) return false;
    const pictures = await (await import('./importing')).importFiles(candidates, { ...options, passesPictures: true });
    // Plain pictures go on to the editor.
    incoming.files = incoming.files.filter((file) => !mayHoldDrawing(file) || pictures.includes(file));
    return incoming.files.length === 0;
  }
  const text = incoming.text['text/plain'] ?? '';
  if (!looksLikeExcalidraw(text) && !looksLikeMermaid(text) && !isBackup(text.slice(0, HEAD_LENGTH))) return false;
  await (await import('./importing')).importText(text, options);
  return true;
}
