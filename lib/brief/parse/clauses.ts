/** Cuts lines into clauses, and notes what stood between each and the one before. */
import { continuesObjects, joinsTwoSteps, REMARK, withoutOrdinal, withThenFirst } from './english';
import { ARROW, COMMA, FULL_STOP, type Line } from './outline';
import type { Vocabulary } from './vocabulary';

type Joint = 'comma' | 'and' | 'then' | 'arrow' | 'semicolon' | 'finally' | 'stop';

export interface Clause {
  text: string;
  joint: Joint;
  /** Counts through the whole brief. */
  sentence: number;
  line: Line;
  /** The label of the arrow that leads here. */
  via?: string;
}

type Piece = Pick<Clause, 'text' | 'joint' | 'via'>;

const SEMICOLON = /[;；؛፤]| \| |· /u;
/** These part steps only where nothing else does: "a - b - c". */
const LAST_RESORTS = [/ [-–—/>] |(?<=[\p{L}\p{M}])[>＞|](?=\p{L})/u, / [+&~] /u, /(?<=\p{L})\/(?=\p{L})|・/u];
const KEYWORD_REACH = 40;
const MAY_BE_LOST = /^(?:[\s,:：¡]|\.(?!\p{L}))+|(?<![\s,.:：，、])[\s,.:：，、]+$/gu;

export const trimmed = (text: string): string => text.replace(MAY_BE_LOST, '');

function cut(pieces: readonly Piece[], separator: RegExp, joint: Joint): Piece[] {
  // A separator that captures puts its word at every odd place.
  const stride = new RegExp(`${separator.source}|`, separator.flags).exec('')!.length;
  return pieces.flatMap((piece) =>
    piece.text
      .split(separator)
      .filter((_, i) => i % stride === 0)
      .map((text, i) => ({ text: text.trim(), joint: i ? joint : piece.joint })),
  );
}

/** Puts a comma before "otherwise", so that it always opens a clause. */
function withBreakBeforeOtherwise(text: string, { otherwise }: Vocabulary): string {
  const isPronoun = (before: string): boolean =>
    /(?:(?:some|any|every|no)(?:one|body|thing|where)|unless \w+) $/i.test(before.slice(-24));
  return text
    .split(otherwise)
    .map((part, i, parts) => (i % 2 && !isPronoun(parts[i - 1]!) ? `;${part}` : part))
    .join('');
}

/** "a --label--> b" and "a -->|label| b". */
function withArrowLabelsRead(pieces: readonly Piece[]): Piece[] {
  const [BEFORE, AFTER] = [/ -{1,2} ?([^-]{1,40})$/, /^\|([^|]{1,40})\| ?/];
  const labelAfter = (i: number): RegExpExecArray | null =>
    pieces[i + 1]?.joint === 'arrow' && pieces[i]?.text.includes(' --') ? BEFORE.exec(pieces[i].text) : null;
  return pieces.map((piece, i) => {
    if (piece.joint !== 'arrow' && !labelAfter(i)) return piece;
    const via = AFTER.exec(piece.text)?.[1] ?? labelAfter(i - 1)?.[1];
    return { ...piece, text: piece.text.slice(0, labelAfter(i)?.index).replace(AFTER, ''), via };
  });
}

function withObjectsJoined(pieces: readonly Piece[]): Piece[] {
  const LONGEST_RUN = 8;
  const joined: Piece[] = [];
  for (let i = 0; i < pieces.length; i++) {
    const head = pieces[i]!;
    const following = pieces.slice(i + 1, i + LONGEST_RUN);
    const run = following.slice(0, following.findIndex(({ text }) => /(?:^| )and /.test(text)) + 1);
    const items = run.map(({ text }) => text);
    const joins = run.length > 0 && run.every(({ joint }) => joint === 'comma') && continuesObjects(head.text, items);
    joined.push(joins ? { ...head, text: [head.text, ...items].join(', ') } : head);
    if (joins) i += run.length;
  }
  return joined;
}

