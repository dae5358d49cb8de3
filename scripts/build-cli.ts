/** Builds `.output/cli`: the command with all that it imports, the list of tools, and the inline view. */
import { rename, rm, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import * as esbuild from 'esbuild';
import { build, runnerImport, type InlineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { iconsByFile } from './icons-by-file';
import { recordBundled, writeLicences } from './licences';

const root = resolve(import.meta.dirname, '..');
const outDir = resolve(root, '.output/cli');
const bundled = new Set<string>();
const shared: InlineConfig = {
  root,
  configFile: false,
  publicDir: false,
  logLevel: 'error',
  resolve: { alias: { '@': root } },
};

/** Split, so that the MCP server does not parse the code that drives a browser. */
async function buildCommand(): Promise<void> {
  const { metafile } = await esbuild.build({
    metafile: true,
    entryPoints: { sideboard: resolve(root, 'cli/main.ts') },
    outdir: outDir,
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    // Bundled CommonJS packages load Node's own modules with it.
    banner: {
      js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
    },
  });
  for (const { inputs } of Object.values(metafile.outputs)) for (const file in inputs) bundled.add(resolve(file));
}

async function buildToolList(): Promise<void> {
  const source = resolve(root, 'lib/bridge/server/catalogue.ts');
  const { module } = await runnerImport<typeof import('../lib/bridge/server/catalogue')>(source, shared);
  await writeFile(resolve(outDir, 'tools.json'), JSON.stringify(module.buildCatalogue()));
}

async function buildView(): Promise<void> {
  await build({
    ...shared,
    root: resolve(root, 'cli/view'),
    plugins: [iconsByFile(), vue({ features: { optionsAPI: false } }), recordBundled(bundled), viteSingleFile()],
    build: {
      target: 'es2023',
      outDir,
      emptyOutDir: false,
      modulePreload: false,
      reportCompressedSize: false,
      // The view shares modules with code that uses the database, which would be bundled only for being opened.
      rollupOptions: { treeshake: { moduleSideEffects: (id) => !/\/(lib\/db|dexie)\//.test(id) } },
    },
  });
  await rename(resolve(outDir, 'index.html'), resolve(outDir, 'view.html'));
}

// Vite follows this. Left alone, the shell's value or `runnerImport` would make the view a development build.
process.env.NODE_ENV = 'production';
await rm(outDir, { recursive: true, force: true });
await buildCommand();
await buildToolList();
await buildView();
writeLicences(bundled, outDir);
