import type { Header } from '@/lib/board/records';
import { useBoardStore } from '@/stores/board';

export const MODE_NAMES = { draw: 'Draw', propose: 'Propose' } as const;

export const switchMode = (mode: Header['mode']): void =>
  useBoardStore().editHeader(`Switch to ${MODE_NAMES[mode]} mode`, { mode });
