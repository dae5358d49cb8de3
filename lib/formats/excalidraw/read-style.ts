/** The fields that an element states, in Sideboard's terms. What it leaves unsaid is left out. */
import { urlSchema } from '../../board/field-schemas';
import { shorten } from '../../board/naming';
import type { Arrowhead, ElementFields, Kind, Style } from '../../board/records';
import { clamp, round } from '../../geometry/point';
import { LIMITS } from '../../limits';
import { parseColour } from '../../render/css-colour';
import type { Typesetter } from '../../render/typesetter';
import { pastLimit } from '../faults';
import { defined } from '../json';
import type { Losses } from '../losses';
import { isSkeleton, type Lettering, type Source } from './source';
import { FONTS, HEADS, penWidthFrom } from './vocabulary';

const among = <Word extends string>(words: readonly Word[], word?: string): Word | undefined =>
  words.find((each) => each === word);

/** A file has few colours and many elements, so each is parsed once. */
export class StyleReader {
  private readonly colours = new Map<string, string | null | undefined>();

  constructor(
    private readonly typesetter: Typesetter,
    readonly losses: Losses,
  ) {}

  /** `label` is the text element that is bound to it, if there is one. */
  fields(source: Source, kind: Kind, label?: Lettering): ElementFields {
    const fields = defined({
      opacity: source.opacity === undefined ? undefined : clamp(source.opacity, 0, 100) / 100,
      locked: source.locked,
      link: this.link(source.link),
    });
    const add = (more: object): ElementFields => Object.assign(fields, defined(more));
    // Excalidraw stores a style for frames and images, and draws neither with it.
    if (kind === 'image') return fields;
    if (kind === 'frame') return add({ text: this.text(source.name ?? source.label?.text ?? source.text) });
    if (kind === 'text') {
      add({ wraps: source.autoResize === undefined ? undefined : !source.autoResize });
      return add(this.lettering(source.label ? { ...source, ...source.label } : source));
    }
    add(this.figure(source, kind));
    if (kind === 'line' || kind === 'freedraw') return fields;
    // Scripts also put a label's fields on the shape itself, where the colour is that of the outline.
    const { text, originalText, fontSize, fontFamily, textAlign, verticalAlign } = source;
    return add(
      this.lettering(label ?? { text, originalText, fontSize, fontFamily, textAlign, verticalAlign, ...source.label }),
    );
  }

  colour(value: string | undefined): string | null | undefined {
    if (!value) return undefined;
    if (!this.colours.has(value)) {
      const parsed = parseColour(value);
      // Old files hold hex colours without their hash.
      this.colours.set(value, parsed === undefined ? parseColour(`#${value}`) : parsed);
    }
    const colour = this.colours.get(value);
    if (colour === undefined) this.losses.add(`The colour “${shorten(value, 24)}” is unknown, so the default is used`);
    return colour;
  }

  private figure(source: Source, kind: Kind): Record<string, unknown> {
    const { strokeWidth, roughness, roundness, strokeSharpness } = source;
    const isStated = roundness !== undefined || strokeSharpness !== undefined || !isSkeleton(source);
    const rounded = isStated ? Boolean(roundness) || strokeSharpness === 'round' : undefined;
    if (source.fillStyle === 'zigzag') this.losses.add('A zigzag fill became a hatched one');
    const width = strokeWidth !== undefined && kind === 'freedraw' ? round(penWidthFrom(strokeWidth)) : strokeWidth;
    const isArrow = kind === 'arrow';
    const isCurved = rounded && (source.points?.length ?? 0) > 2;
    const route = !isArrow ? undefined : source.elbowed ? 'elbow' : isCurved ? 'curved' : undefined;
    const fillStyle = source.fillStyle === 'zigzag' ? 'hachure' : source.fillStyle;
    return {
      stroke: this.colour(source.strokeColor),
      strokeWidth: width && clamp(width, 0, 200),
      dash: among(['solid', 'dashed', 'dotted'], source.strokeStyle),
      look: roughness === undefined ? undefined : roughness > 0 ? 'sketch' : 'clean',
      rounded: route ? true : rounded,
      route,
      startHead: isArrow ? this.head(source.startArrowhead) : undefined,
      endHead: isArrow ? this.head(source.endArrowhead) : undefined,
      fill: isArrow ? undefined : this.colour(source.backgroundColor),
      fillStyle: isArrow ? undefined : among(['solid', 'hachure', 'cross-hatch'], fillStyle),
    };
  }

