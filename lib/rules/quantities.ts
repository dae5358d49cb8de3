import type { Scene } from '../board/scene';
import { PIXELS_PER_METRE } from '../floor/units';
import { round } from '../geometry/point';

export const METRES_PER_FOOT = 0.3048;

/** The unit in which the person reads lengths on this board, and its size in board pixels. */
export function displayUnit({ header: { floor } }: Scene): { symbol: string; pixels: number } {
  if (!floor) return { symbol: 'px', pixels: 1 };
  return floor.units === 'feet'
    ? { symbol: 'ft', pixels: PIXELS_PER_METRE * METRES_PER_FOOT }
    : { symbol: 'm', pixels: PIXELS_PER_METRE };
}

/** Such as "2.5 m", "10 ft" or "40 px". */
export function lengthText(pixels: number, scene: Scene): string {
  const unit = displayUnit(scene);
  return `${round(pixels / unit.pixels)} ${unit.symbol}`;
}

/** Metres on a floor, pixels on a diagram. */
const USUAL_DISTANCES = { along: [1, 40], clear: [2, 40], beside: [2, 80], near: [5, 200] } as const;
export type Closeness = keyof typeof USUAL_DISTANCES;

/** What "along", "clear of", "beside" and "near" mean when no number is given, in board pixels. */
export function usualDistance(closeness: Closeness, scene: Scene): number {
  const [onFloor, onDiagram] = USUAL_DISTANCES[closeness];
  return scene.header.floor ? onFloor * PIXELS_PER_METRE : onDiagram;
}
