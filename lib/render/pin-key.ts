/** Open pins in an export: a numbered badge on each element, and the notes listed underneath. */
import type { Element } from '../board/records';
import type { Scene } from '../board/scene';
import { bottomOf, boxAt, rightOf, type Box } from '../geometry/box';
import type { Point } from '../geometry/point';
import type { Brush } from './brush';
import { inkOn } from './colours';
import { traceEllipse } from './surface';
import { LINE_HEIGHT, type TextBlock } from './typesetter';

export const PIN_COLOURS = { person: '#b45309', agent: '#7048e8' };

const BADGE = 20;
const NOTE_STYLE = { font: 'sans', fontSize: 14, heading: false } as const;
const NOTE_WIDTH = 320;

interface KeyEntry {
  badge: Point;
  colour: string;
  note: TextBlock;
  box: Box;
}
export type PinKey = KeyEntry[];

export function planPinKey(scene: Scene, elements: readonly Element[], content: Box): PinKey {
  let y = bottomOf(content) + 24;
  return elements.flatMap((element) => {
    const shape = scene.boxOf(element);
    const open = scene.pinsOf(element.id).filter(({ resolved }) => !resolved);
    return open.map(({ note: text, actor }, i): KeyEntry => {
      const note = scene.typesetter.layout(text, NOTE_STYLE, Math.max(NOTE_WIDTH, content.width) - BADGE - 8);
      const box = { x: content.x, y, width: note.width + BADGE + 8, height: Math.max(BADGE, note.height) };
      y += box.height + 8;
      return { badge: [rightOf(shape) - i * BADGE, shape.y], colour: PIN_COLOURS[actor.kind], note, box };
    });
  });
}

export function paintPinKey({ surface, scene, paper }: Brush, key: PinKey): void {
  key.forEach(({ badge, colour, note, box }, i) => {
    const face = { font: 'sans', size: 11, bold: true } as const;
    const number = String(i + 1);
    const width = scene.typesetter.width(number, face);
    for (const [x, y] of [badge, [box.x + BADGE / 2, box.y + BADGE / 2] as const]) {
      traceEllipse(surface.path(), boxAt([x, y], { width: BADGE, height: BADGE }));
      surface.fill(colour);
      surface.text({ ...face, text: number, width, x: x - width / 2, y: y + 4, rightToLeft: false, colour: '#ffffff' });
    }
    const size = NOTE_STYLE.fontSize;
    note.lines.forEach((line, row) =>
      surface.text({
        ...line,
        font: 'sans',
        size,
        colour: inkOn(paper),
        x: box.x + BADGE + 8,
        y: box.y + 15 + row * size * LINE_HEIGHT,
      }),
    );
  });
}
