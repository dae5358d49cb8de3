/** Build settings that make the panel's first frame and the worker's first answer come sooner. WXT loads every file in this folder. */
import type { Plugin, Rollup } from 'vite';
import { defineWxtModule } from 'wxt/modules';
import { iconsByFile } from '../scripts/icons-by-file';

/** Each file that an extension page loads costs several milliseconds, so all that the first frame needs is one. */
function oneFirstFile(): Rollup.GetManualChunk {
  let needed: Set<string> | undefined;
  return (id, { getModuleIds, getModuleInfo }) => {
    if (!needed) {
      needed = new Set([...getModuleIds()].filter((each) => each.endsWith('entrypoints/sidepanel/main.ts')));
      for (const each of needed) for (const imported of getModuleInfo(each)?.importedIds ?? []) needed.add(imported);
    }
    return needed.has(id) && !id.includes('entrypoints/') ? 'first-frame' : undefined;
  };
}

/** The worker is built as a library, where Vite would write each font into the script that is parsed at every start. */
const fontsAsFiles: Plugin = {
  name: 'fonts-as-files',
  enforce: 'pre',
  resolveId(id, importer) {
    return id.endsWith('.woff2?url') ? this.resolve(`${id}&no-inline`, importer) : null;
  },
};

export default defineWxtModule((wxt) => {
  wxt.hook('vite:build:extendConfig', (entrypoints, config) => {
    config.resolve = { ...config.resolve, alias: { ...config.resolve?.alias, dexie: 'dexie/dist/modern/dexie.mjs' } };
    const output = config.build!.rollupOptions!.output!;
    config.plugins!.push(fontsAsFiles);
    // Named by content, so that the worker and the pages share each font. The licences ship in a file of their own.
    Object.assign(output, { assetFileNames: 'assets/[name]-[hash][extname]' });
    config.esbuild = { ...config.esbuild, legalComments: 'none' };
    if (!entrypoints.some(({ name }) => name === 'sidepanel')) return;
    config.plugins!.push(iconsByFile());
    config.define = { ...config.define, __VUE_OPTIONS_API__: 'false' };
    Object.assign(output, { manualChunks: oneFirstFile(), onlyExplicitManualChunks: true });
  });
});
