/** The CSS of `style`, `classDef` and `linkStyle`, as far as a shape can show it. */
import { urlSchema } from '../../board/field-schemas';
import type { Style } from '../../board/records';
import { clamp } from '../../geometry/point';
import { LIMITS } from '../../limits';
import { parseColour } from '../../render/css-colour';
import { literalText } from './labels';
import type { Losses } from '../losses';

type ClassTable = ReadonlyMap<string, { styles: readonly string[] }>;

const THICKEST_STROKE = 20;
/** A declaration ends at a comma that is not inside `rgb(…)`. */
const DECLARATION = /([\w-]{1,40})\s*:((?:[^,;()]|\([^()]*\))*)/g;

/** The declarations of these classes, in order, so that a later one wins. */
export const classStyles = (table: ClassTable, names: readonly string[]): string[] =>
  names.flatMap((name) => table.get(name)?.styles ?? []);

function fieldsOf(property: string, value: string): Partial<Style> | undefined {
  const number = parseFloat(value);
  const colourField = ({ fill: 'fill', stroke: 'stroke', color: 'ink' } as const)[property];
  if (typeof colourField === 'string') {
    const colour = parseColour(value);
    return colour === undefined ? undefined : { [colourField]: colour };
  }
  if (property === 'stroke-dasharray') return { dash: !(number > 0) ? 'solid' : number <= 2 ? 'dotted' : 'dashed' };
  if (property === 'font-weight') return { heading: value.startsWith('bold') || number >= 600 };
  if (property === 'text-align') return { align: value === 'left' ? 'start' : value === 'right' ? 'end' : 'center' };
  if (property === 'font-family' && /mono|courier/i.test(value)) return { font: 'mono' };
  if (Number.isNaN(number)) return undefined;
  if (property === 'stroke-width') return { strokeWidth: clamp(number, 0, THICKEST_STROKE) };
  if (property === 'opacity') return { opacity: clamp(value.endsWith('%') ? number / 100 : number, 0, 1) };
  if (property === 'rx' || property === 'ry') return { rounded: number > 0 };
  if (property !== 'font-size') return undefined;
  const pixels = number * (value.endsWith('em') ? 16 : value.endsWith('%') ? 0.16 : 1);
  return { fontSize: clamp(pixels, LIMITS.fontSize.min, LIMITS.fontSize.max) };
}

export function styleOf(declarations: readonly string[], skipped: Losses): Partial<Style> {
  const style: Partial<Style> = {};
  // A colour before a semicolon reads as an entity, and comes back from that with its # and its semicolon.
  const css = declarations.join(',').replace(/ﬂ°°?(\w+)¶ß/g, '#$1;');
  for (const [, property, value] of css.matchAll(DECLARATION)) {
    const fields = fieldsOf(property!.toLowerCase(), value!.replace('!important', '').trim());
    if (fields) Object.assign(style, fields);
    else skipped.add(`The style “${property}” was left out: a shape cannot show it`);
  }
  return style;
}

/** On a line, `fill` means nothing in Mermaid, and here it would paint the label's background. */
export function lineStyleOf(declarations: readonly string[], skipped: Losses): Partial<Style> {
  const { fill: _fill, ...style } = styleOf(declarations, skipped);
  return style;
}

interface Click {
  link?: string | undefined;
  tooltip?: string | undefined;
  /** It calls a function of the page that shows the diagram. */
  calls?: boolean | undefined;
}

/** What a shape keeps of a `click` statement. */
export function linkOf({ link: address, tooltip, calls }: Click, skipped: Losses): { link?: string } {
  if (tooltip) skipped.add('A tooltip was left out: shapes have none');
  if (calls) skipped.add('A click that calls a function was left out: shapes run no code');
  if (!address) return {};
  const link = literalText(address);
  if (urlSchema.safeParse(link).success) return { link };
  skipped.add('A link was left out: only http and https addresses are kept');
  return {};
}
