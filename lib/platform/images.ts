import { Refused } from '../board/refusal';
import { db } from '../db/database';
import type { FileRow } from '../db/rows';
import type { Box, Size } from '../geometry/box';
import { clamp, type Point } from '../geometry/point';
import { LIMITS } from '../limits';

/** An SVG is drawn this much larger than its own size, within a side of `SVG_SIDE`, so that it stays sharp. */
const SVG_SCALE = 4;
const SVG_SIDE = 4_096;

const svgScale = ({ width, height }: Size): number => Math.min(SVG_SCALE, SVG_SIDE / Math.max(width, height));

const isSvg = ({ type }: Blob): boolean => type === 'image/svg+xml';

const unreadable = (): Refused =>
  new Refused('BAD_INPUT', 'This image cannot be read. It may be damaged.', 'Use a PNG, JPEG, WebP, GIF or SVG file.');

/** As an `<img>`, an SVG runs no script and fetches nothing. */
async function rasterise(svg: Blob): Promise<Pick<FileRow, 'raster' | 'width' | 'height'>> {
  // The worker cannot decode SVG. The panel adds the copy when it first shows the image.
  if (!globalThis.document) return { raster: null, width: 0, height: 0 };
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  try {
    await image.decode();
    const scale = svgScale(image);
    const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
    canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
    return { raster: await canvas.convertToBlob(), width: image.width, height: image.height };
  } catch {
    throw unreadable();
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

async function measure(blob: Blob): Promise<Pick<FileRow, 'raster' | 'width' | 'height'>> {
  const bitmap = await createImageBitmap(blob).catch(() => Promise.reject(unreadable()));
  const { width, height } = bitmap;
  bitmap.close();
  if (width * height <= LIMITS.imagePixels) return { raster: null, width, height };
  const message = `This image is ${width} × ${height} pixels; the limit is ${LIMITS.imagePixels / 1e6} million.`;
  throw new Refused('TOO_LARGE', message, 'Scale it down first.');
}

/** Checks an image and makes the row that stores it, to be committed with the Change that shows it. */
export async function readImage(source: Blob): Promise<FileRow> {
  if (source.size > LIMITS.imageBytes) {
    throw new Refused(
      'TOO_LARGE',
      `This image is over the limit of ${LIMITS.imageBytes / 2 ** 20} MB.`,
      'Use a smaller one.',
    );
  }
  // A copy, since a picked file is only a pointer to the disk.
  const bytes = await source.arrayBuffer();
  const original = new Blob([bytes], { type: source.type });
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  const id = Array.from(hash.subarray(0, 20), (byte) => byte.toString(16).padStart(2, '0')).join('');
  return { id, original, createdAt: Date.now(), ...(await (isSvg(source) ? rasterise(original) : measure(original))) };
}

/**
 * Elements have no crop and no flip, so both make a new file. A factor of -1 mirrors its axis, and `part` is measured
 * on the picture at `naturalWidth`.
 */
export async function redrawn(
  { original, raster }: FileRow,
  [flipX, flipY]: Point,
  part?: (Box & { naturalWidth: number }) | null,
): Promise<FileRow> {
  const bitmap = await createImageBitmap(raster ?? original);
  const crop = part ?? { x: 0, y: 0, width: bitmap.width, height: bitmap.height, naturalWidth: bitmap.width };
  const factor = bitmap.width / crop.naturalWidth;
  const width = clamp(Math.round(crop.width * factor), 1, bitmap.width);
  const height = clamp(Math.round(crop.height * factor), 1, bitmap.height);
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d')!;
  context.setTransform(flipX, 0, 0, flipY, flipX < 0 ? width : 0, flipY < 0 ? height : 0);
  context.drawImage(bitmap, -crop.x * factor, -crop.y * factor);
  bitmap.close();
  return readImage(
    await canvas.convertToBlob({ type: original.type === 'image/jpeg' ? original.type : 'image/png', quality: 0.95 }),
  );
}

/** A file as a bitmap that this context can decode, with its width in pixels. */
export async function bitmapOf(file: FileRow | undefined): Promise<{ blob: Blob; width: number } | undefined> {
  if (!file) return undefined;
  if (!isSvg(file.original)) return { blob: file.original, width: file.width };
  const copy = file.raster ? file : await rasterise(file.original).catch(() => null);
  if (!copy?.raster) return undefined;
  if (copy !== file) await db.files.update(file.id, copy);
  return { blob: copy.raster, width: Math.ceil(copy.width * svgScale(copy)) };
}
