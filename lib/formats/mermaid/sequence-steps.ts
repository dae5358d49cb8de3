/** pele lists a sequence diagram as numbered signals. This reads them into a tree of steps. */
import type { Arrow, Arrowhead } from '../../board/records';
import { LIMITS } from '../../limits';
import { parseColour } from '../../render/css-colour';
import { nestsTooDeep } from '../faults';
import { checkedLength, plainText } from './labels';
import type { Sequence } from './parse';

export interface Message {
  kind: 'message';
  from: string;
  to: string;
  text: string;
  look: Pick<Arrow, 'dash' | 'startHead' | 'endHead'>;
  /** It starts an activation of its receiver. */
  activates: boolean;
  /** Its receiver comes into being with it. */
  creates: boolean;
  /** The participants whose lifelines end with it. */
  destroys: string[];
}

export interface Note {
  kind: 'note';
  from: string;
  to: string;
  text: string;
  side: 'left' | 'right' | 'over';
}

export interface Fragment {
  kind: 'fragment';
  sections: { title: string; steps: Step[] }[];
  /** Only a `rect` has one. */
  fill: string | null;
}

export type Step = Message | Note | Fragment | { kind: 'activate' | 'deactivate'; actor: string };

const SIGNAL = { note: 2, activate: 17, deactivate: 18, rect: 22 };
const OPENS: Record<number, string> = {
  10: 'loop',
  12: 'alt',
  15: 'opt',
  19: 'par',
  27: 'critical',
  30: 'break',
  32: 'par',
};
const DIVIDES: Record<number, string> = { 13: 'else', 20: 'and', 28: 'option' };
const CLOSES = new Set([11, 14, 16, 21, 23, 29, 31]);
const SIDES = ['left', 'right', 'over'] as const;
const RECT_OPACITY = '38';

/** The solid signals, their dotted twins, and the heads of both. A half head is drawn whole. */
const LINES: [solid: number[], dotted: number[], start: Arrowhead, end: Arrowhead][] = [
  [[0, 41, 42], [1, 51, 52], 'none', 'triangle'],
  [[3], [4], 'none', 'cross'],
  [[5], [6], 'none', 'none'],
  [[24, 43, 44], [25, 53, 54], 'none', 'arrow'],
  [[33], [34], 'triangle', 'triangle'],
  [[45, 46], [55, 56], 'triangle', 'none'],
  [[47, 48], [57, 58], 'arrow', 'none'],
];
const LOOKS = new Map<number, Message['look']>(
  LINES.flatMap(([solid, dotted, startHead, endHead]) =>
    [...solid, ...dotted].map(
      (type) => [type, { dash: solid.includes(type) ? 'solid' : 'dashed', startHead, endHead }] as const,
    ),
  ),
);

/** A background colour, faint enough for the lines and text on it in either theme. */
export function tintOf(colour: string): string | null {
  const hex = parseColour(colour);
  return hex ? hex.slice(0, 7) + [hex.slice(7) || 'ff', RECT_OPACITY].sort()[0] : null;
}

export function stepsOf({ messages, createdActors, destroyedActors }: Sequence): Step[] {
  const top: Step[] = [];
  const open: Fragment[] = [];
  const numbering = { visible: false, next: 1, step: 1 };
  messages.forEach(({ type = -1, from = '', to = '', message, placement = 2, activate = false }, at) => {
    const steps = open.at(-1)?.sections.at(-1)!.steps ?? top;
    if (typeof message !== 'string') {
      const { visible, start = numbering.next, step = numbering.step } = message;
      return void Object.assign(numbering, { visible, next: start, step });
    }
    const text = plainText(message);
    const titled = (word: string): Fragment['sections'][number] => ({
      title: checkedLength(text ? `${word} [${text}]` : word),
      steps: [],
    });
    const look = LOOKS.get(type);
    if (look) {
      const numbered = checkedLength(numbering.visible ? `${numbering.next}. ${text}`.trimEnd() : text);
      const creates = createdActors.get(to) === at && from !== to;
      const destroys = [from, to].filter((actor) => destroyedActors.get(actor) === at);
      steps.push({ kind: 'message', from, to, text: numbered, look, activates: activate, creates, destroys });
      numbering.next = Number((numbering.next + numbering.step).toFixed(2));
    } else if (type === SIGNAL.note) steps.push({ kind: 'note', from, to, text, side: SIDES[placement] ?? 'over' });
    else if (type === SIGNAL.activate) steps.push({ kind: 'activate', actor: from });
    else if (type === SIGNAL.deactivate) steps.push({ kind: 'deactivate', actor: from });
    else if (DIVIDES[type]) open.at(-1)?.sections.push(titled(DIVIDES[type]));
    else if (CLOSES.has(type)) open.pop();
    else if (OPENS[type] || type === SIGNAL.rect) {
      const fragment: Fragment = OPENS[type]
        ? { kind: 'fragment', sections: [titled(OPENS[type])], fill: null }
        : { kind: 'fragment', sections: [{ title: '', steps: [] }], fill: tintOf(text) };
      steps.push(fragment);
      if (open.push(fragment) > LIMITS.nesting) throw nestsTooDeep('diagram');
    }
  });
  return top;
}

export const flatten = (steps: readonly Step[]): Step[] =>
  steps.flatMap((step) => (step.kind === 'fragment' ? flatten(step.sections.flatMap((each) => each.steps)) : step));
