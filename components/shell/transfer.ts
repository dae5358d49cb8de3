/** What comes onto the board by paste, drop or the file picker. */
import { plural } from '@/lib/board/naming';
import { deleteSelection } from '@/lib/editor/actions';
import { CLIPBOARD_MARK, copyText } from '@/lib/editor/clipboard';
import { pasteElements, pasteText, placeImages } from '@/lib/editor/pasting';
import type { Point } from '@/lib/geometry/point';
import { readImage } from '@/lib/platform/images';
import { useBoardStore } from '@/stores/board';
import { useViewStore } from '@/stores/view';
import { pickFiles } from '../ui/pick-files';
import type { Incoming } from './feature';
import { features, featuresLoaded } from './registry';

export async function receive(incoming: Incoming): Promise<void> {
  const text = incoming.text['text/plain'] ?? '';
  if (text.startsWith(CLIPBOARD_MARK)) return pasteElements(useBoardStore().editor, text, incoming.at);
  await featuresLoaded;
  for (const feature of features.value) if (await feature.receive?.(incoming)) return;
  if (incoming.files.length) await addImages(incoming.files, incoming.at);
  else if (text.trim()) pasteText(useBoardStore().editor, text, incoming.at);
}

/** All or none: one image that cannot be read leaves the board as it was. */
async function addImages(blobs: readonly Blob[], at: Point): Promise<void> {
  const files = await Promise.all(blobs.map(readImage));
  const board = useBoardStore();
  const added = board.edit(
    `Add ${plural(files.length, 'image')}`,
    (draft) => placeImages(draft, files, at, board.editor.visible),
    files,
  );
  board.editor.useTool('select');
  board.editor.select(added);
}

export async function pickImages(): Promise<void> {
  const files = await pickFiles('image/*', true);
  if (files.length) await addImages(files, useBoardStore().editor.centre);
}

export async function copyFromMenu(cut: boolean): Promise<void> {
  const { editor } = useBoardStore();
  await navigator.clipboard.writeText(copyText(editor));
  if (cut) deleteSelection(editor);
}

export async function pasteFromMenu(): Promise<void> {
  const items = await navigator.clipboard
    .read()
    .catch(() =>
      Promise.reject(new Error('The browser keeps the clipboard closed to menus. Paste with the keyboard.')),
    );
  const incoming: Incoming = {
    via: 'paste',
    files: [],
    text: {},
    at: useViewStore().pointer.at ?? useBoardStore().editor.centre,
  };
  for (const item of items) {
    for (const type of item.types) {
      const blob = await item.getType(type);
      if (type.startsWith('text/')) incoming.text[type] = await blob.text();
      else incoming.files.push(new File([blob], 'pasted', { type }));
    }
  }
  await receive(incoming);
}
