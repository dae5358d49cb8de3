import { defineConfig } from 'wxt';
import { DATA_SENT } from './lib/platform/data-consent';
import { recordBundled, writeLicences } from './scripts/licences';
import { peleParsersOnly } from './scripts/pele-parsers-only';
import { zodWithoutEval } from './scripts/zod-without-eval';

// Vite and Vue's compiler follow this. WXT would keep a value that the shell has set, and that build does not start.
process.env.NODE_ENV = 'production';

/** A public key. It fixes the id of the unpacked extension, and so its data, whatever folder it is loaded from. */
const KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAkebWBmz5Cj9gFHi6WuGYAWLevRVmOjFZqldpuk8MCUL3hofxjFm13pR8u9R0ilFgPNVGb/DIqAyoitzGh2l22sZOvuSGwKlN2uR2l7wN8BjPOWo4XRx0HnijqGID7pMsOS1/P9Adi4kRRx+Q8VjMkbE8UcV5JxSxctFyQqDCnZN9lp2NecBz+7/RDx1BQRehPn+PRfnmImLR8UW5fYi3+7+Hmc8ty0P3qUnfDLZnG3+87V5DlbZei2ZjGvi7SqiITKGn7847fnOHprbnTTA0xqVfI6gfTt7QooUZSDjnfd4NMi7gjkfQF2GJHFPn7RegX8HgxU75C23Gz+kVxYkhbwIDAQAB';

/** 137 is the first that can read a selection inside a shadow root. */
const CHROME = { key: KEY, minimum_chrome_version: '137' };

const FIREFOX = {
  browser_specific_settings: {
    gecko: {
      id: '{6f0b1c5e-52d7-4b0a-9c3e-8a41d7e2b9f4}',
      // The first with the Navigation API, by which notes follow a page that changes its address without loading.
      strict_min_version: '147.0',
      // Nothing is sent to us. The assistant and MCP ask for these when the person first uses them.
      data_collection_permissions: { required: ['none'], optional: [...DATA_SENT.assistant] },
    },
  },
  // The default policy turns ws://127.0.0.1 into wss:, which the MCP server on loopback does not speak.
  content_security_policy: { extension_pages: "script-src 'self'; object-src 'self'" },
};

const bundled = new Set<string>();

export default defineConfig({
  modules: ['@wxt-dev/module-vue', '@wxt-dev/webextension-polyfill'],
  imports: false,
  manifestVersion: 3,
  hooks: {
    // In spite of `imports: false`, WXT searches every file for names to import, and so draws Vue into the worker's build.
    'config:resolved': ({ config }) => void Object.assign(config.imports, { exclude: [/./] }),
    'build:done': ({ config }) => writeLicences(bundled, config.outDir),
  },
  vite: () => ({
    plugins: [peleParsersOnly(), zodWithoutEval(), recordBundled(bundled)],
    build: {
      target: 'es2023',
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      rollupOptions: {
        // zod has comments that only speak of Rollup's annotations, and Rollup warns about each.
        onwarn: (warning, warn) =>
          void ((warning.code === 'INVALID_ANNOTATION' && warning.id?.includes('/zod/')) || warn(warning)),
      },
    },
  }),
  manifest: ({ browser }) => ({
    name: 'Sideboard',
    ...(browser === 'firefox' ? FIREFOX : CHROME),
    permissions: ['alarms', 'contextMenus', 'downloads', 'scripting', 'storage', 'tabs', 'unlimitedStorage'],
    host_permissions: ['<all_urls>'],
    content_scripts: [{ matches: ['http://*/*', 'https://*/*'], js: ['page.js'], run_at: 'document_start' }],
    action: { default_title: 'Open Sideboard' },
    commands: {
      // Chrome keeps many of these chords for itself, B among them, and then assigns none.
      _execute_action: { suggested_key: { default: 'Alt+Shift+O' } },
      'pin-note': {
        description: 'Pin a note to the selection, or pick an element',
        // In Firefox, H opens the Help menu.
        suggested_key: { default: browser === 'firefox' ? 'Alt+Shift+N' : 'Alt+Shift+H' },
      },
      clip: { description: 'Clip the selection, or a region, to the board', suggested_key: { default: 'Alt+Shift+K' } },
      'journey-step': {
        description: 'Add this page as the next step of a journey',
        suggested_key: { default: 'Alt+Shift+J' },
      },
    },
  }),
});
