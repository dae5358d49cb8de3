import { db } from '../db/database';
import { CanvasSurface } from '../render/canvas-surface';
import { filesOf, paintPicture, type Picture } from '../render/picture';
import { bitmapOf } from './images';

/** A thumbnail is encoded sooner than a worker starts. */
const SMALL_PIXELS = 1_000_000;

/** A page encodes only in its idle time, which takes up to three times as long as a worker does. */
function encodeInWorker(bitmap: ImageBitmap): Promise<Blob> {
  const worker = new Worker('/png-encoder.js');
  return new Promise<Blob>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Blob | Error>): void =>
      data instanceof Blob ? resolve(data) : reject(data);
    worker.onerror = (): void => reject(new Error('The picture could not be encoded.'));
    worker.postMessage(bitmap, [bitmap]);
  }).finally(() => worker.terminate());
}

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
    const isLargeInPage = globalThis.document && picture.width * picture.height > SMALL_PIXELS;
    return await (isLargeInPage ? encodeInWorker(canvas.transferToImageBitmap()) : canvas.convertToBlob());
  } finally {
    for (const bitmap of bitmaps.values()) bitmap.close();
  }
}
