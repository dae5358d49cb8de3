/** What unit tests fake: only the browser. The database, fonts and canvas behave as the real ones do. */
import 'fake-indexeddb/auto';
import { join } from 'node:path';
import { createCanvas, GlobalFonts, loadImage } from '@napi-rs/canvas';
import { vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';

vi.mock('wxt/browser', () => ({ browser: fakeBrowser }));

const queues = new Map();
vi.stubGlobal('navigator', {
  locks: {
    request(name, ...rest) {
      const result = (queues.get(name) ?? Promise.resolve()).then(rest.at(-1));
      queues.set(
        name,
        result.catch(() => undefined),
      );
      return result;
    },
    query: async () => ({ held: [{ name: 'sideboard-panel' }] }),
  },
});

// Test files share a process but not a database, so they must not hear each other.
vi.stubGlobal(
  'BroadcastChannel',
  class {
    postMessage() {}
    close() {}
  },
);

vi.stubGlobal('fonts', { add() {} });
vi.stubGlobal(
  'FontFace',
  class {
    constructor(family, source) {
      const file = source.slice(source.lastIndexOf('node_modules'), -1);
      if (!file.includes('latin-ext')) GlobalFonts.registerFromPath(join(import.meta.dirname, '../..', file), family);
    }
    async load() {}
  },
);
vi.stubGlobal('OffscreenCanvas', function (width, height) {
  const canvas = createCanvas(width, height);
  return Object.assign(canvas, {
    convertToBlob: async () => new Blob([await canvas.encode('png')], { type: 'image/png' }),
  });
});
vi.stubGlobal('createImageBitmap', async (blob) =>
  Object.assign(await loadImage(Buffer.from(await blob.arrayBuffer())), { close() {} }),
);
vi.stubGlobal(
  'FileReader',
  class {
    async readAsDataURL(blob) {
      this.result = `data:${blob.type};base64,${Buffer.from(await blob.arrayBuffer()).toString('base64')}`;
      this.onload();
    }
  },
);
