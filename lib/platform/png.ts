import { db } from '../db/database';
import { CanvasSurface } from '../render/canvas-surface';
import { filesOf, paintPicture, type Picture } from '../render/picture';

export async function renderPng(picture: Picture): Promise<Blob> {
  const files = await db.files.bulkGet(filesOf(picture.elements));
  const bitmaps = new Map<string, ImageBitmap>();
  for (const file of files) if (file) bitmaps.set(file.id, await createImageBitmap(file.raster ?? file.original));
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  // A canvas in main memory has no texture limit to pass, and needs no read back for the encoder.
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';
  const origin = [picture.area.x, picture.area.y] as const;
  paintPicture(new CanvasSurface(context, origin, picture.scale, (file) => bitmaps.get(file) ?? null), picture);
  try {
    return await canvas.convertToBlob({ type: 'image/png' });
  } finally {
    for (const bitmap of bitmaps.values()) bitmap.close();
  }
}
