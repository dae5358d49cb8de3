import type { Draft } from '../board/draft';
import { newId } from '../board/ids';
import { fitted, newElement } from '../board/operations/create';
import type { Element, ElementFields } from '../board/records';
import { besideContent } from '../geometry/free-space';
import { boxGeometry, shifted } from '../geometry/placement';
import { clamp, type Point } from '../geometry/point';
import { INK, TONES, type Tone } from '../render/colours';
import { shapeOf } from '../shapes/table';
import { largest } from './collections';
import { newTitle, TITLE_GAP, titleOver } from './diagram-elements';

export interface StoryStep {
  title: string;
  body: string;
  tone?: Tone;
}

export interface StorySpec {
  title: string;
  steps: readonly StoryStep[];
}

export interface DrawnStory {
  id: string;
  title: string;
  /** In order, which is also how they stack and how they are stepped through. */
  frames: string[];
}

const PANEL_WIDTH = { least: 300, most: 640 };
const SHORTEST_CARD = 96;
const PANEL_GAP = 28;
const INSET = 10;
const BADGE = 36;

const columnsFor = (count: number): number => (count === 3 ? 3 : count <= 4 ? 2 : count <= 9 ? 3 : 4);

/** Numbered panels of one size, each a frame named after its step, in free space. */
export function drawStory(draft: Draft, { title, steps }: StorySpec): DrawnStory {
  const { typesetter } = draft;
  const of = newId();
  const longest = largest(steps, ({ body }) => body.length);
  const width = Math.round(clamp(16 * Math.sqrt(longest), PANEL_WIDTH.least, PANEL_WIDTH.most));
  const cardLeft = 2 * INSET + BADGE;
  const panels = steps.map((step, i) => {
    const { stroke, fill } = TONES[step.tone ?? 'blue'];
    const piece = (
      kind: 'frame' | 'ellipse' | 'rectangle',
      x: number,
      side: number,
      fields: ElementFields,
    ): Element => {
      const part = { of, key: `${i + 1} ${kind}`, role: 'panel' } as const;
      const geometry = boxGeometry({ x, y: 0, width: side, height: BADGE });
      return fitted(newElement(draft, kind, { geometry, part, ...fields }), typesetter);
    };
    const frame = piece('frame', 0, width, { text: step.title, fontSize: 17 });
    const number = piece('ellipse', INSET, BADGE, {
      text: String(i + 1),
      fontSize: 13,
      heading: true,
      fill: stroke,
      stroke: null,
      frame: frame.id,
    });
    const card = piece('rectangle', cardLeft, width - cardLeft - INSET, {
      text: step.body,
      fontSize: 15,
      align: 'start',
      verticalAlign: 'top',
      fill,
      stroke: null,
      ink: INK,
      frame: frame.id,
    });
    return { frame, number, card };
  });

  const head = Math.ceil(largest(panels, ({ frame }) => shapeOf(frame).textArea!(frame, draft).height)) + 2 * INSET;
  const cardHeight = largest(panels, ({ card }) => card.geometry.height, SHORTEST_CARD);
  const panelWidth = largest(panels, ({ card }) => cardLeft + card.geometry.width + INSET);
  const panelHeight = head + cardHeight + INSET;
  const columns = columnsFor(steps.length);
  const gridWidth = columns * (panelWidth + PANEL_GAP) - PANEL_GAP;
  const heading = titleOver(newTitle(draft, of, title), gridWidth, typesetter);
  const top = heading.geometry.height + TITLE_GAP;
  const { x, y } = besideContent(draft, {
    width: gridWidth,
    height: top + Math.ceil(steps.length / columns) * (panelHeight + PANEL_GAP),
  });

  const put = (element: Element, offset: Point, size = {}): void => {
    draft.add({ ...element, index: draft.nextIndex(), geometry: shifted({ ...element.geometry, ...size }, offset) });
  };
  put(heading, [x, y]);
  panels.forEach(({ frame, number, card }, i) => {
    const left = x + (i % columns) * (panelWidth + PANEL_GAP);
    const upper = y + top + Math.floor(i / columns) * (panelHeight + PANEL_GAP);
    put(frame, [left, upper], { width: panelWidth, height: panelHeight });
    put(number, [left, upper + head]);
    put(card, [left, upper + head], { width: panelWidth - cardLeft - INSET, height: cardHeight });
  });
  return { id: of, title: heading.id, frames: panels.map(({ frame }) => frame.id) };
}
