/** The first cut of a brief: its title, headings, lines and list items. */
import { QUESTION } from '../../layout/connections';
import { NAMES_A_FLOW, namesAnActivity, opensWithVerb, PURPOSE, REQUEST, withRelativeActionsParted } from './english';
import type { Shield } from './shield';
import type { Vocabulary } from './vocabulary';

export interface Line {
  text: string;
  indent: number;
  /** A list item, whose commas part no steps. */
  listed: boolean;
  number: number | null;
  section: string | null;
}

export const ARROW = /<?[-–—=]{1,4}>{1,2}|[→⇒⟶⟹➔➜➝➞➡⇨►▶⮕←⬅↓⬇⇾⇢↦➤➢👉]\ufe0f?|(?<= )(?:>>?|»|›)(?= [^\d$€£])/u;
export const COMMA = /[,，、،､፣၊]/u;
export const FULL_STOP =
  /(?:(?<![.!…])[.!…]+|(?<=\?))(?= |$)|[。！．।॥۔։።။។]+|(?<=[？؟])|(?<=\p{Ll}{3})\.(?=\p{Lu}\p{Ll}{2})/u;
export const COLON = /[:：]/u;
export const DASH = / [-–—] /u;

const BULLET = /^(?:[-*+–—](?: |(?=\p{L}))|[•◦▪▫‣●○■□·・✓✔☐☑✅] ?)(?:\[[ xX]?\] ?)?|^\[[ xX]?\] ?/u;
const LETTERED =
  /^(?:\(?[a-z]\)|[a-z]\.|\(?[ivx]{1,4}[.)]) |^[一二三四五六七八九十]{1,3}[、.．] ?|^第[一二三四五六七八九十\d]{1,3}步[:：，、]? ?/iu;
const HEADING = /^#{1,6} /;
/** Over a list, such a line is a heading even with no colon. */
const STAGE = /^(?:phase|stage|part|day|week|sprint) (?:\d+|[ivx]+|[a-e])\b/i;
const GENERIC_HEADING = /^(?:the )?steps(?: are)?$/i;

function numberPattern(brief: string, { stepWord }: Vocabulary): string {
  const digits = String.raw`(\p{Nd}{1,4})(?:\.\d{1,2})*`;
  const spelled = String.raw`${stepWord} ?${digits}(?: ?[:：.\)]| [\-–—] )(?!\s*(?:${stepWord} ?\d|$))`;
  // "Step 1." numbers what follows only in a brief that goes on to a step 2. Otherwise it is a name.
  const values = [...brief.matchAll(new RegExp(spelled, 'giu'))].map(valueOf);
  const marks = [
    ...(values.includes(1) && values.includes(2) ? [spelled] : []),
    String.raw`[\(（]?${digits}(?:[\)）、．]|\.(?!\d)| [\-–—] |: )`,
    String.raw`([①-⑳])`,
    String.raw`(\d)\ufe0f?\u20e3`,
  ];
  return `(?:${marks.join('|')}) ?`;
}

function valueOf(mark: RegExpMatchArray): number {
  const digits = mark.slice(1).find(Boolean)!.normalize('NFKC');
  // In the scripts that have digits of their own, zero sits at a code point that ends in 0 or 6.
  const digitOf = (digit: string): number =>
    (digit.charCodeAt(0) - (digit >= '\u0966' && digit < '\u0e00' ? 6 : 0)) % 16;
  return [...digits].reduce((value, digit) => 10 * value + digitOf(digit), 0);
}

/** "1) a 2) b" on one line becomes two lines. */
function breakInlineList(line: string, numbers: string): string[] {
  const starts: number[] = [];
  for (const mark of line.matchAll(new RegExp(String.raw`(?<=^|[\s,;:，；：。、]|(?=[①-⑳]))${numbers}`, 'giu'))) {
    const before = line.slice(Math.max(0, mark.index - 4), mark.index);
    // A sentence can end in a number, as "Do task 1." does.
    const endsSentence = starts.length === 0 && /^\d+ ?[.:\-–—]/.test(mark[0]) && /[\p{L},] $/u.test(before);
    const isMention = endsSentence || /\bto $/i.test(before);
    if (valueOf(mark) === starts.length + 1 && !isMention) starts.push(mark.index);
  }
  if (starts.length > 1) return [0, ...starts].map((start, i) => line.slice(start, starts[i]));
  if (/\ba\) /i.test(line) && /\bb\) /i.test(line)) return line.split(/(?<!\([^()]{0,200}) (?=\(?[a-z]\) )/i);
  return line.split(/(?<=\S) (?=[•●▪] )/u);
}

