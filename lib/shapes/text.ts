import { paintLabel } from '../render/label';
import { areaShape, resized } from './area-shape';

export const text = areaShape({
  name: 'Text',
  size: { width: 24, height: 25 },
  defaults: { stroke: null, fontSize: 20, align: 'start', verticalAlign: 'top', wraps: false },
  padding: 0,
  // Accents and slanted letters reach past their line.
  overhang: ({ fontSize }) => fontSize / 4,
  fit(element, typesetter) {
    const wraps = element.kind === 'text' && element.wraps;
    const block = typesetter.layout(element.text, element, wraps ? element.geometry.width : Infinity);
    const width = Math.ceil(Math.max(block.width, wraps ? element.geometry.width : element.fontSize / 2));
    return resized(element.geometry, { width, height: Math.ceil(block.height) });
  },
  paint: (brush, element) => paintLabel(brush, element, element.geometry),
});
