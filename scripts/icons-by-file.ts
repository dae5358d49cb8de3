import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const ICONS = '@lucide/vue/dist/esm';

/**
 * Imports each icon from its own file. Through the package's index, every icon in use would count as needed at once,
 * and a build would read two thousand others.
 */
export function iconsByFile(): Plugin {
  const index = readFileSync(createRequire(import.meta.url).resolve(`${ICONS}/lucide-vue.mjs`), 'utf8');
  const files = new Map<string, string>();
  for (const [, names, file] of index.matchAll(/^export \{(.*)\} from '\.(\/icons\/.*)'/gm)) {
    for (const [, name] of names!.matchAll(/default as (\w+)/g)) files.set(name!, ICONS + file!);
  }
  const importOf = (specifier: string): string => {
    const [name, alias = name] = specifier.split(' as ');
    return `import ${alias} from '${files.get(name!)}';`;
  };
  return {
    name: 'icons-by-file',
    enforce: 'pre',
    transform: (code) =>
      code.includes("'@lucide/vue'")
        ? code.replace(/import \{([^}]*)\} from '@lucide\/vue';/, (_all, names: string) =>
            names
              .match(/\w+( as \w+)?/g)!
              .map(importOf)
              .join(''),
          )
        : null,
  };
}
