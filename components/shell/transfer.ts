/** What comes onto the board by paste, drop or the file picker. */
import * as z from 'zod';
import { plural } from '@/lib/board/naming';
import { newElement, proportioned } from '@/lib/board/operations/create';
import { addElement } from '@/lib/board/operations/edit';
import { elementSchema } from '@/lib/board/schemas';
import { deleteSelection, pasteCopies } from '@/lib/editor/actions';
import { CLIPBOARD_MARK, copyText } from '@/lib/editor/clipboard';
import { styleFor } from '@/lib/editor/styling';
import { boxAt } from '@/lib/geometry/box';
import { boxGeometry } from '@/lib/geometry/placement';
import type { Point } from '@/lib/geometry/point';
import { LIMITS } from '@/lib/limits';
import { readImage } from '@/lib/platform/images';
import { useBoardStore } from '@/stores/board';
import { useViewStore } from '@/stores/view';
import type { Incoming } from './feature';
import { features, featuresLoaded } from './registry';

const clipboardSchema = z.object({ elements: z.array(elementSchema).max(LIMITS.elementsPerBoard) });
const IMAGE_GAP = 24;
/** A new image takes at most this share of the view. */
const IMAGE_SHARE = 0.8;

export async function receive(incoming: Incoming): Promise<void> {
  const text = incoming.text['text/plain'] ?? '';
  if (text.startsWith(CLIPBOARD_MARK)) return pasteElements(text, incoming.at);
  await featuresLoaded;
  for (const feature of features.value) if (await feature.receive?.(incoming)) return;
  if (incoming.files.length) await addImages(incoming.files, incoming.at);
  else if (text.trim()) addText(text, incoming.at);
}

function pasteElements(text: string, centre: Point): void {
  let elements;
  try {
    ({ elements } = clipboardSchema.parse(JSON.parse(text)));
  } catch {
    throw new Error('The shapes on the clipboard are damaged. Copy them again.');
  }
  pasteCopies(useBoardStore().editor, elements, { centre });
}

function addText(text: string, at: Point): void {
  if (text.length > LIMITS.textLength)
    throw new Error(`This text is over the limit of ${LIMITS.textLength} characters.`);
  const board = useBoardStore();
  const added = board.edit('Paste text', (draft) => {
    const element = proportioned(
      newElement(draft, 'text', { ...styleFor(board.editor, 'text'), text: text.trim().replace(/\r\n?/g, '\n') }),
      draft.typesetter,
    );
    return addElement(draft, { ...element, geometry: boxGeometry(boxAt(at, element.geometry)) });
  });
  board.editor.select([added.id]);
}

/** All or none: one image that cannot be read leaves the board as it was. */
async function addImages(blobs: readonly Blob[], [x, y]: Point): Promise<void> {
  const files = await Promise.all(blobs.map(readImage));
  const board = useBoardStore();
  const { visible } = board.editor;
  const added = board.edit(
    `Add ${plural(files.length, 'image')}`,
    (draft) =>
      files.map(({ id, width, height }) => {
        const scale = Math.min(1, (visible.width * IMAGE_SHARE) / width, (visible.height * IMAGE_SHARE) / height);
        const box = boxAt([x, y], { width: width * scale, height: height * scale });
        x += box.width + IMAGE_GAP;
        return addElement(draft, newElement(draft, 'image', { file: id, geometry: boxGeometry(box) })).id;
      }),
    files,
  );
  board.editor.useTool('select');
  board.editor.select(added);
}

export function pickImages(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: 'image/*', multiple: true });
  input.onchange = (): Promise<void> =>
    addImages([...input.files!], useBoardStore().editor.centre).catch(useViewStore().complain);
  input.click();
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
