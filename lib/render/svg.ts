import type { Box } from '../geometry/box';
import { round, type Point } from '../geometry/point';
import { PathData } from './path-data';
import { paintPicture, type Picture } from './picture';
import type { Pen, Surface, TextRun } from './surface';
import { FONT_FAMILIES } from './typesetter';

/** Characters that XML cannot hold at all are dropped. */
const escapeXml = (text: string): string =>
  text
    .toWellFormed()
    .replace(/[^\t\n\r\u0020-\ufffd\u{10000}-\u{10ffff}]/gu, '')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

function paintOf(name: 'fill' | 'stroke', colour: string): string {
  const opacity = colour.length > 7 ? ` ${name}-opacity="${round(parseInt(colour.slice(7), 16) / 255)}"` : '';
  return `${name}="${escapeXml(colour.slice(0, 7))}"${opacity}`;
}

class SvgSurface implements Surface {
  readonly parts: string[] = [];
  /** Each is a font and its weight, such as "sans 600". */
  readonly faces = new Set<string>();
  private pen = new PathData();

  constructor(private readonly images: ReadonlyMap<string, string>) {}

  path(): Pen {
    return (this.pen = new PathData());
  }

  fill(colour: string): void {
    this.parts.push(`<path d="${this.pen.data}" ${paintOf('fill', colour)}/>`);
  }

  stroke(colour: string, width: number, dashes?: readonly number[]): void {
    const dashed = dashes?.length ? ` stroke-dasharray="${dashes.join(' ')}"` : '';
    this.parts.push(
      `<path d="${this.pen.data}" ${paintOf('stroke', colour)} stroke-width="${round(width)}"${dashed}/>`,
    );
  }

  text({ text, x, y, width, font, size, bold, colour, rightToLeft }: TextRun): void {
    this.faces.add(`${font} ${bold ? 600 : 400}`);
    const place = rightToLeft ? `x="${round(x + width)}" direction="rtl"` : `x="${round(x)}"`;
    const face = `font-family="${escapeXml(FONT_FAMILIES[font])}" font-size="${size}"${bold ? ' font-weight="600"' : ''}`;
    this.parts.push(`<text ${place} y="${round(y)}" ${face} ${paintOf('fill', colour)}>${escapeXml(text)}</text>`);
  }

  image(file: string, { x, y, width, height }: Box): boolean {
    const url = this.images.get(file);
    const box = `x="${round(x)}" y="${round(y)}" width="${round(width)}" height="${round(height)}"`;
    if (url) this.parts.push(`<image ${box} preserveAspectRatio="none" href="${escapeXml(url)}"/>`);
    return !!url;
  }

  push([x, y]: Point, angle: number, opacity: number): void {
    this.parts.push(
      `<g transform="rotate(${round((angle * 180) / Math.PI)} ${round(x)} ${round(y)})" opacity="${round(opacity)}">`,
    );
  }

  pop(): void {
    this.parts.push('</g>');
  }
}

export interface SvgDrawing {
  /** The fonts that its text uses, such as "sans 600". */
  faces: ReadonlySet<string>;
  /** `head` is markup to put first, such as fonts. */
  text(head?: string): string;
}

/** `images` maps file ids to data URLs. Vectors have no size limit and no detail to leave out, so scale only sets the size. */
export function drawSvg(picture: Picture, images: ReadonlyMap<string, string>): SvgDrawing {
  const surface = new SvgSurface(images);
  paintPicture(surface, { ...picture, scale: 4 });
  const { x, y, width, height } = picture.area;
  const scale = picture.options.scale ?? 1;
  const size = `width="${round(width * scale)}" height="${round(height * scale)}" viewBox="${x} ${y} ${width} ${height}"`;
  const defaults =
    'fill="none" stroke-linecap="round" stroke-linejoin="round" text-rendering="geometricPrecision" xml:space="preserve"';
  return {
    faces: surface.faces,
    text: (head = '') =>
      `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${defaults}>${head}\n${surface.parts.join('\n')}\n</svg>\n`,
  };
}
