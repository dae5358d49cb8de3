import type { Direction } from '@/lib/layout/diagram-spec';

export const DIRECTION_NAMES: Record<Direction, string> = {
  TB: 'Top to bottom',
  LR: 'Left to right',
  BT: 'Bottom to top',
  RL: 'Right to left',
};