  private lettering(words: Lettering): Partial<Style> & { text?: string } {
    const [, oldSize, oldFamily] = /^([\d.]+)px (\w+)/.exec(words.font ?? '') ?? [];
    const text = this.text(asWritten(words));
    return {
      text,
      font: this.font(words.fontFamily ?? oldFamily),
      fontSize: this.fontSize(words.fontSize || Number(oldSize) || undefined),
      align: this.align(words.textAlign, text),
      verticalAlign: among(['top', 'middle', 'bottom'], words.verticalAlign),
      ink: this.colour(words.strokeColor) ?? undefined,
    };
  }

  private text(text: string | null | undefined): string | undefined {
    if (text && text.length > LIMITS.textLength) {
      throw pastLimit(`The text “${shorten(text, 24)}” passes the limit of ${LIMITS.textLength} characters.`);
    }
    return text?.replace(/\r\n?/g, '\n');
  }

  private font(family: string | undefined): Style['font'] | undefined {
    if (family === undefined) return undefined;
    const font = (['hand', 'sans', 'mono'] as const).find((each) => FONTS[each].known.test(family));
    if (!font)
      this.losses.add(`The font “${family === '7' ? 'Lilita One' : shorten(family, 24)}” became the plain one`);
    return font ?? 'sans';
  }

  private fontSize(size: number | undefined): number | undefined {
    const { min, max } = LIMITS.fontSize;
    if (size === undefined || (size >= min && size <= max)) return size;
    this.losses.add(`A font size was brought within ${min} to ${max}`);
    return clamp(size, min, max);
  }

  /** Excalidraw aligns to a side of the page, and Sideboard to where the script starts. */
  private align(side: string | undefined, text = ''): Style['align'] | undefined {
    if (side !== 'left' && side !== 'right') return among(['center'], side);
    return (side === 'left') === isRightToLeft(this.typesetter, text) ? 'end' : 'start';
  }

  private head(head: string | null | undefined): Arrowhead | undefined {
    if (head === undefined || HEADS.has(head)) return HEADS.get(head!);
    const likeIt = head?.includes('many') ? 'many' : head?.includes('one') ? 'bar' : 'arrow';
    this.losses.add(`The arrowhead “${shorten(head!, 32)}” became the nearest one`);
    return likeIt;
  }

  private link(link: string | null | undefined): string | null | undefined {
    if (!link) return link === undefined ? undefined : null;
    const address = link.trim().replace(/^www\./, 'https://www.');
    if (urlSchema.safeParse(address).success) return address;
    this.losses.add(`The link “${shorten(link, 40)}” was left out: it is not a web address`);
    return null;
  }
}

export function isRightToLeft(typesetter: Typesetter, text: string): boolean {
  const letter = /\p{L}/u.exec(text)?.[0] ?? '';
  return typesetter.layout(letter, { font: 'sans', fontSize: 16, heading: false }).lines[0]!.rightToLeft;
}

/** `text` has the breaks that wrapping added and `originalText` has not, but scripts often change `text` alone. */
function asWritten({ text, originalText }: Lettering): string | null | undefined {
  const letters = (words: string): string => words.replace(/\s/g, '');
  return originalText && (!text || text === originalText || letters(text) === letters(originalText))
    ? originalText
    : text;
}
