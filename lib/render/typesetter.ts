/** Measures and wraps text. Screen, exports, layout and review all ask this one class, so they agree. */
import type { Style } from '../board/records';
import type { Size } from '../geometry/box';
import type { Face } from './surface';

export const FONT_FAMILIES: Record<Style['font'], string> = {
  sans: '"Sideboard Sans", sans-serif',
  hand: '"Sideboard Hand", "Sideboard Sans", sans-serif',
  mono: '"Sideboard Mono", monospace',
};
export const LINE_HEIGHT = 1.25;

export const cssFont = ({ font, size, bold }: Face): string => `${bold ? 600 : 400} ${size}px ${FONT_FAMILIES[font]}`;

export type TextStyle = Pick<Style, 'font' | 'fontSize' | 'heading'>;

export interface Line {
  text: string;
  width: number;
  bold: boolean;
  rightToLeft: boolean;
}

export interface TextBlock extends Size {
  lines: Line[];
}

/** Widths are taken once at this size and scaled, so a word is measured once for all sizes. */
const REFERENCE_SIZE = 100;
const CACHED_WORDS = 50_000;
/** Lets text that was fitted exactly survive rounding. */
const SLACK = 0.05;

const CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}`;
const NEVER_FIRST = String.raw`\s、。，．：；？！）」』】》〉ー々…,.:;?!)\]}%\p{M}`;
const NEVER_LAST = String.raw`（「『【《〈(\[{`;
/** Where a line may break: after spaces and hyphens, and around CJK characters and emoji, as browsers do. */
const BREAKS = new RegExp(
  [
    String.raw`(?<=[ \t\u3000\u200b])(?![ \t\u3000])`,
    String.raw`(?<=[\p{L}\p{N}][-–—])(?=\p{L})`,
    String.raw`(?<=[${CJK}、。，．：；？！）」』】》〉ー])(?![${NEVER_FIRST}])`,
    String.raw`(?<![${NEVER_LAST}\u200d\p{RI}])(?=[${CJK}（「『【《〈\p{Emoji_Presentation}])(?![${NEVER_FIRST}\p{EMod}])`,
  ].join('|'),
  'u',
);
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const STARTS_RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

const segments = (text: string, granularity: 'word' | 'grapheme'): string[] =>
  Array.from(new Intl.Segmenter(undefined, { granularity }).segment(text), ({ segment }) => segment);

const wordsOf = (paragraph: string): string[] =>
  paragraph.split(BREAKS).flatMap((word) => (UNSPACED.test(word) ? segments(word, 'word') : word));

export class Typesetter {
  private readonly widths = new Map<string, number>();

  constructor(private readonly measure: (text: string, cssFont: string) => number) {}

  width(text: string, { font, size, bold }: Face): number {
    const key = `${font}${bold ? '!' : ' '}${text}`;
    let width = this.widths.get(key);
    if (width === undefined) {
      if (this.widths.size >= CACHED_WORDS) this.widths.clear();
      width = this.measure(text, cssFont({ font, bold, size: REFERENCE_SIZE }));
      this.widths.set(key, width);
    }
    return (width * size) / REFERENCE_SIZE;
  }

  /** The narrowest width at which no word has to be broken. */
  longestWord(text: string, style: TextStyle): number {
    return this.paragraphs(text, style)
      .flatMap(([paragraph, face]) => wordsOf(paragraph).map((word) => this.width(word.trimEnd(), face)))
      .reduce((a, b) => Math.max(a, b), 0);
  }

  layout(text: string, style: TextStyle, maxWidth = Infinity): TextBlock {
    const lines = this.paragraphs(text, style).flatMap(([paragraph, face]) =>
      this.wrap(paragraph, face, maxWidth + SLACK),
    );
    const width = lines.reduce((widest, line) => Math.max(widest, line.width), 0);
    return { lines, width, height: lines.length * style.fontSize * LINE_HEIGHT };
  }

  private paragraphs(text: string, { font, fontSize, heading }: TextStyle): [string, Face][] {
    return text
      .replaceAll('\t', '    ')
      .split(/\r\n?|\n/)
      .map((paragraph, i) => [paragraph, { font, size: fontSize, bold: heading && i === 0 }]);
  }

  private wrap(paragraph: string, face: Face, maxWidth: number): Line[] {
    const rightToLeft = STARTS_RIGHT_TO_LEFT.test(paragraph);
    const lines: Line[] = [];
    let [text, width, pen] = ['', 0, 0];
    const endLine = (): void => {
      lines.push({ text: text.trimEnd(), width, bold: face.bold, rightToLeft });
      [text, width, pen] = ['', 0, 0];
    };
    const place = (piece: string, mayBreak: boolean): void => {
      // Spaces at the end of a line hang outside it.
      const inked = this.width(piece.trimEnd(), face);
      if (text && inked && pen + inked > maxWidth) endLine();
      if (mayBreak && inked > maxWidth) return segments(piece, 'grapheme').forEach((part) => place(part, false));
      text += piece;
      if (inked) width = pen + inked;
      pen += this.width(piece, face);
    };
    for (const word of wordsOf(paragraph)) place(word, true);
    endLine();
    return lines;
  }
}
