import type { Plugin } from 'vite';

/**
 * With its first object schema zod tries whether it may `eval`, which an extension's policy logs as an error. Set in
 * zod's own module, the option that stops this comes first in every bundle, whatever the order of our imports.
 */
export const zodWithoutEval = (): Plugin => ({
  name: 'zod-without-eval',
  transform: {
    filter: { id: /[\\/]zod[\\/]v4[\\/]core[\\/]core\.js$/ },
    handler: (code) => ({ code: `${code}\nconfig({ jitless: true });`, map: null }),
  },
});
