import type { Element } from '../board/records';
import type { Scene } from '../board/scene';
import type { Box } from '../geometry/box';
import { paintFigure } from '../render/figure';
import { paintLabel, textBlockOf } from '../render/label';
import { areaShape, resized, traceRectangle } from './area-shape';

const INSET = 10;

const titleWidth = ({ geometry }: Element): number => Math.max(1, geometry.width - 2 * INSET);

function titleArea(frame: Element, scene: Scene): Box {
  const { x, y } = frame.geometry;
  const width = titleWidth(frame);
  return { x: x + INSET, y: y + INSET - 2, width, height: textBlockOf(scene.typesetter, frame, width).height };
}

export const frame = areaShape({
  name: 'Frame',
  size: { width: 320, height: 240 },
  defaults: { stroke: '#9aa1ad', strokeWidth: 1, fontSize: 13, heading: true, align: 'start', verticalAlign: 'top' },
  container: true,
  textArea: titleArea,
  fit(element, typesetter) {
    const { width, height } = element.geometry;
    const title = element.text ? typesetter.layout(element.text, element, titleWidth(element)).height + 2 * INSET : 0;
    return resized(element.geometry, { width, height: Math.max(height, title) });
  },
  paint(brush, element) {
    paintFigure(brush, element, (pen) => traceRectangle(pen, element));
    if (element.text) paintLabel(brush, element, titleArea(element, brush.scene));
  },
});
