import type { Tool } from '../tool';
import { readMe } from './read-me';
import { openBoard } from './open-board';
import { listBoards } from './list-boards';
import { getCanvasSummary } from './get-canvas-summary';
import { readBoard } from './read-board';
import { setBackground } from './set-background';
import { clearCanvas } from './clear-canvas';
import { undoLast } from './undo-last';
import { redoLast } from './redo-last';
import { exportPng } from './export-png';

export const boardTools: readonly Tool[] = [
  readMe,
  openBoard,
  listBoards,
  getCanvasSummary,
  readBoard,
  setBackground,
  clearCanvas,
  undoLast,
  redoLast,
  exportPng,
];
