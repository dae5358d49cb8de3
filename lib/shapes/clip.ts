/** A card with a picture on top if it has one, then its text, then a line that names where it came from. */
import type { Element } from '../board/records';
import { bottomOf, centreOf, type Box } from '../geometry/box';
import { add, type Point } from '../geometry/point';
import type { Brush } from '../render/brush';
import { paintFigure } from '../render/figure';
import { inkOf, paintLabel } from '../render/label';
import { tracePolyline } from '../render/surface';
import type { Typesetter } from '../render/typesetter';
import { areaShape, resized, traceRectangle } from './area-shape';
import { paintImage } from './image';

const PADDING = 12;
/** The picture is set in from the edge, clear of the card's round corners. */
const MAT = 5;
const FOOTER = 26;
const FOOTER_FACE = { font: 'sans', size: 11, bold: false } as const;
const SOURCE_INSET = 4;
const ARROW = 12;
// prettier-ignore
const ARROW_STROKES: Point[][] = [[[0, 3], [6, -3]], [[1, -3], [6, -3], [6, 2]]];
const READABLE_SCALE = 0.35;
const NARROWEST = 80;

const fileOf = (element: Element): string | null => (element.kind === 'clip' ? element.file : null);
const aspectOf = (element: Element): number | undefined => (element.kind === 'clip' ? element.aspect : undefined);

/** Where the picture is drawn, before the clip's angle is applied. Its height is 0 if there is none. */
function pictureBox(element: Element): Box {
  const { x, y, width } = element.geometry;
  const inner = Math.max(1, width - 2 * MAT);
  const aspect = aspectOf(element) ?? (fileOf(element) ? 1.5 : Infinity);
  return { x: x + MAT, y: y + MAT, width: inner, height: inner / aspect };
}

function textArea(element: Element): Box {
  const { geometry } = element;
  const y = bottomOf(pictureBox(element)) + PADDING - MAT;
  const [width, height] = [geometry.width - 2 * PADDING, bottomOf(geometry) - FOOTER - y];
  return { x: geometry.x + PADDING, y, width: Math.max(1, width), height: Math.max(1, height) };
}

/** The line that names a clip's site, and the box around it with its arrow. Null without a source. */
export function sourceLine(element: Element, typesetter: Typesetter): { text: string; box: Box } | null {
  const url = element.kind === 'clip' ? element.source?.url : undefined;
  if (!url || !URL.canParse(url)) return null;
  const { geometry } = element;
  const widthOf = (text: string): number => typesetter.width(text, FOOTER_FACE) + ARROW + 2 * SOURCE_INSET;
  let text = new URL(url).host.replace(/^www\./, '');
  // The end of a host name says most about whose it is.
  while (text.length > 2 && widthOf(text) > geometry.width - 2 * (PADDING - SOURCE_INSET)) text = `…${text.slice(2)}`;
  const [x, y] = [geometry.x + PADDING - SOURCE_INSET, bottomOf(geometry) - FOOTER + SOURCE_INSET];
  return { text, box: { x, y, width: widthOf(text), height: FOOTER - 2 * SOURCE_INSET } };
}

function paintSource({ surface, scene, paper }: Brush, element: Element): void {
  const line = sourceLine(element, scene.typesetter);
  if (!line) return;
  const colour = `${inkOf(element, paper).slice(0, 7)}a8`;
  const [x, y] = [line.box.x + SOURCE_INSET, centreOf(line.box)[1]];
  const pen = surface.path();
  for (const stroke of ARROW_STROKES)
    tracePolyline(
      pen,
      stroke.map((point) => add(point, [x, y])),
    );
  surface.stroke(colour, 1);
  const width = line.box.width - ARROW - 2 * SOURCE_INSET;
  surface.text({ ...FOOTER_FACE, text: line.text, colour, x: x + ARROW, y: y + 4, width, rightToLeft: false });
}

export const clip = areaShape({
  name: 'Clip',
  size: { width: 240, height: 96 },
  defaults: {
    fill: '#ffffff',
    stroke: '#c5cad3',
    strokeWidth: 1,
    fontSize: 14,
    align: 'start',
    verticalAlign: 'top',
    file: null,
    source: null,
  },
  textArea,
  picture: pictureBox,
  fit(element, typesetter) {
    const width = Math.max(NARROWEST, element.geometry.width);
    const sized = { ...element, geometry: { ...element.geometry, width } };
    const area = textArea(sized);
    const text = element.text ? typesetter.layout(element.text, element, area.width).height + 2 : MAT - PADDING;
    const needed = Math.ceil(area.y - element.geometry.y + text + FOOTER);
    // A picture keeps its shape, so there the width decides the height.
    return resized(element.geometry, {
      width,
      height: fileOf(element) ? needed : Math.max(element.geometry.height, needed),
    });
  },
  paint(brush, element) {
    paintFigure(brush, element, (pen) => traceRectangle(pen, element));
    const picture = pictureBox(element);
    if (picture.height > 0) paintImage(brush, fileOf(element), picture);
    paintLabel(brush, element, textArea(element));
    if (brush.scale >= READABLE_SCALE) paintSource(brush, element);
  },
});
