import { areaShape } from './area-shape';

export const clip = areaShape({
  name: 'Clip',
  size: { width: 240, height: 96 },
  defaults: {
    fill: '#ffffff',
    stroke: '#c5cad3',
    strokeWidth: 1,
    fontSize: 14,
    align: 'start',
    file: null,
    source: null,
  },
  padding: 12,
});
