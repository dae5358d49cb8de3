/**
 * create_diagram against plain dagre. Quality is judged in Node from the drawn outlines. Time is taken in the built
 * extension, from the call to the news of its commit and to its answer, for which the panel has also read the new
 * elements. Dagre's is taken in the same browser, for its layout alone.
 */
import { join } from 'node:path';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { build } from 'vite';
import { Board } from '../../lib/board/board';
import { Draft } from '../../lib/board/draft';
import { arrangeInGrid } from '../../lib/board/operations/arrange';
import { moveElements } from '../../lib/board/operations/edit';
import { newHeader } from '../../lib/board/records';
import { drawDiagram } from '../../lib/layout/draw-diagram';
import { Typesetter } from '../../lib/render/typesetter';
import { hasCorpus } from '../support/corpus';
import { dagreBaseline } from '../support/dagre-baseline';
import { crossingsOf, faultsOf, routesOf } from '../support/diagram-faults';
import { corpusGraphs, randomGraph, withoutGroups } from '../support/graphs';
import { execute, startSession } from '../support/session';

const SHAPES = {
  process: [8, 0.3],
  tangle: [Infinity, 0.3],
  sparse: [Infinity, 0.05],
  dense: [Infinity, 1],
  tree: [Infinity, 0],
  chain: [1, 0],
};
/** Other seeds give other graphs, to show that nothing is tuned to these. */
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1);
const SEEDS = { 20: 9, 200: 7, 1000: 5 };
const random = Object.entries(SEEDS).flatMap(([size, seeds]) =>
  Object.entries(SHAPES)
    // Dagre takes too long over a large dense graph.
    .filter(([shape]) => shape !== 'dense' || size < 1000)
    .map(([shape, rest]) => [
      `${size} nodes, ${shape}`,
      Array.from({ length: seeds }, (_, i) => randomGraph(Number(size), FIRST_SEED + i, ...rest)),
    ]),
);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function loadTypesetter() {
  for (const weight of [400, 600]) {
    const file = `../../node_modules/@fontsource/inter/files/inter-latin-${weight}-normal.woff2`;
    GlobalFonts.registerFromPath(join(import.meta.dirname, file), 'Sideboard Sans');
  }
  const context = createCanvas(1, 1).getContext('2d');
  return new Typesetter((text, font) => Object.assign(context, { font }).measureText(text).width);
}

const typesetter = loadTypesetter();

function drawn(spec) {
  const draft = new Draft(new Board('bench', typesetter, [newHeader()], 1));
  return { draft, ids: [...drawDiagram(draft, spec).ids.values()] };
}

function timeMoves() {
  const rows = [200, 1000].map((size) => {
    const { draft, ids } = drawn(randomGraph(size, 1));
    const timeOf = (moved) => {
      const start = performance.now();
      moveElements(new Draft(draft), moved, [12, 8]);
      return Number((performance.now() - start).toFixed(1));
    };
    const single = ids
      .slice(0, 60)
      .map((id) => timeOf([id]))
      .slice(10);
    const half = [0, 1, 2].map(() => timeOf(ids.filter((_, i) => i % 2)));
    const grid = new Draft(draft);
    const start = performance.now();
    arrangeInGrid(grid, draft.elements(), { skipLocked: true });
    const gridded = { 'grid, ms': Math.round(performance.now() - start), 'grid faults': faultsOf(grid).length };
    return [
      `${size} nodes, tangle`,
      { 'move one, ms': median(single), 'slowest, ms': Math.max(...single), 'move half, ms': median(half), ...gridded },
    ];
  });
  console.table(Object.fromEntries(rows));
}

function judgeQuality() {
  const corpus = hasCorpus ? corpusGraphs() : [];
  const sets = [['corpus', corpus], ['corpus, no groups', corpus.map(withoutGroups)], ...random];
  const rows = sets
    .filter(([, specs]) => specs.length > 0)
    .map(([name, specs]) => {
      const row = { graphs: specs.length, faults: 0, crossings: 0, 'dagre crossings': 0 };
      let [area, dagreArea] = [0, 0];
      for (const spec of specs) {
        const { draft } = drawn(spec);
        const baseline = dagreBaseline(withoutGroups(spec));
        row.faults += faultsOf(draft).length;
        row.crossings += crossingsOf(routesOf(draft));
        row['dagre crossings'] += crossingsOf(baseline.routes);
        area += draft.extent().width * draft.extent().height;
        dagreArea += baseline.area;
      }
      return [name, { ...row, 'area / dagre': Number((area / dagreArea).toFixed(2)) }];
    });
  console.table(Object.fromEntries(rows));
}

async function takeTimes() {
  const lib = { entry: join(import.meta.dirname, '../support/dagre-baseline.ts'), name: 'baseline', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: { lib, write: false },
  });
  const session = await startSession();
  const [plain, panel] = [await session.visit('about:blank'), await session.openTab()];
  await plain.addScriptTag({ content: output[0].code });
  const rows = {};
  for (const [name, specs] of random) {
    const [ours, theirs] = [[], []];
    for (const spec of specs) {
      theirs.push(await plain.evaluate((graph) => window.baseline.dagreBaseline(graph).milliseconds, spec));
      await execute(panel, 'open_board', { title: name });
      await panel.waitForSelector('.empty-board');
      ours.push(
        await panel.evaluate(async (input) => {
          const news = new BroadcastChannel('sideboard');
          const start = performance.now();
          const committed = new Promise((resolve) =>
            news.addEventListener(
              'message',
              ({ data }) => data.type === 'commit' && resolve(performance.now() - start),
            ),
          );
          const result = await window.__sideboardTools.execute('create_diagram', input);
          if (!result.ok) throw new Error(result.message);
          const times = { answer: performance.now() - start, commit: await committed };
          news.close();
          return times;
        }, spec),
      );
      await panel.waitForSelector('[data-settled]');
    }
    const [commit, answer] = ['commit', 'answer'].map((moment) => median(ours.map((times) => times[moment])));
    const other = median(theirs);
    rows[name] = {
      'to commit, ms': Math.round(commit),
      'to answer, ms': Math.round(answer),
      'dagre layout, ms': Math.round(other),
      'commit / dagre': Number((commit / other).toFixed(2)),
    };
  }
  await session.close();
  console.table(rows);
}

if (process.argv[2] !== 'time') judgeQuality();
if (process.argv[2] !== 'quality') {
  timeMoves();
  await takeTimes();
}