/** The "and" before the last item of a list stands for a comma. */
function withLastItemParted(pieces: Piece[], vocabulary: Vocabulary): Piece[] {
  const last = pieces.at(-1);
  if (last?.joint !== 'comma' || COMMA.test(last.text) || vocabulary.if.test(last.text)) return pieces;
  const [left, word, right, ...more] = last.text.split(vocabulary.and);
  if (!right || more.length || word === 'but' || vocabulary.back.test(left!) || !joinsTwoSteps(left!, right))
    return pieces;
  return [...pieces.slice(0, -1), { text: left!, joint: 'comma' }, { text: right, joint: 'and' }];
}

function piecesOf(sentence: string, line: Line, vocabulary: Vocabulary): Piece[] {
  const commaBeforeBranch = (mark: string, at: number, whole: string): string => {
    const after = whole.slice(at + mark.length, at + KEYWORD_REACH);
    const opensBranch = [vocabulary.if, vocabulary.otherwise].some((word) => after.search(word) === 0);
    const answers = [vocabulary.yes, vocabulary.no].some((word) => word.test(/^(\S+?) ?[:：]/u.exec(after)?.[1] ?? ''));
    return opensBranch || answers ? ', ' : mark;
  };
  const opened = withThenFirst(sentence.trim().replace(vocabulary.opener, '').trim()).replace(
    / [-–—/] /gu,
    commaBeforeBranch,
  );
  const text = withBreakBeforeOtherwise(opened, vocabulary);
  let pieces = cut([{ text, joint: 'stop' }], SEMICOLON, 'semicolon');
  pieces = cut(pieces, ARROW, 'arrow');
  pieces = cut(pieces, vocabulary.finally, 'finally');
  pieces = cut(pieces, vocabulary.then, 'then');
  const branches = [vocabulary.if, vocabulary.ifSuffix, vocabulary.otherwise, vocabulary.back].some((word) =>
    word.test(text),
  );
  if (!line.listed || branches) pieces = cut(pieces, COMMA, 'comma');

  const kept: Piece[] = [];
  let carried: Joint | null = null;
  for (const [i, piece] of withArrowLabelsRead(pieces).entries()) {
    const afterAnd = piece.text.replace(vocabulary.leadingAnd, '');
    const own = afterAnd !== piece.text && piece.joint === 'comma' ? 'and' : piece.joint;
    const joint: Joint = carried && (own === 'comma' || own === 'and') ? carried : own;
    const bare = `${afterAnd},`.replace(vocabulary.opener, '');
    // A lone "A" or "E" is a step, though some language has it for "and".
    const isLetter = /^\p{Lu}$/u.test(piece.text);
    const runsOn = (pieces[i + 1]?.joint ?? 'comma') !== 'comma';
    const text = isLetter
      ? piece.text
      : withoutOrdinal(runsOn ? withoutTrailingAnd(trimmed(bare), vocabulary) : trimmed(bare));
    const isStep = /[\p{L}\p{N}\p{Co}\p{Extended_Pictographic}]/u.test(text);
    if (isStep) kept.push({ ...piece, text, joint });
    carried = isStep ? null : joint;
  }
  return withLastItemParted(withObjectsJoined(kept), vocabulary);
}

/** "Pay and", left over from "pay and then ship". "Plan A" keeps its letter. */
export function withoutTrailingAnd(text: string, { trailingAnd }: Vocabulary): string {
  return trimmed(text.replace(trailingAnd, (word) => (word === word.toLowerCase() ? '' : word)));
}

export function clausesOf(lines: readonly Line[], vocabulary: Vocabulary): { clauses: Clause[]; remarks: string[] } {
  const clauses: Clause[] = [];
  const remarks: string[] = [];
  let sentence = 0;
  for (const line of lines) {
    for (const text of line.text.split(FULL_STOP)) {
      sentence++;
      if (!line.listed && clauses.length > 1 && REMARK.test(text.trim())) remarks.push(text.trim());
      else for (const piece of piecesOf(text, line, vocabulary)) clauses.push({ ...piece, sentence, line });
    }
  }
  const only = clauses.length === 1 && !clauses[0]!.line.listed ? clauses[0]! : null;
  const parts =
    only &&
    [...LAST_RESORTS, vocabulary.and].map((mark) => cut([only], mark, 'comma')).find(({ length }) => length > 2);
  return { clauses: only && parts ? parts.map((part) => ({ ...only, ...part })) : clauses, remarks };
}
