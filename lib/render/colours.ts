import type { Style } from '../board/records';

export const INK = '#23272f';
const LIGHT_INK = '#e9ebef';

export const PAPERS = {
  White: '#ffffff',
  Paper: '#faf9f6',
  Cool: '#eef1f6',
  Mist: '#e8eee9',
  Night: '#1e2128',
  Void: '#0a0a0a',
} as const;

/** A board without a paper of its own follows the theme. */
export const paperOf = ({ paper }: { paper: string | null }, dark: boolean): string =>
  paper ?? (dark ? PAPERS.Night : PAPERS.Paper);

export const TONES = {
  blue: { stroke: '#2f62a8', fill: '#e3edfb' },
  green: { stroke: '#2c7150', fill: '#e1f3e7' },
  amber: { stroke: '#96630f', fill: '#fdf0d2' },
  rose: { stroke: '#a83f52', fill: '#fce5e8' },
  neutral: { stroke: '#565c66', fill: '#f0f0ee' },
} as const;
export type Tone = keyof typeof TONES;

const channelsOf = (hex: string): number[] => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

/** Perceived lightness, 0 to 1. */
function lightnessOf(hex: string): number {
  const [red, green, blue] = channelsOf(hex) as [number, number, number];
  return (0.299 * red + 0.587 * green + 0.114 * blue) / 255;
}

export const isDark = (hex: string): boolean => lightnessOf(hex) < 0.5;

/** Whether a fill hides what is behind it well enough to count as the background of its text. */
const isCovering = (hex: string): boolean => hex.length < 9 || parseInt(hex.slice(7), 16) > 140;

export const coveringFillOf = ({ fill, fillStyle }: Style): string | null =>
  fill && fillStyle === 'solid' && isCovering(fill) ? fill : null;

export const inkOn = (background: string): string => (isDark(background) ? LIGHT_INK : INK);

const legibleColours = new Map<string, string>();

/** The colour itself, or a lighter one of its hue where it would vanish on a dark background. */
export function legibleOn(background: string, colour: string): string {
  const key = background + colour;
  let legible = legibleColours.get(key);
  if (!legible) {
    const lightness = lightnessOf(colour);
    const vanishes = isDark(background) && lightness < 0.5 && Math.abs(lightness - lightnessOf(background)) < 0.3;
    const lift = (channel: number): string =>
      Math.round(channel + (255 - channel) * (lightness < 0.22 ? 0.85 : 0.45))
        .toString(16)
        .padStart(2, '0');
    legible = vanishes ? `#${channelsOf(colour).map(lift).join('')}${colour.slice(7)}` : colour;
    legibleColours.set(key, legible);
  }
  return legible;
}
