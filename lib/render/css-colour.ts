import { colord, extend } from 'colord';
import names from 'colord/plugins/names';

extend([names as unknown as Parameters<typeof extend>[0][number]]);

/** Any CSS colour as hex; null for none; undefined if it is not a colour. */
export function parseColour(value: string): string | null | undefined {
  const trimmed = value.trim();
  if (/^(none|transparent)$/i.test(trimmed)) return null;
  const parsed = colord(trimmed);
  return parsed.isValid() ? parsed.toHex() : undefined;
}
