/** A board in each format that it can leave in, for the panel and the tools alike. */
import { fileNameOf } from '../board/naming';
import { Refused } from '../board/refusal';
import type { Scene } from '../board/scene';
import { db } from '../db/database';
import { embedInPng, embedInSvg } from '../formats/excalidraw/embedded';
import { writeExcalidraw } from '../formats/excalidraw/write';
import { writeMarkdown } from '../formats/markdown';
import { writeMermaid } from '../formats/mermaid/write';
import { writePlan, type Activity } from '../formats/plan';
import { SCENE_TYPE } from '../formats/sniff';
import { elementsToWrite } from '../formats/written-elements';
import { filesOf, planPicture, type Picture, type PictureOptions } from '../render/picture';
import { dataUrlOf } from './download';
import { renderPng } from './png';
import { renderSvg } from './svg';

export interface ExportOptions extends PictureOptions {
  /** A PNG or an SVG also carries the editable board. */
  editable?: boolean;
  /** An SVG carries its fonts. */
  fonts?: boolean;
  /** The history that a plan lists. */
  activity?: readonly Activity[];
}

export interface ExportedText {
  text: string;
  /** What the format cannot hold. */
  leftOut: string[];
}

export const FORMATS = {
  png: { name: 'PNG', ending: 'png', type: 'image/png' },
  svg: { name: 'SVG', ending: 'svg', type: 'image/svg+xml' },
  excalidraw: { name: 'Excalidraw', ending: 'excalidraw', type: SCENE_TYPE },
  mermaid: { name: 'Mermaid', ending: 'mmd', type: 'text/vnd.mermaid' },
  markdown: { name: 'Markdown', ending: 'md', type: 'text/markdown' },
  plan: { name: 'Plan', ending: 'plan.json', type: 'application/json' },
} as const;

export type Format = keyof typeof FORMATS;
export type TextFormat = Exclude<Format, 'png'>;

function pictureOf(scene: Scene, options: PictureOptions): Picture {
  const picture = planPicture(scene, options);
  if (!picture) throw new Refused('NOT_AVAILABLE', 'The board is empty.', 'Draw something first.');
  return picture;
}

async function excalidrawOf(scene: Scene, { ids, pins }: ExportOptions): Promise<string> {
  const images = new Map<string, string>();
  for (const row of await db.files.bulkGet(filesOf(elementsToWrite(scene, ids)))) {
    if (row) images.set(row.id, await dataUrlOf(row.original));
  }
  return writeExcalidraw(scene, { ids, images, pins });
}

/** A picture carries pins only if it also shows them. */
const carriedBy = (scene: Scene, { ids, pins = false }: ExportOptions): Promise<string> =>
  excalidrawOf(scene, { ids, pins });

const whole = (text: string): ExportedText => ({ text, leftOut: [] });

export async function exportText(scene: Scene, format: TextFormat, options: ExportOptions): Promise<ExportedText> {
  switch (format) {
    case 'svg': {
      const svg = await renderSvg(pictureOf(scene, options), { fonts: options.fonts });
      return whole(options.editable ? embedInSvg(svg, await carriedBy(scene, options)) : svg);
    }
    case 'excalidraw':
      return { text: await excalidrawOf(scene, options), leftOut: beyondExcalidraw(scene) };
    case 'mermaid':
      return writeMermaid(scene, options.ids);
    case 'markdown':
      return whole(writeMarkdown(scene, options.ids));
    case 'plan':
      return writePlan(scene, options.activity);
  }
}

function beyondExcalidraw(scene: Scene): string[] {
  return [
    ...(scene.header.floor ? ['The room is left out: only a backup holds it.'] : []),
    ...(scene.count('rule') ? ['The rules are left out: only a backup holds them.'] : []),
  ];
}

export async function exportBlob(scene: Scene, format: Format, options: ExportOptions): Promise<Blob> {
  if (format !== 'png')
    return new Blob([(await exportText(scene, format, options)).text], { type: FORMATS[format].type });
  const png = await renderPng(pictureOf(scene, options));
  return options.editable ? embedInPng(png, await carriedBy(scene, options)) : png;
}

/** Editors take a picture whose name ends like ".excalidraw.png" for a drawing. */
export function exportName(scene: Scene, format: Format, { editable }: ExportOptions): string {
  const carries = editable && (format === 'png' || format === 'svg');
  return fileNameOf(scene.header.title, `${carries ? 'excalidraw.' : ''}${FORMATS[format].ending}`);
}
