import type { Tool } from '../tool';
import { pinElement } from './pin-element';
import { listPins } from './list-pins';
import { resolvePin } from './resolve-pin';

export const pinTools: readonly Tool[] = [pinElement, listPins, resolvePin];
