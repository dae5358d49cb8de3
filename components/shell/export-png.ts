import { fileNameOf } from '@/lib/board/naming';
import { download } from '@/lib/platform/download';
import { renderPng } from '@/lib/platform/png';
import { DEFAULT_SCALE, planPicture } from '@/lib/render/picture';
import { useBoardStore } from '@/stores/board';
import { useViewStore } from '@/stores/view';

export async function exportPng(): Promise<void> {
  const board = useBoardStore();
  await board.flush();
  const picture = planPicture(board.scene);
  if (!picture) return;
  await download(await renderPng(picture), fileNameOf(board.header.title, 'png'));
  const scaled = picture.scale < DEFAULT_SCALE ? `, scaled to ${Math.round(picture.scale * 100)}% to fit` : '';
  useViewStore().say(`Exported ${picture.width} × ${picture.height} px${scaled}`);
}
