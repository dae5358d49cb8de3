/** Mermaid labels are a mix of HTML, Markdown and entities. A shape's text is plain. */
import { decodeHTMLStrict } from 'entities/decode';
import { shorten } from '../../board/naming';
import { Refused } from '../../board/refusal';
import { LIMITS } from '../../limits';
import type { Losses } from '../losses';

export const PICTURE_LEFT_OUT = 'An icon or image was left out: a label holds only text';

const TAG = /<\/?([a-z][a-z\d]*)(\s[^<>]*)?\/?>/gi;
/** Stands for the edge of a block. Several in a row make one line break. */
const EDGE = '\r';
/** What each formatting tag leaves behind. Any other stays, so that `List<String>` does. */
const TAGS = new Map(
  Object.entries({
    'br hr': '\n',
    'blockquote div h1 h2 h3 h4 h5 h6 li ol p pre table tr ul': EDGE,
    'td th': ' ',
    'a abbr b big center code del em font i img ins kbd mark s small span strike strong sub sup tbody thead tt u': '',
  }).flatMap(([names, rest]) => names.split(' ').map((name) => [name, rest] as const)),
);
const ICON = /\bfa[bklrs]?:fa-[\w-]+/g;
const PICTURE = /\bfa[bklrs]?:fa-|<img\s|<i\s+class=/gi;
const ANCHOR = /<a\s+href=/gi;
const STRONG = /\*\*(?=\S)([^*]+)\*\*/g;
const EMPHASIS = /(?<![\p{L}\p{N}*_])(\*|__?|~~)(?=[^\s*_~])([^*_~\n]+)(?<=\S)\1(?![\p{L}\p{N}])/gu;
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

/** A name with capitals, as in `Vec<U>`, is a tag only if it is closed, has attributes or breaks the line. */
function withoutTags(label: string): string {
  const closed = new Set(label.toLowerCase().match(/(?<=<\/)\w+/g));
  return label.replace(TAG, (tag, written: string, attributes = '') => {
    const name = written.toLowerCase();
    const rest = TAGS.get(name);
    const isHtml = name === written || closed.has(name) || attributes.includes('=') || rest === '\n';
    return rest !== undefined && isHtml ? rest : tag;
  });
}

export function plainText(label = '', markdown = false): string {
  const marked = withoutTags(label)
    .replace(/\s+/g, (gap) => (gap.includes(EDGE) ? '\n' : gap))
    .replaceAll('\\n', '\n')
    .replace(ICON, '')
    .replace(STRONG, '$1');
  const lines = (markdown ? marked.replace(EMPHASIS, '$2') : marked).split('\n');
  // Entities come last: what they spell is text, never markup.
  const tidy = lines.map((line) => line.replace(/[ \t]+/g, ' ').trim()).join('\n');
  return checkedLength(literalText(tidy.trim()));
}

/** Mermaid writes `List<int>` as `List~int~`. A tilde that starts a member is its visibility. */
export const withGenerics = (code: string): string =>
  code.replace(/(?<!^)~/g, (_tilde, at: number) => (/[\p{L}_?]/u.test(code.charAt(at + 1)) ? '<' : '>'));

/** A shape can set its first line in bold, and nothing else. */
export const startsBold = (label: string | undefined): boolean => BOLD_FIRST_LINE.test(label ?? '');

/** Reports what `plainText` drops from any label of a diagram. */
export function reportMarkup(diagram: string, skipped: Losses): void {
  const statements = diagram.replace(/^[ \t]*%%.*/gm, '');
  statements.match(PICTURE)?.forEach(() => skipped.add(PICTURE_LEFT_OUT));
  statements.match(ANCHOR)?.forEach(() => skipped.add('A link inside a label was left out: only its words are kept'));
}
