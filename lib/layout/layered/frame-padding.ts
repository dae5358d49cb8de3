import type { Direction } from '../diagram-spec';
import type { GraphGroup } from './graph';

export const FRAME_PADDING = 18;
/** From a frame's side to its title, and from the title to the first arrow. */
export const TITLE_MARGIN = 12;

type Side = 'top' | 'bottom' | 'left' | 'right';

/** A title is at the top on screen, whichever side that is while the layers run downwards. */
export const TITLE_SIDE: Record<Direction, Side> = { TB: 'top', BT: 'bottom', LR: 'left', RL: 'left' };

export const paddingOf = ({ title }: GraphGroup, side: Side, direction: Direction): number =>
  FRAME_PADDING + (side === TITLE_SIDE[direction] ? Math.ceil(title.height) : 0);
