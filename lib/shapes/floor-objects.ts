import { areaShape } from './area-shape';

const floorObject = areaShape({ name: 'Floor object', size: { width: 100, height: 100 }, defaults: { seats: 0 } });

export const floorObjects = {
  stage: floorObject,
  round_table: floorObject,
  rect_table: floorObject,
  booth: floorObject,
  bar: floorObject,
  exit: floorObject,
  walkway: floorObject,
  obstacle: floorObject,
};
