import { resolve } from 'node:path';
import { NOTICES, packagesIn } from '../licences';
import { code, table } from './markdown';

const FONT = /^@fontsource\//;

/** Reads the builds, so they must be current. */
export function licencesPage(): string {
  const [extension, command] = ['chrome-mv3', 'cli'].map((build) =>
    packagesIn(resolve(import.meta.dirname, '../../.output', build)),
  );
  const licences = new Map([...extension!, ...command!].map(({ name, licence }) => [name, licence]));
  const tableOf = (names: string[]): string =>
    table(
      ['Package', 'Licence', 'Extension', 'Command'],
      names.map((name) => [
        name,
        licences.get(name)!,
        ...[extension!, command!].map((build) => (build.some((each) => each.name === name) ? 'yes' : '')),
      ]),
    );
  const names = [...licences.keys()].sort();

  return `# Licences

Sideboard is under the [MIT licence](../LICENSE). The extension and the \`sideboard\` command bundle parts of the packages below. Each build, and so each extension zip and the npm package, holds their versions and licence texts in ${code(NOTICES)}.

\`npm run docs\` writes this page from what the bundlers put in the builds.

## Fonts

${tableOf(names.filter((name) => FONT.test(name)))}

## Code and icons

${tableOf(names.filter((name) => !FONT.test(name)))}
`;
}
