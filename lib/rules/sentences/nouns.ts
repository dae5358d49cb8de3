/** The things that a sentence can name. A phrase is read whole or not at all: one unknown word leaves it unread. */
import { nameOf } from '../../board/naming';
import type { Element, Kind } from '../../board/records';
import type { Scene } from '../../board/scene';
import { TABLE_KINDS } from '../../floor/catalogue';
import { centreOf, containsPoint } from '../../geometry/box';
import { TONES, type Tone } from '../../render/colours';
import { parseColour } from '../../render/css-colour';
import { WALL_NAMES, type WallName } from '../kinds/walls';
import { regionNamed, type Zone } from '../regions';
import type { RuleSpec } from '../rule';
import { isEverything, labelOf, namesIn, selector, selectorsOf, type Selector } from '../selector';
import { readCount } from './numbers';

/** Sentences and labels pass through this alike, so they compare as plain strings. */
export function normalised(text: string): string {
  return text
    .toLowerCase()
    .replace(/[’‘]/g, "'")
    .replace(/[“”«»]/g, '"')
    .replace(/(?<=[\p{L}\p{N}])-(?=\p{L})/gu, ' ')
    .replace(/,(?!\d)|(?<!\d),/g, ' , ')
    .replace(/\s+/g, ' ')
    .trim();
}

