import type { Box } from '../geometry/box';
import type { Brush } from '../render/brush';
import { paintFigure } from '../render/figure';
import { traceBox } from '../render/surface';
import { areaShape } from './area-shape';

/** A grey box stands in while the picture loads, or if it is missing. */
export function paintImage({ surface }: Brush, file: string | null, box: Box): void {
  if (file && surface.image(file, box)) return;
  traceBox(surface.path(), box);
  surface.fill('#8b919c33');
}

export const image = areaShape({
  name: 'Image',
  size: { width: 240, height: 160 },
  defaults: { stroke: null, file: null },
  resize: 'proportional',
  textArea: undefined,
  fit: undefined,
  picture: ({ geometry }) => geometry,
  paint(brush, element) {
    paintImage(brush, 'file' in element ? element.file : null, element.geometry);
    paintFigure(brush, element, (pen) => traceBox(pen, element.geometry), null);
  },
});
