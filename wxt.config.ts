import { defineConfig } from 'wxt';
import { peleParsersOnly } from './scripts/pele-parsers-only';

/** A public key. It fixes the id of the unpacked extension, and so its data, whatever folder it is loaded from. */
const KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAkebWBmz5Cj9gFHi6WuGYAWLevRVmOjFZqldpuk8MCUL3hofxjFm13pR8u9R0ilFgPNVGb/DIqAyoitzGh2l22sZOvuSGwKlN2uR2l7wN8BjPOWo4XRx0HnijqGID7pMsOS1/P9Adi4kRRx+Q8VjMkbE8UcV5JxSxctFyQqDCnZN9lp2NecBz+7/RDx1BQRehPn+PRfnmImLR8UW5fYi3+7+Hmc8ty0P3qUnfDLZnG3+87V5DlbZei2ZjGvi7SqiITKGn7847fnOHprbnTTA0xqVfI6gfTt7QooUZSDjnfd4NMi7gjkfQF2GJHFPn7RegX8HgxU75C23Gz+kVxYkhbwIDAQAB';

export default defineConfig({
  modules: ['@wxt-dev/module-vue', '@wxt-dev/webextension-polyfill'],
  imports: false,
  manifestVersion: 3,
  vite: () => ({
    plugins: [peleParsersOnly()],
    build: { target: 'es2023', assetsInlineLimit: 0, modulePreload: { polyfill: false }, reportCompressedSize: false },
  }),
  manifest: {
    name: 'Sideboard',
    key: KEY,
    minimum_chrome_version: '128',
    permissions: ['alarms', 'contextMenus', 'downloads', 'scripting', 'storage', 'tabs', 'unlimitedStorage'],
    host_permissions: ['<all_urls>'],
    content_scripts: [{ matches: ['http://*/*', 'https://*/*'], js: ['page.js'], run_at: 'document_start' }],
    action: { default_title: 'Open Sideboard' },
    commands: {
      _execute_action: { suggested_key: { default: 'Alt+Shift+B' } },
      'pin-note': {
        description: 'Pin a note to the selection, or pick an element',
        suggested_key: { default: 'Alt+Shift+H' },
      },
      clip: { description: 'Clip the selection, or a region, to the board', suggested_key: { default: 'Alt+Shift+K' } },
      'journey-step': {
        description: 'Add this page as the next step of a journey',
        suggested_key: { default: 'Alt+Shift+J' },
      },
    },
  },
});
