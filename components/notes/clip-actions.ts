import type { Point } from '@/lib/geometry/point';
import { clipDropped, clipRegion, clipSelection } from '@/lib/notes/clipping';
import { addClip, clippingOf, type Clipping } from '@/lib/notes/clips';
import { recordStep } from '@/lib/notes/journey';
import type { Note } from '@/lib/notes/schema';
import { useBoardStore } from '@/stores/board';
import { useSiteStore } from '@/stores/site';
import { looksLikeDrawing } from '../files/receive';
import type { Incoming } from '../shell/feature';
import { pageBeside, whilePicking } from './page-beside';

function put(clipping: Clipping | null, at?: Point): void {
  if (!clipping) return;
  const board = useBoardStore();
  const where = { at, near: board.editor.centre };
  const { id } = board.edit('Add clip', (draft) => addClip(draft, clipping, where), clipping.file && [clipping.file]);
  board.editor.useTool('select');
  board.editor.select([id]);
  board.editor.reveal([id]);
}

export const putNote = (note: Note): void => put(clippingOf(note));

export const putSelection = async (): Promise<void> => put(await clipSelection(await pageBeside()));

export const putRegion = async (): Promise<void> =>
  put(await whilePicking('Drag over a region of the page.', clipRegion));

export async function putStep(): Promise<void> {
  const board = useBoardStore();
  await board.flush();
  const { step } = await recordStep(await pageBeside(), board.id);
  await board.show([step.id]);
}

/** Takes what was dragged out of a page. */
export async function putDropped({ text, files, at }: Incoming): Promise<boolean> {
  const html = new DOMParser().parseFromString(text['text/html'] ?? '', 'text/html').body;
  const clipping = await clipDropped(useSiteStore().tab ? await pageBeside() : null, {
    text: text['text/plain'] ?? '',
    link: text['text/uri-list']?.split(/\r?\n/).find((line) => line && !line.startsWith('#')),
    image: html.textContent.trim() ? undefined : (html.querySelector('img')?.getAttribute('src') ?? undefined),
    file: files[0],
  });
  if (!clipping || (!clipping.page && looksLikeDrawing(clipping.text))) return false;
  put(clipping, at);
  return true;
}
