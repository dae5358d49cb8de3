/** Mermaid labels are a mix of HTML, Markdown and entities. A shape's text is plain. */
import { decodeHTMLStrict } from 'entities/decode';
import { shorten } from '../../board/naming';
import { Refused } from '../../board/refusal';
import { LIMITS } from '../../limits';

/** Only tags that format are dropped, so that `List<String>` stays. */
const INLINE_TAG =
  /<\/?(?:a|b|big|center|code|del|em|font|i|img|ins|kbd|mark|ol|pre|s|small|span|strike|strong|sub|sup|table|tbody|td|th|tt|u|ul)(?:\s[^<>]*)?\/?>/g;
const SHOUTED_TAG = /<(B|I|U|EM|STRONG|SMALL)>([^<]*)<\/\1>/g;
const BREAK = /<\/?(?:br|hr)\s*\/?>|<\/(?:p|div|li|tr|h[1-6])>|\\n/gi;
const BLOCK_TAG = /<(?:p|div|li|tr|h[1-6])(?:\s[^<>]*)?>/g;
const ICON = /\bfa[bklrs]?:fa-[\w-]+/g;
const STRONG = /\*\*(?=\S)([^*]+)\*\*/g;
const EMPHASIS = /(?<![\p{L}\p{N}*_])(\*|__?)(?=[^\s*_])([^*_\n]+)(?<=\S)\1(?![\p{L}\p{N}])/gu;
/** pele hands `#quot;` and `#35;` over in Mermaid's own placeholder spelling. */
const ENTITY = /&?ﬂ°°?(\w+)¶ß|&#?\w+;/g;
const BOLD_FIRST_LINE = /^\s*(?:<(b|strong)>[^<\n]+<\/\1>|\*\*[^*<\n]+\*\*)[ \t]*(?:$|\n|<br|\\n)/i;

function decodeEntity(written: string, name: string | undefined): string {
  if (name === undefined) return decodeHTMLStrict(written);
  const entity = /^(\d+|x[\da-f]+)$/i.test(name) ? `&#${name};` : `&${name};`;
  const decoded = decodeHTMLStrict(entity);
  return decoded === entity ? `${written.startsWith('&') ? '&' : ''}#${name};` : decoded;
}

export function checkedLength(text: string): string {
  if (text.length <= LIMITS.textLength) return text;
  const message = `The label “${shorten(text, 30)}” is longer than the limit of ${LIMITS.textLength} characters.`;
  throw new Refused('TOO_LARGE', message, 'Shorten it.');
}

/** For code, such as a class's members, where angle brackets and stars mean themselves. */
export const literalText = (label: string): string => label.replace(ENTITY, decodeEntity);

export function plainText(label: string | undefined, markdown = false): string {
  const marked = (label ?? '')
    .replace(BREAK, '\n')
    .replace(BLOCK_TAG, '')
    .replace(SHOUTED_TAG, '$2')
    .replace(INLINE_TAG, '')
    .replace(ICON, '')
    .replace(STRONG, '$1');
  const lines = (markdown ? marked.replace(EMPHASIS, '$2') : marked).split('\n');
  // Entities come last: what they spell is text, never markup.
  const tidy = lines.map((line) => line.replace(/[ \t]+/g, ' ').trim()).join('\n');
  return checkedLength(literalText(tidy.trim()));
}

/** A shape can set its first line in bold, and nothing else. */
export const startsBold = (label: string | undefined): boolean => BOLD_FIRST_LINE.test(label ?? '');

export const hasIcon = (label: string | undefined): boolean => (label ?? '').search(ICON) >= 0;
