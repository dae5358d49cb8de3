import type { Plugin } from 'vite';

/**
 * pele exports each diagram type as one object with its parser and its SVG renderer. We only parse, and the worker
 * compiles all that it bundles at each start, so this cuts the one reference that keeps a renderer in the bundle.
 */
export const peleParsersOnly = (): Plugin => ({
  name: 'pele-parsers-only',
  transform: {
    filter: { id: /[\\/]pele[\\/]dist[\\/]/ },
    handler: (code) => ({ code: code.replace(/,render:[\w$]+\};(?=export\{)/, '};'), map: null }),
  },
});