const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`);
const nouns = (entries: [string, readonly Kind[]][]): [RegExp, readonly Kind[]][] =>
  entries.map(([pattern, kinds]) => [whole(pattern), kinds]);

const FLOOR_NOUNS = nouns([
  ['(?:round|circular|banquet) tables?|rounds', ['round_table']],
  ['(?:standing|rect|rectangular|rectangle|long|trestle) tables?|trestles?', ['rect_table']],
  ['tables?|seats?|seating|(?:seated )?guests?|people|any(?:one|body)', TABLE_KINDS],
  ['booths?|(?:exhibitor|exhibition) (?:booths?|stands?)|exhibitors?|sponsors?|stands?|stalls?', ['booth']],
  ['(?:drinks )?bars?|drinks', ['bar']],
  ['stages?|stage area|platforms?|band', ['stage']],
  ['(?:fire |emergency )?(?:exits?|(?:exit )?doors?|doorways?)|entrances?', ['exit']],
  ['walkways?|aisles?|corridors?', ['walkway']],
  ['obstacles?', ['obstacle']],
]);
const DIAGRAM_NOUNS = nouns([
  ['rectangles?|box(?:es)?', ['rectangle']],
  ['ellipses?|circles?|ovals?', ['ellipse']],
  ['diamonds?|decisions?', ['diamond']],
  ['shapes?|nodes?|steps?', ['rectangle', 'ellipse', 'diamond']],
  ['stick(?:y|ies)|(?:sticky )?notes?', ['sticky']],
  ['text elements?', ['text']],
  ['frames?|groups?', ['frame']],
  ['arrows?|connectors?', ['arrow']],
  ['lines?', ['line']],
  ['images?|pictures?', ['image']],
  ['clips?', ['clip']],
]);

const EVERYTHING = whole(
  'everything(?: else)?|anything(?: else)?|things|furniture|(?:other )?(?:elements?|objects?|items?)',
);
const DETERMINER = /^(?:(?:all|any|each|every|either|both)(?: of)? )?(?:(?:the|an?) )?/;
/** Never inside quotation marks. */
const LIST_BREAK = /(?: , (?:(?:and|or) )?| (?:and|or|nor|&) )(?=(?:[^"]*"[^"]*")*[^"]*$)/;
const EACH = /^(?:all|each|every|both) /;
const COMPASS = /^(north|south|top|bottom|upper|lower)?(?:ern)? ?(east|west|left|right|centre|center|middle)?(?:ern)?$/;
const COMPASS_WORDS: Record<string, string> = {
  ...{ top: 'north', upper: 'north', bottom: 'south', lower: 'south' },
  ...{ left: 'west', right: 'east', center: 'centre', middle: 'centre' },
};

/** A part of the room, such as "the north-east corner" or "the southern half of the hall". */
export function readRegion(text: string, { header: { floor } }: Scene): Zone | undefined {
  const [, where = '', part] =
    /^(?:the )?(.+?)(?: (corner|side|end|part|area|section|zone|third|half))?(?: of the (?:room|hall|floor|venue))?$/.exec(
      text,
    ) ?? [];
  const words = COMPASS.exec(where)?.slice(1).filter(Boolean) ?? where.split(' ');
  const name = [...words.map((word) => COMPASS_WORDS[word] ?? word), ...(part === 'half' ? [part] : [])].join(' ');
  const isCorner = /^(north|south) (east|west)$/.test(name);
  if (!floor || (part === 'corner' && !isCorner)) return undefined;
  return regionNamed(isCorner ? name.replace(' ', '-') : name, floor);
}

/** One of the room's four walls, or any of them. */
export function readWall(text: string, { header: { floor } }: Scene): WallName | undefined {
  const found = floor && /^(?:(\w+?)(?:ern)? )?walls?(?: of the (?:room|hall))?$/.exec(text.replace(DETERMINER, ''));
  if (!found) return undefined;
  const [, where = 'any'] = found;
  return WALL_NAMES.find((name) => name === (COMPASS_WORDS[where] ?? where));
}

/** A tone's name stands for the tone as well as for the CSS colour. */
export function readColours(text: string): string[] | undefined {
  const words = text.replace(/(?<=#[\da-f]{6}) \(\w+ (?:line|fill)\)/g, '').split(LIST_BREAK);
  const colours = words.map((word) => {
    const toneName = /^gr[ae]y$/.test(word) ? 'neutral' : word;
    const tone = Object.hasOwn(TONES, toneName) ? Object.values(TONES[toneName as Tone]) : [];
    const exact = parseColour(word.replaceAll(' ', ''));
    return [...(exact ? [exact] : []), ...tone];
  });
  return colours.every((each) => each.length > 0) ? [...new Set(colours.flat())] : undefined;
}

/** "table three" as "table 3". */
const inDigits = (name: string): string => name.replace(/(?<= )[a-z]+$/, (word) => String(readCount(word) ?? word));

/** Nothing if two labels are among them, as a rule holds one. */
function united(parts: readonly Selector[]): Selector | undefined {
  const [label = null, otherLabel] = new Set(parts.flatMap((part) => part.label ?? []));
  const [kinds, ids] = [parts.flatMap((part) => part.kinds), parts.flatMap((part) => part.ids)];
  return otherLabel ? undefined : { kinds: [...new Set(kinds)], ids: [...new Set(ids)], label };
}

export class Nouns {
  /** A name that the sentence used and several elements bear. */
  ambiguous: string | null = null;
  private readonly named = new Map<string, Element[]>();
  private readonly ids = new Map<string, Element>();
  /** What a reworded rule's own names stand for, though they be cut short, shared with others, or "3 more". */
  private readonly quoted = new Map<string, Selector[]>();
  private readonly takenOneByOne = new Set<Selector | undefined>();

  constructor(
    private readonly scene: Scene,
    reworded?: RuleSpec,
  ) {
    for (const side of reworded ? Object.values(selectorsOf(reworded)) : [])
      for (const [name, named] of namesIn(side, scene))
        this.quoted.set(normalised(name), [...(this.quoted.get(normalised(name)) ?? []), named]);
    for (const element of scene.elements()) {
      this.ids.set(element.id.toLowerCase(), element);
      const name = normalised(labelOf(element));
      if (!name) continue;
      const shown = nameOf(element).slice(1, -1);
      for (const each of new Set([name, shown.endsWith('…') ? normalised(shown) : name])) {
        if (this.named.has(each)) this.named.get(each)!.push(element);
        else this.named.set(each, [element]);
      }
    }
  }

  /** One thing, or a list of them. */
  read(text: string): Selector | undefined {
    const single = this.readOne(text);
    const read = single ?? (LIST_BREAK.test(text) ? this.readList(text) : undefined);
    if (read && (single ? EACH.test(text) && !single.ids.length : !/ n?or /.test(text))) this.takenOneByOne.add(read);
    return read;
  }

  /** Whether it was read from words such as "both exits" or "the stage and the bar", where one will not do. */
  meansEach(read: Selector | undefined): boolean {
    return this.takenOneByOne.has(read);
  }

  private readList(text: string): Selector | undefined {
    const parts = text.split(LIST_BREAK).map((part) => this.readOne(part));
    return parts.every((part) => !!part) && !parts.some(isEverything) ? united(parts) : undefined;
  }

  private readOne(text: string): Selector | undefined {
    if (this.quoted.has(text)) return united(this.quoted.get(text)!);
    const [, label] = /^anything labell?ed "([^"]+)"$/.exec(text) ?? [];
    if (label) return selector({ label });
    const bare = text.replace(DETERMINER, '');
    const asKinds = (): Selector | undefined => {
      const kinds = this.kindsCalled(bare.replace(/^other /, ''));
      return EVERYTHING.test(bare) ? selector() : kinds && selector({ kinds: [...kinds] });
    };
    const asElements = (): Selector | undefined => {
      const elements =
        this.bearing(text) ?? this.bearing(bare) ?? this.bearing(inDigits(bare)) ?? this.describedAs(bare);
      return elements && selector({ ids: elements.map(({ id }) => id) });
    };
    // A floor's only stage is often labelled "Stage", and the rule is still about any stage. A diagram's labels are its own.
    if (this.scene.header.floor) return asKinds() ?? asElements();
    return asElements() ?? (this.ambiguous === bare ? undefined : asKinds());
  }

  private kindsCalled(text: string): readonly Kind[] | undefined {
    const known = this.scene.header.floor ? FLOOR_NOUNS : DIAGRAM_NOUNS;
    return known.find(([pattern]) => pattern.test(text.replaceAll('_', ' ')))?.[1];
  }

  private only(elements: readonly Element[], name: string): Element[] | undefined {
    if (elements.length > 1) this.ambiguous = name;
    return elements.length === 1 ? [...elements] : undefined;
  }

  private bearing(text: string, kinds?: readonly Kind[]): Element[] | undefined {
    const name = this.named.has(text) ? text : text.replace(/^(["'])(.+)\1$/, '$2');
    const byId = this.ids.get(name);
    const elements = byId ? [byId] : (this.named.get(name) ?? []);
    return this.only(kinds ? elements.filter(({ kind }) => kinds.includes(kind)) : elements, name);
  }

  /** "the Backend frame", "the east exit", "booth A" or "the registration desks". */
  private describedAs(text: string): Element[] | undefined {
    const words = text.split(' ');
    for (let cut = 1; cut < words.length; cut++) {
      const [head, tail] = [words.slice(0, cut).join(' '), words.slice(cut).join(' ')];
      const [kindFirst, kindLast] = [this.kindsCalled(head), this.kindsCalled(tail)];
      const found =
        (kindFirst &&
          (this.bearing(tail.replace(/^(?:called|named|labell?ed) /, ''), kindFirst) ??
            this.endingIn(text, kindFirst))) ??
        (kindLast &&
          (this.bearing(head, kindLast) ?? (tail.endsWith('s') ? undefined : this.standingIn(head, kindLast, text))));
      if (found) return found;
    }
    return this.numbered(text);
  }

  private endingIn(text: string, kinds: readonly Kind[]): Element[] | undefined {
    const names = [...this.named].filter(([name]) => name.endsWith(` ${text}`));
    return this.only(
      names.flatMap(([, elements]) => elements).filter(({ kind }) => kinds.includes(kind)),
      text,
    );
  }

  private standingIn(place: string, kinds: readonly Kind[], text: string): Element[] | undefined {
    const region = readRegion(place, this.scene);
    // The “South exit” is never "the east exit", wherever it stands.
    const agrees = (element: Element): boolean =>
      (labelOf(element).match(/north|south|east|west/g) ?? []).every((word) => region!.zoneName.includes(word));
    const elements = region ? kinds.flatMap((kind) => this.scene.all(kind)).filter(agrees) : [];
    return this.only(
      elements.filter(({ geometry }) => containsPoint(region!.zone, centreOf(geometry))),
      text,
    );
  }

  /** A plural names every element that bears its singular, alone or with a number or a letter. */
  private numbered(text: string): Element[] | undefined {
    if (!text.endsWith('s')) return undefined;
    const singular = text.slice(0, -1);
    const names = [...this.named].filter(([name]) => name.replace(/ (?:\d+|[a-z])$/, '') === singular);
    const elements = names.flatMap(([, bearers]) => bearers);
    return elements.length > 1 ? elements : undefined;
  }
}
