/** Text as it is written, whatever Markdown would make of it. */
export const plain = (text: string): string => text.replace(/[\\*<]/g, '\\$&').replaceAll('\n', ' ');

export const code = (text: unknown): string => `\`${text}\``;

const row = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

export const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => '---'), ...rows].map(row).join('\n');