/** "Step one: …" counts as "Step 1: …" does. */
function withStepsInDigits(brief: string): string {
  const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
  if (!/\bstep one ?[:.)–—-]/i.test(brief) || !/\bstep two\b/i.test(brief)) return brief;
  return brief.replace(/(?<=\bstep )[a-z]+/gi, (word) => String(NUMBERS.indexOf(word.toLowerCase()) + 1 || word));
}

/** Lines that open with 1, 2, 3 are numbered, where "2 eggs" alone is not. */
function withBareNumbersMarked(lines: string[]): string[] {
  const BARE = /^\d+(?=[ \t]+\p{L})/u;
  const numbers = lines.flatMap((line) => BARE.exec(line) ?? []);
  const counts = numbers.length > 1 && numbers.every((number, i) => Number(number) === i + 1);
  return counts ? lines.map((line) => line.replace(BARE, '$&.')) : lines;
}

function readLines(brief: string, vocabulary: Vocabulary, shield: Shield): (Line & { heading: boolean })[] {
  const numbers = numberPattern(brief, vocabulary);
  const numbered = new RegExp(`^${numbers}`, 'iu');
  // A bracket that holds a branch is part of the flow, not an aside.
  const openBranch = (whole: string, inner: string): string =>
    [vocabulary.if, vocabulary.otherwise].some((word) => inner.search(word) === 0 && /[,，]| \S+ \S+ /.test(inner)) ||
    vocabulary.back.test(inner)
      ? `, ${inner};`
      : whole;
  return withBareNumbersMarked(brief.split(/\r\n?|[\n\u2028\u2029]/))
    .flatMap((line) => (/[1１①١१•●▪]|a\)/iu.test(line) ? breakInlineList(line, numbers) : line))
    .map((raw) => {
      const typed = raw
        .trim()
        .replace(/\s+/g, ' ')
        .replace(/\*\*(.{1,200}?)\*\*/g, '$1');
      const number = numbered.exec(typed);
      const marker = number?.[0] ?? (BULLET.exec(typed) ?? LETTERED.exec(typed))?.[0];
      const text = typed
        .slice(marker?.length)
        .replace(HEADING, '')
        .replace(/(?<=^|[,;.>→] )\((if [^()]{1,200})\) (?=\p{L})/giu, '$1, ')
        .replace(/(?<=[>→] ?)[([](yes|no)[)\]] (?=\p{L})/giu, '$1: ')
        .replace(/ ?[(（]([^()（）]{1,200})[)）]/g, openBranch);
      return {
        text: shield.hide(marker === undefined ? withRelativeActionsParted(text) : text).trim(),
        indent: /^\s*/.exec(raw)![0].replaceAll('\t', '    ').length,
        listed: marker !== undefined,
        number: number && valueOf(number),
        section: null,
        heading: HEADING.test(typed),
      };
    })
    .filter(({ text }) => /[^\p{P}\s=]/u.test(text));
}

/** An indented line with no mark of its own continues the list item above it. */
function withWrappedItemsJoined<L extends Line>(lines: readonly L[], vocabulary: Vocabulary): L[] {
  const joined: L[] = [];
  for (const line of lines) {
    const item = joined.at(-1);
    const branches = (text: string): boolean =>
      [vocabulary.if, vocabulary.otherwise, /[:：?？]$/].some((word) => word.test(text));
    if (item?.listed && !line.listed && line.indent > item.indent && !branches(item.text) && !branches(line.text))
      item.text += ` ${line.text}`;
    else joined.push({ ...line });
  }
  return joined;
}

/** Sets aside sentences such as "Goal: fewer returns", unless the steps are in them. */
function withoutPurposes<L extends Line>(
  all: L[],
  isChain: (text: string) => boolean,
): [lines: L[], purposes: string[]] {
  const purposes: string[] = [];
  const lines = all.flatMap((line) => {
    let { text } = line;
    while (!line.listed && PURPOSE.test(text)) {
      const [sentence = ''] = text.split(FULL_STOP, 1);
      if (isChain(sentence)) break;
      purposes.push(sentence);
      text = text.slice(sentence.length).replace(FULL_STOP, '').trim();
    }
    return text ? { ...line, text } : [];
  });
  return lines.length ? [lines, purposes] : [all, []];
}

