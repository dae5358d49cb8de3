/** Graphs in the form that create_diagram takes: the corpus's flowcharts, and seeded random ones. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, PeleError } from 'pele';
import { CORPUS } from './corpus';

const SHAPES = { diamond: 'diamond', circle: 'ellipse', doublecircle: 'ellipse', stadium: 'ellipse' };
const WORDS = 'check order user send invoice review ship cache retry token build report sync queue archive'.split(' ');

const plain = (text = '') =>
  text
    .replace(/<br\s*\/?>|\\n/gi, '\n')
    .replace(/<\/?[a-z]+>/gi, '')
    .trim();

/** A few files hold syntax errors. */
function flowchartIn(path) {
  try {
    return parse(readFileSync(path, 'utf8'));
  } catch (error) {
    if (error instanceof PeleError) return null;
    throw error;
  }
}

export function corpusGraphs() {
  const folder = join(CORPUS, 'mermaid');
  return readdirSync(folder)
    .filter((file) => file.endsWith('.mmd'))
    .flatMap((file) => {
      const flowchart = flowchartIn(join(folder, file));
      if (!flowchart) return [];
      const { nodes, edges, subgraphs, direction } = flowchart;
      const holder = (id) => subgraphs.find((each) => each.id !== id && each.nodes.includes(id))?.id;
      return {
        title: file.slice(0, -'.mmd'.length),
        direction: ['LR', 'RL', 'BT'].includes(direction) ? direction : 'TB',
        nodes: [...nodes.values()]
          .filter(({ id }) => !subgraphs.some((each) => each.id === id))
          .map(({ id, text, type }) => ({ id, label: plain(text ?? id), shape: SHAPES[type], group: holder(id) })),
        edges: edges.map(({ start, end, text }) => ({ from: start, to: end, label: plain(text) })),
        groups: subgraphs.map(({ id, title }) => ({ id, label: plain(title), parent: holder(id) })),
      };
    });
}

export function withoutGroups({ nodes, edges, groups: _groups, ...rest }) {
  const ids = new Set(nodes.map(({ id }) => id));
  return {
    ...rest,
    nodes: nodes.map(({ group: _group, ...node }) => node),
    edges: edges.filter(({ from, to }) => ids.has(from) && ids.has(to)),
  };
}

/**
 * A random tree with 0.3 more edges for each node, a fifth of which point back. `reach` is how many earlier nodes an edge
 * may choose from: a small one gives a long process, an endless one a tangle.
 */
export function randomGraph(size, seed, reach = Infinity, extra = 0.3) {
  let state = seed * 7919 + size;
  const below = (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
  const words = (count) => Array.from({ length: count }, () => WORDS[below(WORDS.length)]).join(' ');
  const edgeInto = (to, back) => {
    const ends = [`n${to - 1 - below(Math.min(to, reach))}`, `n${to}`];
    if (back) ends.reverse();
    return { from: ends[0], to: ends[1], label: below(5) ? '' : words(1) };
  };
  return {
    title: `Random ${size}`,
    direction: seed % 2 ? 'TB' : 'LR',
    nodes: Array.from({ length: size }, (_, i) => ({
      id: `n${i}`,
      label: words(1 + below(4)),
      shape: ['diamond', 'ellipse'][below(10)],
    })),
    edges: [
      ...Array.from({ length: size - 1 }, (_, i) => edgeInto(i + 1, false)),
      ...Array.from({ length: Math.round(size * extra) }, () => edgeInto(1 + below(size - 1), below(5) === 0)),
    ],
  };
}
