import { db } from '../db/database';
import { announce } from '../db/events';
import type { FileRow } from '../db/rows';
import type { Box } from '../geometry/box';
import { readImage } from '../platform/images';

async function paintedOver({ raster, original }: FileRow, shares: readonly Box[]): Promise<FileRow> {
  const bitmap = await createImageBitmap(raster ?? original);
  const { width, height } = bitmap;
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  for (const share of shares) {
    // Whole pixels, since a half-covered one would keep some of what it showed.
    const [x, y] = [Math.floor(share.x * width), Math.floor(share.y * height)];
    context.fillRect(
      x,
      y,
      Math.ceil((share.x + share.width) * width) - x,
      Math.ceil((share.y + share.height) * height) - y,
    );
  }
  return readImage(await canvas.convertToBlob());
}

/**
 * Blacks out parts of a picture, given as shares of its width and height. It replaces the stored bytes and is no
 * Change, so neither undo nor a copy of the clip can bring the pixels back.
 */
export async function blackOut(file: string, shares: readonly Box[]): Promise<void> {
  await navigator.locks.request(`sideboard-file-${file}`, async () => {
    const stored = await db.files.get(file);
    if (!stored) throw new Error('This picture is missing, so there is nothing to black out.');
    await db.files.put({ ...(await paintedOver(stored, shares)), id: file });
  });
  // Any board may hold a copy of the clip. Thumbnails are drawn again when they are next shown.
  await db.values.where('key').startsWith('thumbnail ').delete();
  announce({ type: 'file', id: file });
}
