/** The header's one-click export, which loads none of the other formats. */
import { fileNameOf } from '@/lib/board/naming';
import { download } from '@/lib/platform/download';
import { renderPng } from '@/lib/platform/png';
import { planPicture } from '@/lib/render/picture';
import { useBoardStore } from '@/stores/board';
import { useViewStore } from '@/stores/view';
import { sizeOf } from './picture-size';

export async function exportPng(): Promise<void> {
  const board = useBoardStore();
  await board.flush();
  const picture = planPicture(board.scene);
  if (!picture) return;
  await download(await renderPng(picture), fileNameOf(board.header.title, 'png'));
  useViewStore().say(`Exported ${sizeOf(picture)}`);
}