export function outlineOf(
  brief: string,
  vocabulary: Vocabulary,
  shield: Shield,
): { title: string | null; lines: Line[]; purposes: string[] } {
  const isChain = (text: string): boolean => ARROW.test(text) || vocabulary.then.test(text);
  const written = withWrappedItemsJoined(readLines(withStepsInDigits(brief), vocabulary, shield), vocabulary);
  const [all, purposes] = withoutPurposes(written, isChain);
  const holdsSteps = (text: string): boolean => isChain(text) || COMMA.test(text) || /[;；]/.test(text);
  const canName = (text: string): boolean =>
    !isChain(text) &&
    text.split(COMMA).length <= 2 &&
    !(COMMA.test(text) && text.split(COMMA).some(opensWithVerb)) &&
    ![vocabulary.if, vocabulary.otherwise].some((word) =>
      text.split(/[,.] /).some((part) => part.search(word) === 0),
    ) &&
    ![vocabulary.yes, vocabulary.no, /[?？] ./].some((word) => word.test(text));
  const isStageName = (text: string): boolean => STAGE.test(text) && canName(text);
  const cutAtColon = ({ text, listed }: Line): [name: string, rest: string] | null => {
    const [head, tail, ...more] = text.split(DASH);
    const isDashed = tail && !more.length && !COLON.test(text) && !holdsSteps(head!) && holdsSteps(tail);
    const at = isDashed ? head!.length + 1 : text.search(COLON);
    return at > 0 && !listed && canName(text.slice(0, at))
      ? [text.slice(0, at).trim(), text.slice(at + 1).trim()]
      : null;
  };
  const namedLines = all.filter((line) => cutAtColon(line)?.[1]).length;

  let title: string | null = null;
  let section: string | null = null;
  const lines: Line[] = [];
  all.forEach((line, i) => {
    const next = all[i + 1];
    let [name, rest]: [string | null, string] = [null, line.text];
    const cut = cutAtColon(line);
    const opensList = i === 0 && next && !line.listed && !QUESTION.test(line.text) && canName(line.text);
    const isStage = !line.listed && next?.listed && isStageName(line.text);
    if (isStage) [name, rest] = [line.text.replace(/[:：]$/, ''), ''];
    else if (line.heading) [name, rest] = cut ?? [line.text, ''];
    else if (cut && (!cut[1] || holdsSteps(cut[1]) || (i === 0 && namedLines === 1))) [name, rest] = cut;
    else if (
      opensList &&
      !cut &&
      (next.listed ||
        (isStageName(next.text) && all[2]?.listed) ||
        (!holdsSteps(line.text) && (all.length === 2 || namesAnActivity(line.text)) && isList(next.text)))
    )
      [name, rest] = [line.text, ''];
    if (name !== null && !GENERIC_HEADING.test(name)) {
      const hasPeers = rest
        ? namedLines > 1
        : !line.heading && all.some((other, k) => k > i + 1 && cutAtColon(other)?.[1] === '');
      if (i === 0 && !hasPeers && !isStage) title = name;
      else section = name;
    }
    if (rest) lines.push({ ...line, text: rest, section });
  });
  return { ...(title === null ? withFirstSentenceAsTitle(lines, isList) : { title: nameIn(title), lines }), purposes };

  function isList(text: string): boolean {
    return holdsSteps(text) && [ARROW, vocabulary.then, vocabulary.if].every((word) => text.search(word) !== 0);
  }
}

function nameIn(title: string): string {
  const sentence = title.replace(
    /[.。] ?(?:(?:the )?steps(?: are)?)?$| (?:is|are|goes|works) (?:as follows|like this|(?:\w+ )?(?:simple|easy|straightforward))$/i,
    '',
  );
  return (
    REQUEST.exec(sentence)?.slice(1).find(Boolean) ??
    sentence.replace(/^(?:here|these) are the steps (?:for|of|in) /i, '')
  );
}

function withFirstSentenceAsTitle(
  lines: Line[],
  isList: (text: string) => boolean,
): { title: string | null; lines: Line[] } {
  const [first, ...others] = lines;
  const [sentence = '', next = ''] = first?.text.split(FULL_STOP) ?? [];
  const isTitle =
    REQUEST.test(sentence) || NAMES_A_FLOW.test(sentence) || (namesAnActivity(sentence) && isList(next.trim()));
  if (!first || first.listed || COMMA.test(sentence) || !isTitle) return { title: null, lines };
  return { title: nameIn(sentence), lines: [{ ...first, text: first.text.slice(sentence.length + 1) }, ...others] };
}
