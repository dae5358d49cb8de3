import type { Scene } from '../../board/scene';
import { shapeOf } from '../../shapes/table';
import { lengthText, usualDistance } from '../quantities';
import type { RuleSpec } from '../rule';
import type { Selector } from '../selector';
import { readArea } from './area';
import { patterns } from './grammar';
import { Nouns, readColours, readRegion, readWall } from './nouns';
import { readCount, readLength, readShare, withUnits } from './numbers';
import type { Slots } from './pattern';
import { wordingsOf } from './wordings';

export const LONGEST_SENTENCE = 400;

export type Reading =
  /** `assumed` says what was filled in where the sentence gave no number. */
  { spec: RuleSpec; assumed: string | null } | { problem: string };

type SlotReaders = { [Name in keyof Slots]: (text: string) => Slots[Name] | undefined };

function slotReaders(scene: Scene, nouns: Nouns, reworded?: RuleSpec): SlotReaders {
  // A rule is measured from kinds and one element at most.
  const anchor = (text: string): Selector | undefined => {
    const read = nouns.read(text) ?? nouns.read(text.replace(/^the (?:nearest|closest) /, ''));
    return read && read.ids.length <= 1 ? read : undefined;
  };
  return {
    subject: (text) => nouns.read(text),
    anchor,
    frame(text) {
      const read = anchor(text);
      const [element] = read?.kinds.length === 0 ? scene.elementsOf(read.ids) : [];
      return element && shapeOf(element).container ? read : undefined;
    },
    wall: (text) => readWall(text, scene),
    length: (text) => readLength(text, scene),
    count: readCount,
    share: readShare,
    region: (text) => readArea(text, scene, reworded) ?? readRegion(text, scene),
    colours: readColours,
  };
}

/** Every way to match `parts`, which alternate between fixed words and slot names, to the whole of `text`. */
function* matches(
  parts: readonly string[],
  text: string,
  read: (slot: keyof Slots, text: string) => unknown,
  fits: (words: string, text: string) => boolean,
): Generator<Partial<Slots>> {
  const [words = '', slot, ...rest] = parts;
  if (!slot) {
    if (fits(words, text)) yield {};
    return;
  }
  const starts = [0, ...[...text.matchAll(/ /g)].map(({ index }) => index + 1)];
  for (const start of starts.filter((at) => fits(words, text.slice(0, at)))) {
    const after = text.slice(start);
    for (const { index: end } of after.matchAll(/ |'s |$/g)) {
      const value = end > 0 ? read(slot as keyof Slots, after.slice(0, end)) : undefined;
      if (value === undefined) continue;
      for (const others of matches(rest, after.slice(end), read, fits)) yield { ...others, [slot]: value };
    }
  }
}

function remembered<Value>(compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key) as Value;
}

/**
 * The rule that a sentence states, or why it cannot be read. It never settles for a rule that is merely close.
 * If it rewords a rule, that rule's kind wins among faithful readings, and its area can be named.
 */
export function readSentence(sentence: string, scene: Scene, reworded?: RuleSpec): Reading {
  if (sentence.length > LONGEST_SENTENCE) return { problem: `A rule is at most ${LONGEST_SENTENCE} characters long.` };
  const nouns = new Nouns(scene, reworded);
  const readers = slotReaders(scene, nouns, reworded);
  const readerOf = remembered((slot) => remembered<unknown>(readers[slot as keyof Slots]));
  const expressionOf = remembered((words) => new RegExp(`^(?:${words})$`));
  const read = (slot: string, words: string): unknown => readerOf(slot)(words);
  const fits = (words: string, part: string): boolean => expressionOf(words).test(part);

  const known = patterns();
  const attempts = wordingsOf(sentence).flatMap((wording) => {
    const text = withUnits(wording, scene);
    return known.map(([pattern, build]) => ({ text, pattern, build }));
  });

  let first: Reading | undefined;
  for (const { text, pattern, build } of attempts) {
    for (const slots of matches(pattern.split(/\{(\w+)\}/), text, read, fits)) {
      let assumed: string | null = null;
      const spec = build(slots as Slots, {
        scene,
        note: (reading) => (assumed = reading),
        assume(closeness) {
          const distance = usualDistance(closeness, scene);
          assumed = `The sentence gives no distance, so ${lengthText(distance, scene)} is taken.`;
          return distance;
        },
      });
      // The rule is met by the nearest anchor, so it cannot say "near the stage and the bar".
      if (spec?.kind === 'keep_near' && nouns.meansEach(slots.anchor)) continue;
      if (spec && (!reworded || spec.kind === reworded.kind)) return { spec, assumed };
      if (spec) first ??= { spec, assumed };
    }
  }
  if (first) return first;
  if (nouns.ambiguous) return { problem: `Several elements are called “${nouns.ambiguous}”. Name one by its id.` };
  const examples = scene.header.floor
    ? '“No bars within 4 m of an exit” or “Keep booths in the north”'
    : '“Keep Cart left of Payment” or “Never connect Client to Database”';
  return { problem: `This could not be read as one rule about what is on the board. Try a sentence like ${examples}.` };
}
