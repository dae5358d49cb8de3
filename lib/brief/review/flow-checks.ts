/** Faults in what is joined to what. */
import { nameOf, plural } from '../../board/naming';
import { editElement } from '../../board/operations/edit';
import { supportsOf, type Element } from '../../board/records';
import { groupBy } from '../../layout/collections';
import { isLoop } from '../flow';
import type { Coverage } from './coverage';
import { callTo, finding, listOf, type Finding } from './finding';
import {
  elementsOf,
  isLinked,
  isShape,
  predecessorsOf,
  reachedFrom,
  successorsOf,
  type Edge,
  type Vertex,
} from './graph';
import { connecting, deleteCall, removing, wireCalls } from './repairs';

const are = (items: readonly unknown[]): string => (items.length === 1 ? 'is' : 'are');

/** The fix for nodes that lack arrows: the brief's own links if it has any for them. */
function joining(wires: ReturnType<Coverage['missingWires']>, otherwise: string): Pick<Finding, 'fix' | 'repair'> {
  return { fix: () => (wires.length ? wireCalls(wires) : otherwise), repair: connecting(wires) };
}

export function findOrphans(coverage: Coverage): Finding[] {
  const { graph } = coverage;
  if (graph.edges.length === 0) return [];
  const isAlone = (vertex: Vertex): boolean => isShape(vertex.element) && graph.partOf(vertex).length === 1;
  const orphans = elementsOf([...graph.vertices.values()].filter(isAlone));
  if (orphans.length === 0) return [];
  return [
    finding('orphan', orphans, {
      message: `${listOf(orphans)} ${are(orphans)} not connected to anything.`,
      ...joining(coverage.missingWires(isAlone), 'connect_elements to join each to the flow, or delete_element'),
    }),
  ];
}

export function findSeparateParts(coverage: Coverage): Finding[] {
  const { graph, nodeOf } = coverage;
  const drawn = new Set(nodeOf.values());
  const stepsIn = new Map(graph.parts.map((part) => [part, part.filter((vertex) => drawn.has(vertex)).length]));
  const [main, ...others] = graph.parts
    .filter((part) => part.length > 1)
    .sort((a, b) => stepsIn.get(b)! - stepsIn.get(a)! || b.length - a.length);
  const diagramOf = (part: Vertex[]): string | undefined => part.find(({ element }) => element.part)?.element.part!.of;
  const diagrams = new Set(main && [diagramOf(main)]);
  const crossing = coverage.wires.filter(({ from, to }) => graph.partOf(from) !== graph.partOf(to));
  return others.map((part) => {
    // A diagram that was generated beside another is apart on purpose.
    const standsAlone = !diagrams.has(diagramOf(part));
    diagrams.add(diagramOf(part));
    const wires = stepsIn.get(part)
      ? crossing.filter(({ from, to }) => [from, to].some((end) => graph.partOf(end) === part))
      : [];
    return finding('disconnected', elementsOf(part), {
      ...(standsAlone && wires.length === 0 && { severity: 'info' }),
      message: `${listOf(elementsOf(part))} are not connected to the part with ${nameOf(main![0]!.element)}.`,
      ...joining(
        wires,
        `connect_elements between one of these and ${main![0]!.element.id} or another node of its part`,
      ),
    });
  });
}

/** One of these vertices that `next` leads to only from its own loop. Mending any other would leave that loop as it is. */
function originOf(vertices: readonly Vertex[], next: (vertex: Vertex) => Vertex[]): Vertex {
  const seen = new Set<Vertex>();
  let origin = vertices[0]!;
  for (const vertex of vertices) {
    if (seen.has(vertex)) continue;
    origin = vertex;
    for (const reached of reachedFrom([vertex], (each) => next(each).filter((other) => !seen.has(other))))
      seen.add(reached);
  }
  return origin;
}

const arrowIdsOf = (edges: readonly Edge[]): string => edges.map(({ arrow }) => arrow.id).join(', ');

export function findLooseEnds({ graph, flow, nodeOf }: Coverage): Finding[] {
  const linked = [...graph.vertices.values()].filter(isLinked);
  if (linked.length === 0) return [];
  // A loop that the brief asks for takes away neither the start nor the end.
  const [first, last] = [flow.steps[0], flow.steps.at(-1)];
  const loops = flow.links.filter(isLoop);
  const givenStart = first && loops.some(({ to }) => to === 0) ? nodeOf.get(first) : undefined;
  const isEndless = new Set(flow.links.map(({ from }) => from)).size === flow.steps.length;
  const givenEnd = last && isEndless ? nodeOf.get(last) : undefined;
  const starts = linked.filter(
    (vertex) => vertex.incoming.length === 0 || vertex === givenStart || vertex.holder?.incoming.length,
  );
  const ends = linked.filter(
    (vertex) => vertex.outgoing.length === 0 || vertex === givenEnd || vertex.holder?.outgoing.length,
  );
  const beyond = (reached: Set<Vertex>): Vertex[] => linked.filter((vertex) => !reached.has(vertex));
  const [unreached, trapped] = [beyond(reachedFrom(starts, successorsOf)), beyond(reachedFrom(ends, predecessorsOf))];

  const findings: Finding[] = [];
  if (unreached.length) {
    findings.push(
      finding(starts.length ? 'unreachable' : 'no_start', elementsOf(unreached), {
        message: starts.length
          ? `No path from a start reaches ${listOf(elementsOf(unreached))}.`
          : 'The flow has no start: an arrow leads into every node.',
        fix() {
          const { element, incoming } = originOf(unreached, successorsOf);
          return `connect_elements from a start (add_element if there is none) to ${element.id}, or open the loop with delete_element ${arrowIdsOf(incoming)}`;
        },
      }),
    );
  }
  if (trapped.length) {
    findings.push(
      finding('no_end', elementsOf(trapped), {
        message: ends.length
          ? `No path leads from ${listOf(elementsOf(trapped))} to an end.`
          : 'The flow has no end: an arrow leads out of every node.',
        fix() {
          const { element, outgoing } = originOf(trapped.toReversed(), predecessorsOf);
          return `connect_elements from ${element.id} to an end (add_element if there is none), or open the loop with delete_element ${arrowIdsOf(outgoing)}`;
        },
      }),
    );
  }
  return findings;
}

