import { db } from '../db/database';
import { CanvasSurface } from '../render/canvas-surface';
import { filesOf, paintPicture, type Picture } from '../render/picture';
import { bitmapOf } from './images';

export async function renderPng(picture: Picture): Promise<Blob> {
  const files = await db.files.bulkGet(filesOf(picture.elements));
  const bitmaps = new Map<string, ImageBitmap>();
  for (const file of files) {
    const bitmap = await bitmapOf(file);
    if (bitmap) bitmaps.set(file!.id, await createImageBitmap(bitmap.blob));
  }
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  // A canvas in main memory has no texture limit to pass, and needs no read back for the encoder.
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';
  const { area, scale } = picture;
  context.setTransform(scale, 0, 0, scale, -area.x * scale, -area.y * scale);
  paintPicture(new CanvasSurface(context, scale, (file) => bitmaps.get(file) ?? null), picture);
  try {
    return await canvas.convertToBlob({ type: 'image/png' });
  } finally {
    for (const bitmap of bitmaps.values()) bitmap.close();
  }
}
