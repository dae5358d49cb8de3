/** The time of Mermaid in and out, and what the parser adds to each start of the worker. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { build } from 'vite';
import { Board } from '../../lib/board/board';
import { Draft } from '../../lib/board/draft';
import { newHeader } from '../../lib/board/records';
import { drawMermaid } from '../../lib/formats/mermaid/draw';
import { writeMermaid } from '../../lib/formats/mermaid/write';
import { Typesetter } from '../../lib/render/typesetter';
import { peleParsersOnly } from '../../scripts/pele-parsers-only';
import { CORPUS, hasCorpus } from '../support/corpus';

const context = createCanvas(1, 1).getContext('2d');
const typesetter = new Typesetter((text, font) => Object.assign(context, { font }).measureText(text).width);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function time(text) {
  const draft = new Draft(new Board('bench', typesetter, [newHeader()], 1));
  const start = performance.now();
  drawMermaid(draft, text);
  const drawn = performance.now();
  writeMermaid(draft);
  return { in: drawn - start, out: performance.now() - drawn };
}

const rows = {};
const row = (times) => ({
  'in, ms': +median(times.map((each) => each.in)).toFixed(1),
  'out, ms': +median(times.map((each) => each.out)).toFixed(1),
});
if (hasCorpus) {
  const read = (name) => readFileSync(join(CORPUS, 'mermaid', name), 'utf8');
  const valid = Object.entries(JSON.parse(read('expected.json'))).filter(([, { error }]) => !error);
  rows[`${valid.length} public diagrams`] = row(valid.map(([name]) => time(read(name))));
}
const lines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');
const MAKERS = {
  'flowchart, nodes': [
    [100, 1_000],
    (count) => `graph TD\n${lines(count - 1, (i) => `n${i >> 1} --> n${i + 1}[Step ${i}]`)}`,
  ],
  'sequence, messages': [
    [500, 5_000],
    (count) => `sequenceDiagram\n${lines(count, (i) => `p${i % 7}->>p${i % 5}: Call ${i}`)}`,
  ],
  'mind map, topics': [
    [100, 1_000],
    (count) => `mindmap\nRoot\n${lines(count - 1, (i) => `${' '.repeat(1 + (i % 4))}Topic ${i}`)}`,
  ],
};
for (const [name, [counts, make]] of Object.entries(MAKERS)) {
  for (const count of counts) rows[`${name}: ${count}`] = row([0, 1, 2].map(() => time(make(count))));
}
console.table(rows);

const entry = join(import.meta.dirname, '../../lib/formats/mermaid/parse.ts');
const [{ output }] = await build({
  configFile: false,
  logLevel: 'silent',
  plugins: [peleParsersOnly()],
  build: { write: false, lib: { entry, formats: ['iife'], name: 'parser' } },
});
const COLD_START = `const code = require('fs').readFileSync(0, 'utf8'), start = performance.now();
require('vm').runInThisContext(code); console.log(performance.now() - start)`;
const starts = Array.from(
  { length: 9 },
  () => +execFileSync(process.execPath, ['-e', COLD_START], { input: output[0].code }),
);
console.log(
  `The parser: ${Math.round(output[0].code.length / 1000)} kB, compiled and run in ${median(starts).toFixed(1)} ms`,
);
