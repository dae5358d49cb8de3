/** Decodes the images of an Excalidraw drawing. One that cannot be had is reported, and its element stays as a grey box. */
import { messageOf } from '../board/refusal';
import type { FileRow } from '../db/rows';
import { blobOf } from '../formats/data-url';
import type { Drawing } from '../formats/excalidraw/drawing';
import type { Source } from '../formats/excalidraw/source';
import type { Point } from '../geometry/point';
import { readImage, redrawn } from './images';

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

const flipsOf = ({ scale: [x, y] = [1, 1] }: Source): Point => [Math.sign(x) || 1, Math.sign(y) || 1];
const isAltered = (source: Source): boolean => !!source.crop || flipsOf(source).includes(-1);
/** The worker cannot decode SVG. */
const isDrawable = ({ original, raster }: FileRow): boolean => !!raster || original.type !== 'image/svg+xml';

async function rowFor(source: Source, dataUrl: string | undefined): Promise<FileRow> {
  if (!dataUrl) throw new Error('Its picture is not in the file.');
  const row = await readImage(blobOf(dataUrl));
  return isAltered(source) && isDrawable(row) ? redrawn(row, flipsOf(source), source.crop) : row;
}
