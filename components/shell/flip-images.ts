import { withContents } from '@/lib/board/operations/frames';
import { db } from '@/lib/db/database';
import { flip } from '@/lib/editor/actions';
import type { Editor } from '@/lib/editor/editor';
import { redrawn } from '@/lib/platform/images';
import { filesOf } from '@/lib/render/picture';
import { useBoardStore } from '@/stores/board';

/** Each image gets a mirrored file, and undo gives it its own again. A clip stays as it was captured. */
export async function flipWithImages(editor: Editor, axis: 'x' | 'y', ids: readonly string[]): Promise<void> {
  const board = useBoardStore();
  await board.flush();
  const images = withContents(editor.scene, ids).filter(({ kind }) => kind === 'image');
  const files = new Map<string, string>();
  for (const row of await db.files.bulkGet(filesOf(images))) {
    if (row) files.set(row.id, await db.files.put(await redrawn(row, axis === 'x' ? [-1, 1] : [1, -1])));
  }
  if (editor === board.editor) flip(editor, axis, files, editor.scene.elementsOf(ids));
}
