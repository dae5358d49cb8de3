import type { Point } from '@/lib/geometry/point';

/** Where the menu of the button that was pressed belongs. */
export function pointBelow({ currentTarget }: Event): Point {
  const { left, bottom } = (currentTarget as Element).getBoundingClientRect();
  return [left, bottom];
}
