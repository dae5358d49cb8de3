/** Puts a person's text into Markdown so that it stays text. */

/** Escapes only what could become markup, so that the source still reads well. */
function escapeLine(line: string): string {
  return line
    .trim()
    .replace(/&(?=#?\w+;)/g, '&amp;')
    .replaceAll('<', '&lt;')
    .replace(
      /[\\`*[\]|~$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|:(?=\/\/)|(?<=www)\.|(?<=\w)@(?=\w)|(?<=\s)#(?=#*$)/giu,
      '\\$&',
    )
    .replace(/^[#>+=:-]/, '\\$&')
    .replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2');
}

export const inline = (text: string): string => escapeLine(text.replace(/\s+/g, ' '));

/** Keeps the line breaks and paragraphs of a longer text. */
export function block(text: string): string {
  const paragraphs = text.trim().split(/(?:\r\n?|\n)\s*(?:\r\n?|\n)/);
  return paragraphs
    .map((paragraph) =>
      paragraph
        .split(/\r\n?|\n/)
        .map(escapeLine)
        .join('  \n'),
    )
    .join('\n\n');
}

const addressOf = (url: string): string =>
  url.replace(/[\s<>()\\]/g, (mark) => (/[()]/.test(mark) ? `\\${mark}` : encodeURIComponent(mark)));

/** `text` is already escaped. */
export const linked = (text: string, url: string | null | undefined): string =>
  url ? `[${text}](${addressOf(url)})` : text;
