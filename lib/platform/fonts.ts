import sansBold from '@fontsource/inter/files/inter-latin-600-normal.woff2?url';
import sansExtendedBold from '@fontsource/inter/files/inter-latin-ext-600-normal.woff2?url';
import sansExtended from '@fontsource/inter/files/inter-latin-ext-400-normal.woff2?url';
import sans from '@fontsource/inter/files/inter-latin-400-normal.woff2?url';
import ranges from '@fontsource/inter/unicode.json';
import mono from '@fontsource/jetbrains-mono/files/jetbrains-mono-latin-400-normal.woff2?url';
import monoExtended from '@fontsource/jetbrains-mono/files/jetbrains-mono-latin-ext-400-normal.woff2?url';
import hand from '@fontsource/shantell-sans/files/shantell-sans-latin-400-normal.woff2?url';
import handExtended from '@fontsource/shantell-sans/files/shantell-sans-latin-ext-400-normal.woff2?url';
import { Typesetter } from '../render/typesetter';

export interface FontFile {
  family: string;
  weight: '400' | '600';
  url: string;
  unicodeRange: string;
}

const faces = (family: string, weight: FontFile['weight'], latin: string, extended: string): FontFile[] => [
  { family, weight, url: extended, unicodeRange: ranges['latin-ext'] },
  { family, weight, url: latin, unicodeRange: ranges.latin },
];

/** Other scripts use the system's fonts, which the panel and the worker share. */
export const FONT_FILES: FontFile[] = [
  ...faces('Sideboard Sans', '400', sans, sansExtended),
  ...faces('Sideboard Sans', '600', sansBold, sansExtendedBold),
  ...faces('Sideboard Hand', '400', hand, handExtended),
  ...faces('Sideboard Mono', '400', mono, monoExtended),
];

let loading: Promise<Typesetter> | undefined;

/** Resolves once the fonts are in, so nothing is ever measured with a stand-in. */
export function loadTypesetter(): Promise<Typesetter> {
  return (loading ??= createTypesetter().catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
}

/** `sourceOf` is for the inline MCP view, whose host lets it load no font from an address. */
export async function createTypesetter(
  sourceOf = (url: string): string | ArrayBuffer | Promise<ArrayBuffer> => `url(${url})`,
): Promise<Typesetter> {
  const { fonts } = globalThis.document ?? (globalThis as unknown as Document);
  await Promise.all(
    FONT_FILES.map(async ({ family, url, ...descriptors }) => {
      fonts.add(await new FontFace(family, await sourceOf(url), descriptors).load());
    }),
  );
  const context = new OffscreenCanvas(1, 1).getContext('2d')!;
  context.textRendering = 'geometricPrecision';
  let currentFont = '';
  return new Typesetter((text, font) => {
    if (font !== currentFont) context.font = currentFont = font;
    return context.measureText(text).width;
  });
}
