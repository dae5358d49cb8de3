import type { Tool } from '../tool';
import { saveBoard } from './save-board';

export const bridgeTools: readonly Tool[] = [saveBoard];
