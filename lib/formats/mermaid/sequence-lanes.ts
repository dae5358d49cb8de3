/** The participants of a sequence diagram, spaced so that every label fits between two lifelines. */
import { newId, newRecordId } from '../../board/ids';
import type { Element, ElementFields } from '../../board/records';
import type { Size } from '../../geometry/box';
import { TONES } from '../../render/colours';
import { LABEL_EMS } from '../../shapes/arrow';
import { plainText } from './labels';
import type { Sequence } from './parse';
import { flatten, type Step } from './sequence-steps';
import type { Sheet } from './sheet';

export interface Lane {
  name: string;
  column: number;
  x: number;
  /** The participant's box, not yet placed. */
  head: Element;
  /** The id that its lifeline will have, and the group that moves the lane as one. */
  lifeline: string;
  groups: string[];
}

export const SMALL_TEXT = { font: 'sans', fontSize: 14, heading: false } as const;
export const NOTE_PADDING = 26;
const WIDEST_TEXT = 200;
const HEAD_GAP = 36;
/** The bare line on both sides of a label, with room for a head and an activation. */
const LINE_SHOWN = 72;

export const PARTICIPANTS: Record<string, ElementFields> = {
  participant: {},
  actor: { variant: 'pill', ...TONES.green },
  database: { variant: 'cylinder' },
};

export const labelSize = ({ draft }: Sheet, text: string): Size =>
  text ? draft.typesetter.layout(text, SMALL_TEXT, LABEL_EMS * SMALL_TEXT.fontSize) : { width: 0, height: 0 };

export const noteWidth = ({ draft }: Sheet, text: string): number =>
  Math.ceil(draft.typesetter.layout(text, SMALL_TEXT, WIDEST_TEXT).width) + NOTE_PADDING;

export function lanesOf(sheet: Sheet, { actors }: Sequence, steps: readonly Step[]): Map<string, Lane> {
  const lanes = [...actors].map(([name, { description, type }], column): Lane => {
    const text = plainText(description);
    const block = sheet.draft.typesetter.layout(text, { ...SMALL_TEXT, fontSize: 16 }, WIDEST_TEXT);
    const size = { width: Math.max(110, Math.ceil(block.width) + 40), height: 48 };
    const groups = [newId()];
    const fields = { text, groups, ...TONES.blue, ...PARTICIPANTS[type] } as ElementFields;
    return {
      name,
      column,
      x: 0,
      head: sheet.make('rectangle', size, fields, ['node', name]),
      lifeline: newRecordId(),
      groups,
    };
  });
  const byName = new Map(lanes.map((lane) => [lane.name, lane]));

  /** The room needed to the right of each lifeline. */
  const gaps = lanes.map(
    ({ head }, i) => (head.geometry.width + (lanes[i + 1]?.head.geometry.width ?? 0)) / 2 + HEAD_GAP,
  );
  const widen = (gap: number, width: number): void => void (gap >= 0 && (gaps[gap] = Math.max(gaps[gap]!, width)));
  for (const step of flatten(steps)) {
    if (step.kind !== 'message' && step.kind !== 'note') continue;
    const [from, to] = [byName.get(step.from)!, byName.get(step.to)!];
    if (step.kind === 'message') {
      const newcomer = step.creates ? to.head.geometry.width / 2 : 0;
      widen(from.column - Number(to.column < from.column), labelSize(sheet, step.text).width + LINE_SHOWN + newcomer);
    } else if (step.side !== 'over') {
      widen(from.column - Number(step.side === 'left'), noteWidth(sheet, step.text) + HEAD_GAP);
    } else if (from === to) {
      for (const gap of [from.column - 1, from.column]) widen(gap, noteWidth(sheet, step.text) / 2 + HEAD_GAP);
    }
  }
  lanes.forEach((lane, i) => (lane.x = i && Math.round(lanes[i - 1]!.x + gaps[i - 1]!)));
  return byName;
}
