/** Runs the benchmarks one after another: all of them, or those named, as in `npm run bench -- anchors`. */
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';

const ENDING = '.bench.ts';
const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(ENDING))
  .map((file) => file.slice(0, -ENDING.length));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = wanted.find((name) => !all.includes(name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from: ${all.join(', ')}.`);

console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}`);
for (const name of wanted) {
  console.log(`\n## ${name}\n`);
  execFileSync(process.execPath, ['--import', 'tsx', join(import.meta.dirname, name + ENDING)], { stdio: 'inherit' });
}
