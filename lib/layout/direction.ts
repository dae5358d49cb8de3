import type { Element } from '../board/records';
import type { Scene } from '../board/scene';
import { spanOf } from '../geometry/ports';
import { DIRECTIONS, type Direction } from './diagram-spec';

/** The way in which most of these arrows lead from one shape to the next. Downwards, which suits a panel, wins a tie. */
export function directionOf(scene: Scene, elements: readonly Element[]): Direction {
  const votes: Record<Direction, number> = { TB: 0, LR: 0, BT: 0, RL: 0 };
  for (const arrow of elements) {
    if (arrow.kind !== 'arrow' || !arrow.from || !arrow.to) continue;
    const [from, to] = [arrow.from, arrow.to].map(({ id }) => scene.boxOf(scene.element(id)!));
    for (const [axis, forwards, backwards] of [
      [1, 'TB', 'BT'],
      [0, 'LR', 'RL'],
    ] as const) {
      const [start, end] = [spanOf(from!, axis), spanOf(to!, axis)];
      if (end[0] >= start[1]) votes[forwards]++;
      else if (end[1] <= start[0]) votes[backwards]++;
    }
  }
  return DIRECTIONS.reduce((best, direction) => (votes[direction] > votes[best] ? direction : best));
}
