import type { Tool } from '../tool';
import { listElements } from './list-elements';
import { addElement } from './add-element';
import { updateElement } from './update-element';
import { moveElement } from './move-element';
import { deleteElement } from './delete-element';
import { layerElement } from './layer-element';
import { duplicateElement } from './duplicate-element';
import { alignElement } from './align-element';
import { selectElement } from './select-element';
import { connectElements } from './connect-elements';
import { reverseConnector } from './reverse-connector';
import { arrangeGrid } from './arrange-grid';

export const elementTools: readonly Tool[] = [
  listElements,
  addElement,
  updateElement,
  moveElement,
  deleteElement,
  layerElement,
  duplicateElement,
  alignElement,
  selectElement,
  connectElements,
  reverseConnector,
  arrangeGrid,
];
