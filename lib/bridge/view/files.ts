/** Files into the inline view, and out of it. */
import { Draft } from '../../board/draft';
import { fileNameOf, plural } from '../../board/naming';
import { placeImages } from '../../editor/pasting';
import { blobOf } from '../../formats/data-url';
import { writeExcalidraw } from '../../formats/excalidraw/write';
import type { Point } from '../../geometry/point';
import { LIMITS } from '../../limits';
import { dataUrlOf } from '../../platform/download';
import { readImage } from '../../platform/images';
import { filesOf } from '../../render/picture';
import type { Shown } from './session';

/** An SVG is decoded from a blob's address, which hosts do not allow. */
export const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/gif'];

export async function addImages({ editor, source }: Shown, blobs: readonly Blob[], at: Point): Promise<void> {
  if (blobs.some(({ type }) => !IMAGE_TYPES.includes(type)))
    throw new Error('Here an image must be a PNG, JPEG, WebP or GIF. The Sideboard panel opens other files.');
  const files = await Promise.all(blobs.map(readImage));
  const urls = await Promise.all(files.map(async ({ id, original }) => [id, await dataUrlOf(original)]));
  const draft = new Draft(editor.scene);
  const added = placeImages(draft, files, at, editor.visible);
  source.submit(draft, `Add ${plural(files.length, 'image')}`, Object.fromEntries(urls));
  editor.useTool('select');
  editor.select(added);
}

/** Adds an Excalidraw or Mermaid file beside what is there. The browser reads it, which keeps the readers out of the view. */
export async function importDrawing({ editor, source, sync }: Shown, file: File): Promise<void> {
  if (file.size > LIMITS.callLength)
    throw new Error('This file is too large for a chat. Import it in the Sideboard panel.');
  const result = await source.perform('import_diagram', { text: await file.text() });
  if (!result) return;
  if (result.board) sync.notice = 'This floor plan is now a board of its own in Sideboard.';
  else if ((result.skipped as unknown[]).length)
    sync.notice = 'Some of this file could not be kept. The panel’s import says what.';
  await source.catchUp();
  editor.fit();
}

/** Written here, so it holds what is not saved yet and needs no browser at the other end. */
export async function excalidrawFile({ editor: { scene }, source }: Shown): Promise<File> {
  const images = new Map<string, string>();
  for (const file of filesOf(scene.elements())) {
    const url = await source.imageOf(file);
    if (url) images.set(file, url);
  }
  const name = fileNameOf(scene.header.title, 'excalidraw');
  return new File([writeExcalidraw(scene, { images })], name, { type: 'application/vnd.excalidraw+json' });
}

/** Drawn by the browser, so it is the same picture as the panel gives. */
export async function pictureFile({ editor, source }: Shown, format: 'png' | 'svg'): Promise<File> {
  await source.save();
  const result = await (format === 'png'
    ? source.callAsView('export_png', { deliver: 'data' })
    : source.callAsView('export_board', { format }));
  if (!result.ok) throw new Error(result.message);
  const name = fileNameOf(editor.scene.header.title, format);
  return format === 'png'
    ? new File([blobOf(result.data_url as string)], name, { type: 'image/png' })
    : new File([result.text as string], name, { type: 'image/svg+xml' });
}
