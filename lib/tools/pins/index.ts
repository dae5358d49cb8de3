import type { Tool } from '../tool';
import { pinElement } from './pin-element';
import { pinToPage } from './pin-to-page';
import { listPins } from './list-pins';
import { resolvePin } from './resolve-pin';

export const pinTools: readonly Tool[] = [pinElement, pinToPage, listPins, resolvePin];
