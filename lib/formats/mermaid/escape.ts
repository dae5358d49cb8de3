/** A person's words inside Mermaid's double quotes, where they must never be read as syntax, HTML or Markdown. */

const NAMED: Record<string, string> = { '"': '#quot;', '&': '#amp;', '<': '#lt;', '>': '#gt;' };

const SPECIAL = new RegExp(
  [
    // HTML, entities, Markdown and escapes, and the mark that Mermaid uses for entities while it parses.
    String.raw`["&<>#*\\\x60¶\u00a0\u2028\u2029\p{Cc}]`,
    String.raw`(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])`,
    // Comments and directives, maths, icons.
    String.raw`%(?=%)|\$(?=\$)|:(?=fa-)`,
    // White space that HTML would drop, and any after "direction", which Mermaid finds even inside quotes.
    String.raw`^\s|\s$|(?<=\s)\s|(?<=direction)\s`,
  ].join('|'),
  'gu',
);

const entityOf = (character: string): string => NAMED[character] ?? `#${character.codePointAt(0)};`;

/** Mermaid drops the last semicolon of a line that holds "style", then a colon, then a # in the same word. */
const withSafeColons = (text: string): string =>
  text.replace(/\S+/g, (word) => (word.includes('#') ? word.replaceAll(':', entityOf(':')) : word));

export function quoted(text: string, heading = false): string {
  const lines = text.split(/\r\n?|\n/).map((line) => line.replace(SPECIAL, entityOf));
  if (heading && lines[0]) lines[0] = `<b>${lines[0]}</b>`;
  // Empty quotes are a syntax error.
  return `"${withSafeColons(lines.join('<br>')) || ' '}"`;
}

/** An address inside double quotes. */
export const quotedLink = (link: string): string =>
  `"${link.replace(/["\s]|(?<=#\w+);|%(?=%)/g, (character) => encodeURIComponent(character))}"`;
