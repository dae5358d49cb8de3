/** The board read as a diagram: which elements are nodes, which only decorate, and what leads to what. */
import type { Arrow, Element, Kind } from '../../board/records';
import type { Scene } from '../../board/scene';
import { contains, type Box } from '../../geometry/box';
import { searchAmong, type Search } from '../../geometry/obstacles';
import { groupBy } from '../../layout/collections';
import { shapeOf } from '../../shapes/table';

export interface Edge {
  arrow: Arrow;
  from: Vertex;
  to: Vertex;
}

export interface Vertex {
  element: Element;
  /** Its own text, or that of a text element set on it. */
  label: string;
  incoming: Edge[];
  outgoing: Edge[];
  /** A frame around it that has arrows, which stand for its own. */
  holder: Vertex | null;
}

const SHAPE_KINDS: readonly Kind[] = ['rectangle', 'ellipse', 'diamond'];
const HAIRLINE = 4;
const ROW_HEIGHT = 64;
/** Nothing, a number, or a name with a share such as "87%" or "9/10". */
const SCORE = /^[\s\d.,%/$€£+-]*$|\d ?(?:%|\/ ?10{1,2})$/;

export const isShape = ({ kind }: Element): boolean => SHAPE_KINDS.includes(kind);
const isHairline = ({ geometry }: Element): boolean => Math.min(geometry.width, geometry.height) <= HAIRLINE;
const areaOf = ({ width, height }: Box): number => width * height;
export const elementsOf = (vertices: readonly Vertex[]): Element[] => vertices.map(({ element }) => element);
export const successorsOf = ({ outgoing }: Vertex): Vertex[] => outgoing.map(({ to }) => to);
export const predecessorsOf = ({ incoming }: Vertex): Vertex[] => incoming.map(({ from }) => from);
export const isLinked = ({ incoming, outgoing }: Vertex): boolean => incoming.length + outgoing.length > 0;

/** Everything that `next` leads to from the seeds, the seeds included. */
export function reachedFrom(seeds: Iterable<Vertex>, next: (vertex: Vertex) => Vertex[]): Set<Vertex> {
  const reached = new Set(seeds);
  for (const vertex of reached) for (const other of next(vertex)) reached.add(other);
  return reached;
}

/** A story's panel is its frame, not the shapes in it. */
const isNode = (element: Element): boolean =>
  element.part?.role === 'panel' ? element.kind === 'frame' : element.part?.role === 'node' || isShape(element);

/** What lies well inside an element. */
function contentsOf(scene: Scene, outer: Element, search: Search): Element[] {
  const box = scene.boxOf(outer);
  const isInside = (inner: Box): boolean => contains(box, inner) && 1.5 * areaOf(inner) < areaOf(box);
  return search(box).filter((inner) => isInside(scene.boxOf(inner)));
}

export class BoardGraph {
  readonly vertices = new Map<string, Vertex>();
  /** Between two vertices. An arrow from a shape to itself leads nowhere and is left out. */
  readonly edges: Edge[] = [];
  /** Bars, rules, backdrops and loose text. */
  readonly decoration = new Set<string>();
  /** Text that serves as the label of a blank shape. */
  readonly captions = new Set<string>();
  /** The connected pieces, of one vertex or more. */
  readonly parts: Vertex[][] = [];
  private readonly partOfVertex = new Map<Vertex, Vertex[]>();
  private readonly pairs = new Map<string, Edge>();

  /** The elements that are no lines and touch a box. The scene's own search would also give every long arrow. */
  readonly areasIn: Search;

  constructor(readonly scene: Scene) {
    const areas = scene.elements().filter((element) => !shapeOf(element).linear);
    this.areasIn = searchAmong(scene, areas);
    const textsIn = searchAmong(
      scene,
      areas.filter(({ text }) => text.trim()),
    );
    for (const element of scene.elements()) {
      const isBlank = isShape(element) && !element.text.trim() && !element.part;
      const contents = isBlank ? contentsOf(scene, element, textsIn) : [];
      const captions = contents.every(({ kind }) => kind === 'text') ? contents : [];
      for (const { id } of captions) this.captions.add(id);
      const label = captions.length ? captions.map(({ text }) => text).join('\n') : element.text;
      const arrows = element.kind === 'arrow' ? [] : scene.arrowsOf(element.id);
      const isBackdrop = contents.length > captions.length && arrows.length === 0;
      if (isBackdrop || this.decorates(element, label, arrows)) this.decoration.add(element.id);
      else if (arrows.length > 0 || isNode(element))
        this.vertices.set(element.id, { element, label, incoming: [], outgoing: [], holder: null });
    }
    for (const arrow of scene.all('arrow')) this.addEdge(arrow);
    this.findParts();
  }

  edgeBetween(from: Vertex, to: Vertex): Edge | undefined {
    return this.pairs.get(`${from.element.id} ${to.element.id}`);
  }

  partOf(vertex: Vertex): Vertex[] {
    return this.partOfVertex.get(vertex)!;
  }

  private decorates(element: Element, label: string, arrows: readonly Arrow[]): boolean {
    if (element.part) return element.part.role === 'title';
    if (element.kind === 'text') {
      // Words joined to words are a mind map; one arrow from a box to a heading is a slip.
      const joinsText = ({ from, to }: Arrow): boolean =>
        [from, to].every((end) => end && this.scene.element(end.id)!.kind === 'text');
      return arrows.length < 2 && !arrows.some(joinsText);
    }
    if (element.kind !== 'rectangle' || !SCORE.test(label)) return false;
    const { width, height } = element.geometry;
    const isBar = height >= 1.15 * width || (width >= 2.5 * height && height <= ROW_HEIGHT);
    const isPassedThrough = (['from', 'to'] as const).every((end) =>
      arrows.some((arrow) => arrow[end]?.id === element.id),
    );
    return isHairline(element) || (isBar && !isPassedThrough);
  }

  private addEdge(arrow: Arrow): void {
    const ends = [arrow.from, arrow.to].map((end) => end && this.vertices.get(end.id));
    const [from, to] = arrow.endHead === 'none' && arrow.startHead !== 'none' ? ends.reverse() : ends;
    if (!from || !to || from === to) return;
    const edge = { arrow, from, to };
    this.edges.push(edge);
    this.pairs.set(`${from.element.id} ${to.element.id}`, edge);
    from.outgoing.push(edge);
    to.incoming.push(edge);
  }

  private findParts(): void {
    for (const vertex of this.vertices.values()) {
      let { frame } = vertex.element;
      while (frame && !this.vertices.has(frame)) frame = this.scene.element(frame)!.frame;
      vertex.holder = frame ? this.vertices.get(frame)! : null;
    }
    const held = groupBy(this.vertices.values(), ({ holder }) => holder);
    const neighboursOf = (vertex: Vertex): Vertex[] =>
      successorsOf(vertex).concat(predecessorsOf(vertex), held.get(vertex) ?? [], vertex.holder ?? []);
    for (const vertex of this.vertices.values()) {
      if (this.partOfVertex.has(vertex)) continue;
      const part = [...reachedFrom([vertex], neighboursOf)];
      this.parts.push(part);
      for (const member of part) this.partOfVertex.set(member, part);
    }
  }
}