export function findPoorDecisions({ graph, wires }: Coverage): Finding[] {
  const wiresFrom = groupBy(wires, ({ from }) => from);
  const diamonds = [...graph.vertices.values()].filter(
    (vertex) => vertex.element.kind === 'diamond' && isLinked(vertex),
  );
  return diamonds.flatMap((vertex) => {
    const { element } = vertex;
    const exits = graph.scene
      .arrowsOf(element.id)
      .filter(({ from, to }) => from?.id === to?.id)
      .concat(vertex.outgoing.map(({ arrow }) => arrow));
    const planned = wiresFrom.get(vertex) ?? [];
    if (exits.length < 2) {
      return finding('decision_one_exit', [element], {
        message: `The decision ${nameOf(element)} has ${exits.length ? 'only one exit' : 'no exit'}. What happens otherwise?`,
        ...joining(
          planned.filter(({ to }) => !graph.edgeBetween(vertex, to)),
          `connect_elements from ${element.id} to each other outcome, with a label`,
        ),
      });
    }
    const bare = exits.filter(({ text }) => !text.trim());
    if (bare.length === 0) return [];
    const labels = bare.map((arrow) => planned.find(({ to }) => graph.edgeBetween(vertex, to)?.arrow === arrow)?.label);
    return finding('decision_unlabeled', [element, ...bare], {
      message: `The decision ${nameOf(element)} has ${plural(bare.length, 'exit')} with no label.`,
      fix: () =>
        labels.every(Boolean)
          ? bare.map(({ id }, i) => callTo('update_element', { id, text: labels[i] }))
          : 'update_element each of these arrows, with its answer as text',
      repair: labels.every(Boolean)
        ? {
            label: 'Label as in the brief',
            apply: (draft) => bare.forEach(({ id }, i) => editElement(draft, draft.element(id)!, { text: labels[i] })),
          }
        : undefined,
    });
  });
}

export function findDecoratedArrows({ graph: { scene, decoration, captions } }: Coverage): Finding[] {
  return scene.all('arrow').flatMap((arrow) => {
    const ends = scene.elementsOf(supportsOf(arrow));
    const decorated = ends.find(({ id }) => decoration.has(id) && !captions.has(id));
    if (!decorated || ends.length < 2) return [];
    const what = decorated.kind === 'text' ? `the text ${nameOf(decorated)}` : 'a bar or a rule';
    return finding('score_link', [...ends, arrow], {
      id: `score_link-${arrow.id}`,
      message: `An arrow is attached to ${what}, which is decoration and not a node.`,
      fix: () => [deleteCall(arrow)],
      repair: removing(arrow),
    });
  });
}

export function findBareLabels(coverage: Coverage): Finding[] {
  const { scene, captions } = coverage.graph;
  const FEWEST = 3;
  if (scene.count('arrow') > 0) return [];
  const isLabel = (element: Element): boolean =>
    (isShape(element) || element.kind === 'text' || element.kind === 'sticky') &&
    !captions.has(element.id) &&
    (!element.part || element.part.role === 'node');
  const labels = scene.elements().filter(isLabel);
  if (labels.length < FEWEST) return [];
  return [
    finding('no_diagram', labels, {
      message: `The board has ${labels.length} labels and no arrows, so it shows no flow or relation.`,
      ...joining(
        coverage.missingWires(() => true),
        'connect_elements to show what leads to what, or draft_from_brief',
      ),
    }),
  ];
}

export function findBlankShapes({ graph }: Coverage): Finding[] {
  // A generated diagram has blank shapes on purpose, such as the dot at which a state machine starts.
  const DOT = 32;
  const isMarker = ({ part, geometry }: Element): boolean => !!part && Math.min(geometry.width, geometry.height) <= DOT;
  const blank = elementsOf(
    [...graph.vertices.values()].filter(
      ({ element, label }) => isShape(element) && !label.trim() && !isMarker(element),
    ),
  );
  if (blank.length === 0) return [];
  return [
    finding('unlabeled', blank, {
      message: `${plural(blank.length, 'shape')} ${blank.length === 1 ? 'has' : 'have'} no label.`,
      fix: () => 'update_element with text for each, or delete_element',
    }),
  ];
}
