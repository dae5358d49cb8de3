import type { Tool } from '../tool';
import { createView } from './create-view';
import { exportBoard } from './export-board';
import { importDiagram } from './import-diagram';
import { updateBoard } from './update-board';

export const fileTools: readonly Tool[] = [createView, updateBoard, importDiagram, exportBoard];
