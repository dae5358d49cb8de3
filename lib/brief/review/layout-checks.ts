/** Faults in how the board looks. */
import { nameOf } from '../../board/naming';
import { fitted } from '../../board/operations/create';
import type { Element } from '../../board/records';
import type { Scene } from '../../board/scene';
import { bottomOf, boxAt, centreOf, cornersOf, rightOf, type Box } from '../../geometry/box';
import { polygonContains } from '../../geometry/polyline';
import { textBlockOf } from '../../render/label';
import { shapeOf } from '../../shapes/table';
import type { Coverage } from './coverage';
import { callTo, finding, listOf, type Finding } from './finding';
import { elementsOf, isShape, type Edge, type Vertex } from './graph';
import { deleteCall, inToolUnits, removing, resizeTo } from './repairs';

const HUB = { width: 320, height: 100, widest: 480, flattest: 4, children: 3 };
const SLACK = 8;

const isBelow = (lower: Box, upper: Box): boolean => lower.y >= bottomOf(upper) - SLACK;
const transposed = ({ x, y, width, height }: Box): Box => ({ x: y, y: x, width: height, height: width });

export function findWideHubs({ graph: { scene, vertices } }: Coverage): Finding[] {
  return [...vertices.values()].flatMap(({ element, outgoing }) => {
    const { geometry } = element;
    const isBanner =
      geometry.width >= HUB.widest || (geometry.width > HUB.width && geometry.width > HUB.flattest * geometry.height);
    if (!isShape(element) || !isBanner) return [];
    if (outgoing.filter(({ to }) => isBelow(to.element.geometry, geometry)).length < HUB.children) return [];
    const size = { width: HUB.width, height: Math.min(geometry.height, HUB.height) };
    const { geometry: compact } = fitted({ ...element, geometry: { ...geometry, ...size } }, scene.typesetter);
    // Its text may need all that width.
    if (compact.width > HUB.width || compact.height > Math.max(geometry.height, HUB.height)) return [];
    const box = {
      x: Math.round(centreOf(geometry)[0] - HUB.width / 2),
      y: bottomOf(geometry) - compact.height,
      width: HUB.width,
      height: compact.height,
    };
    return finding('wide_hub', [element], {
      message: `${nameOf(element)} is stretched like a banner over the nodes that it leads to.`,
      fix: () => [callTo('update_element', { id: element.id, ...inToolUnits(scene, box) })],
      repair: { label: 'Make it compact', apply: (draft) => resizeTo(draft, element, box) },
    });
  });
}

export function findSideLinks({ graph }: Coverage): Finding[] {
  const boxOf = ({ element }: Vertex): Box => element.geometry;
  const areRow = (a: Box, b: Box, parent: Box): boolean =>
    Math.abs(centreOf(a)[1] - centreOf(b)[1]) <= Math.max(24, 0.55 * Math.min(a.height, b.height)) &&
    (rightOf(a) <= b.x || rightOf(b) <= a.x) &&
    bottomOf(parent) <= Math.min(a.y, b.y) - SLACK;
  const parentOf = ({ from, to }: Edge): Vertex | undefined => {
    const [few, many] = from.incoming.length <= to.incoming.length ? [from, to] : [to, from];
    return few.incoming.find(({ from: parent }) => {
      // One branch of a decision often runs on into the other.
      if (parent.element.kind === 'diamond' || !graph.edgeBetween(parent, many)) return false;
      const boxes = [boxOf(from), boxOf(to), boxOf(parent)] as const;
      return areRow(...boxes) || areRow(transposed(boxes[0]), transposed(boxes[1]), transposed(boxes[2]));
    })?.from;
  };
  return graph.edges.flatMap((edge) => {
    const parent = edge.arrow.part ? undefined : parentOf(edge);
    if (!parent) return [];
    const siblings = elementsOf([edge.from, edge.to]);
    return finding('side_link', [...siblings, edge.arrow], {
      id: `side_link-${edge.arrow.id}`,
      message: `${listOf(siblings)} both hang from ${nameOf(parent.element)}, and the arrow between them reads as a sequence.`,
      fix: () => [deleteCall(edge.arrow)],
      repair: removing(edge.arrow),
    });
  });
}

function overflows(scene: Scene, element: Element): boolean {
  const shape = shapeOf(element);
  const area = shape.textArea!(element, scene);
  const block = textBlockOf(scene.typesetter, element, area.width);
  if (block.height <= area.height + 1 && block.width <= area.width + 1) return false;
  // Text may use up its padding; it overflows once it crosses the outline.
  const outline = shape.outline(element);
  const ink = boxAt(centreOf(area), { width: block.width, height: block.height - element.fontSize / 2 });
  return !cornersOf(ink).every((corner) => polygonContains(outline, corner));
}

export function findOverflow({ graph: { scene } }: Coverage): Finding[] {
  const holdsText = (element: Element): boolean =>
    (isShape(element) || element.kind === 'sticky') && element.text.trim() !== '';
  return scene
    .elements()
    .filter((element) => holdsText(element) && overflows(scene, element))
    .map((element) => {
      const roomy = (): Box => fitted(element, scene.typesetter).geometry;
      return finding('text_overflow', [element], {
        message: `The text of ${nameOf(element)} does not fit its shape.`,
        fix: () => [
          callTo('update_element', {
            id: element.id,
            ...inToolUnits(scene, { width: roomy().width, height: roomy().height }),
          }),
        ],
        repair: { label: 'Grow to fit', apply: (draft) => resizeTo(draft, element, roomy()) },
      });
    });
}
