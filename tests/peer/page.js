// `window.excalidraw` is the package. `await window.mountExcalidraw(props)` shows its editor and gives its API.
import * as excalidraw from '@excalidraw/excalidraw';
import '@excalidraw/excalidraw/index.css';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';

window.excalidraw = excalidraw;
window.mountExcalidraw = (props = {}) =>
  new Promise((excalidrawAPI) => {
    const editor = createElement(excalidraw.Excalidraw, { ...props, excalidrawAPI });
    createRoot(document.getElementById('root')).render(editor);
  });
