/** The usual way to lay a diagram out: plain dagre, with boxes of a fixed width and a fixed space for each label. */
import dagre from '@dagrejs/dagre';

function lineCount(label) {
  let lines = 0;
  for (const paragraph of label.split('\n')) {
    let used = Infinity;
    for (const word of paragraph.match(/\S{1,20}/g) ?? ['']) {
      if (used + 1 + word.length > 20) [lines, used] = [lines + 1, word.length];
      else used += 1 + word.length;
    }
  }
  return lines;
}

/** Takes a graph without groups. */
export function dagreBaseline({ direction, nodes, edges }) {
  const graph = new dagre.graphlib.Graph({ multigraph: true });
  graph.setGraph({ rankdir: direction, nodesep: 64, ranksep: 110 });
  for (const { id, label, shape } of nodes) {
    const [width, least] = shape === 'diamond' ? [270, 160] : [230, 96];
    graph.setNode(id, { width, height: Math.max(least, 26 * lineCount(label) + 48) });
  }
  edges.forEach(({ from, to, label }, i) => graph.setEdge(from, to, label ? { width: 130, height: 24 } : {}, `${i}`));
  const start = performance.now();
  dagre.layout(graph);
  return {
    milliseconds: performance.now() - start,
    area: graph.graph().width * graph.graph().height,
    routes: graph.edges().map((edge) => graph.edge(edge).points.map(({ x, y }) => [x, y])),
  };
}
