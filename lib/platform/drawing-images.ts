/** Decodes the images of an Excalidraw drawing. One that cannot be had is reported, and its element stays as a grey box. */
import { messageOf } from '../board/refusal';
import type { FileRow } from '../db/rows';
import { blobOf } from '../formats/data-url';
import type { Drawing } from '../formats/excalidraw/drawing';
import type { Source } from '../formats/excalidraw/source';
import { clamp } from '../geometry/point';
import { readImage } from './images';

export interface DrawingImages {
  /** To be committed with the Change. */
  rows: FileRow[];
  ids: Map<Source, string>;
}

export async function readImages(drawing: Drawing | null): Promise<DrawingImages> {
  const rows = new Map<string, FileRow | string>();
  const ids = new Map<Source, string>();
  for (const source of drawing?.parts.flat().filter(({ type }) => type === 'image') ?? []) {
    const { files, losses } = drawing!;
    const key = JSON.stringify([source.fileId, source.crop, flipsOf(source)]);
    if (!rows.has(key)) rows.set(key, await rowFor(source, files.get(source.fileId ?? '')).catch(messageOf));
    const row = rows.get(key)!;
    if (typeof row === 'string') losses.add(`An image became a grey box. ${row.replace(/\.$/, '')}`);
    else {
      ids.set(source, row.id);
      if (isAltered(source))
        losses.add(
          isDrawable(row)
            ? 'An image is stored as it was cropped or flipped'
            : 'An SVG image is shown uncropped and unflipped',
        );
    }
  }
  return { rows: [...rows.values()].filter((row) => typeof row !== 'string'), ids };
}

const flipsOf = ({ scale = [1, 1] }: Source): number[] => scale.map((factor) => (factor < 0 ? -1 : 1));
const isAltered = (source: Source): boolean => !!source.crop || flipsOf(source).includes(-1);
/** The worker cannot decode SVG. */
const isDrawable = ({ original, raster }: FileRow): boolean => !!raster || original.type !== 'image/svg+xml';

async function rowFor(source: Source, dataUrl: string | undefined): Promise<FileRow> {
  if (!dataUrl) throw new Error('Its picture is not in the file.');
  const row = await readImage(blobOf(dataUrl));
  return isAltered(source) && isDrawable(row) ? readImage(await altered(row, source)) : row;
}

/** Elements here have no crop and no flip, so both are applied to the picture itself. */
async function altered({ original, raster }: FileRow, source: Source): Promise<Blob> {
  const bitmap = await createImageBitmap(raster ?? original);
  const crop = source.crop ?? { x: 0, y: 0, width: bitmap.width, height: bitmap.height, naturalWidth: bitmap.width };
  const factor = bitmap.width / crop.naturalWidth;
  const width = clamp(Math.round(crop.width * factor), 1, bitmap.width);
  const height = clamp(Math.round(crop.height * factor), 1, bitmap.height);
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d')!;
  const [flipX, flipY] = flipsOf(source) as [number, number];
  context.setTransform(flipX, 0, 0, flipY, flipX < 0 ? width : 0, flipY < 0 ? height : 0);
  context.drawImage(bitmap, -crop.x * factor, -crop.y * factor);
  bitmap.close();
  return canvas.convertToBlob({ type: original.type === 'image/jpeg' ? original.type : 'image/png', quality: 0.95 });
}
