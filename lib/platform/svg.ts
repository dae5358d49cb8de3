import { db } from '../db/database';
import { filesOf, type Picture } from '../render/picture';
import { drawSvg } from '../render/svg';
import { FONT_FAMILIES } from '../render/typesetter';
import { dataUrlOf } from './download';
import { FONT_FILES, type FontFile } from './fonts';
import { bitmapOf } from './images';

async function fontRule({ family, weight, url, unicodeRange }: FontFile): Promise<string> {
  const data = await dataUrlOf(new Blob([await (await fetch(url)).arrayBuffer()], { type: 'font/woff2' }));
  return `@font-face{font-family:"${family}";font-weight:${weight};unicode-range:${unicodeRange};src:url(${data})}`;
}

/** One file that needs nothing else. Without `fonts` it is far smaller, and viewers use a font of their own. */
export async function renderSvg(picture: Picture, { fonts = true, head = '' } = {}): Promise<string> {
  const images = new Map<string, string>();
  // The raster copy of an SVG image, so that the export carries no one else's markup.
  for (const file of await db.files.bulkGet(filesOf(picture.elements))) {
    const bitmap = await bitmapOf(file);
    if (bitmap) images.set(file!.id, await dataUrlOf(bitmap.blob));
  }
  const drawing = drawSvg(picture, images);
  const extended = picture.elements.some(({ text }) => /[\u0100-\u02ff\u1e00-\u1eff]/.test(text));
  const isUsed = ({ family, weight, url }: FontFile): boolean =>
    (extended || !url.includes('latin-ext')) &&
    Object.entries(FONT_FAMILIES).some(
      ([font, families]) =>
        families.startsWith(`"${family}"`) &&
        (drawing.faces.has(`${font} ${weight}`) || (font !== 'sans' && drawing.faces.has(`${font} 600`))),
    );
  const rules = fonts ? await Promise.all(FONT_FILES.filter(isUsed).map(fontRule)) : [];
  return drawing.text(head + (rules.length ? `<style>${rules.join('')}</style>` : ''));
}
