/** One element, apart from what it refers to. */
import { dequal } from 'dequal/lite';
import { withFields } from '../../board/change';
import { fitted, newElement, proportioned } from '../../board/operations/create';
import type { Element, ElementFields, Geometry, Kind } from '../../board/records';
import type { Scene } from '../../board/scene';
import { elementSchema } from '../../board/schemas';
import { boardPoints, shifted } from '../../geometry/placement';
import type { Point } from '../../geometry/point';
import { LIMITS } from '../../limits';
import type { Typesetter } from '../../render/typesetter';
import { SHAPES, shapeOf } from '../../shapes/table';
import { pastLimit } from '../faults';
import { curveShift, geometryThrough, resizedAbout, tidyGeometry } from './geometry';
import { isRightToLeft, type StyleReader } from './read-style';
import { isSkeleton, type Lettering, type Source } from './source';
import { KINDS } from './vocabulary';

/** The fields that say where an element is and what it refers to. `customData` can never set them. */
export const STRUCTURE = new Set([
  'type',
  'id',
  'index',
  'geometry',
  'frame',
  'groups',
  'from',
  'to',
  'file',
  'pressures',
]);

/** A line cannot carry a label or hold on to shapes here, but an arrow without heads can. */
export function kindOf(source: Source): Kind | undefined {
  const kind = KINDS.get(source.type);
  return kind === 'line' && (source.label || source.start || source.end) ? 'arrow' : kind;
}

const UNSTACKED = { nextIndex: (): string => 'a0' };

/** Its stacking index is a stand-in, and its text is not yet fitted. */
export function readShape(source: Source, kind: Kind, styles: StyleReader, label?: Lettering): Element {
  const element: Element = newElement(UNSTACKED, kind, styles.fields(source, kind, label));
  if (element.kind === 'arrow' && source.type === 'line' && !source.endArrowhead) element.endHead = 'none';
  element.geometry = SHAPES[kind].linear ? routeGeometry(source, element) : areaGeometry(source, kind);
  if (element.kind === 'freedraw' && !source.simulatePressure && source.pressures?.length === source.points?.length) {
    element.pressures = source.pressures ?? null;
  }
  if (element.kind === 'text') {
    // A label whose shape is gone keeps the width that it was wrapped to.
    const wasWrapped = !!source.containerId && source.text !== element.text;
    element.wraps = !!source.width && (element.wraps || wasWrapped);
  }
  if (source.type === 'embeddable' || source.type === 'iframe') {
    styles.losses.add('An embedded page became a rectangle with its address');
    element.text ||= element.link ?? '';
  }
  return element;
}

function areaGeometry(source: Source, kind: Kind): Geometry {
  const usual = kind === 'text' ? { width: 0, height: 0 } : SHAPES[kind].size;
  const [width, height] = [source.width ?? usual.width, source.height ?? usual.height];
  return tidyGeometry({
    x: (source.x ?? 0) + Math.min(0, width),
    y: (source.y ?? 0) + Math.min(0, height),
    width: Math.abs(width),
    height: Math.abs(height),
    angle: source.angle ?? 0,
    points: null,
  });
}

/** A line's points on the board, before its angle is applied. */
export function routeOf(source: Source): Point[] {
  const [x, y] = [source.x ?? 0, source.y ?? 0];
  if ((source.points?.length ?? 0) > LIMITS.pointsPerElement) {
    throw pastLimit(`A line passes the limit of ${LIMITS.pointsPerElement} points.`);
  }
  const points = source.points?.map((point): Point => [x + point[0], y + point[1]]) ?? [];
  if (points.length > (source.type === 'freedraw' ? 0 : 1)) return points;
  const width = source.width ?? (source.height ? 0 : SHAPES.line.size.width);
  return [
    [x, y],
    [source.endX ?? x + width, source.endY ?? y + (source.height ?? 0)],
  ];
}

function routeGeometry(source: Source, { kind, rounded }: Element): Geometry {
  const geometry = { ...geometryThrough(routeOf(source)), angle: source.angle ?? 0 };
  const placed = rounded && kind !== 'freedraw' ? tidyGeometry(shifted(geometry, curveShift(geometry))) : geometry;
  return kind === 'arrow' && placed.angle ? geometryThrough(boardPoints(placed)) : placed;
}

/** Puts back what Sideboard stored beside the element, wherever Excalidraw's own fields have not been changed since. */
export function withExactFields(element: Element, source: Source): Element {
  const { read = {}, exact } = source.customData?.sideboard ?? {};
  if (!exact) return element;
  const holds = ([name]: [string, unknown]): boolean =>
    !STRUCTURE.has(name) && dequal(element[name as keyof Element], read[name]);
  const restored = withFields(element, Object.fromEntries(Object.entries(exact).filter(holds)) as ElementFields);
  const shape = Object.hasOwn(SHAPES, restored.kind) ? SHAPES[restored.kind] : null;
  if (!shape || (restored.kind !== element.kind && (shape.linear || SHAPES[element.kind].linear))) return element;
  return elementSchema.safeParse({ ...shape.defaults, ...restored }).data ?? element;
}

/** The share of its width at which a text's lines are anchored. */
export function anchorShare({ align, text }: Element, typesetter: Typesetter): number {
  return align === 'center' ? 0.5 : Number((align === 'end') !== isRightToLeft(typesetter, text));
}

/** A drawn shape is left alone if it would only grow taller by the padding around its label, which is wider here. */
const PADDING_SLACK = 16;
/** How much wider a drawn shape may get so that its label keeps its lines in our fonts. */
const WIDENING = 1.2;

/** Text is measured again, since stored sizes come from other fonts and are often missing or zero. */
export function withFittedText(element: Element, source: Source, scene: Scene, label?: Source): Element {
  const { typesetter } = scene;
  const { geometry, kind } = element;
  if (!element.text || kind === 'arrow') return element;
  if (element.kind === 'text') {
    const size = fitted(element, typesetter).geometry;
    const width = element.wraps ? geometry.width : size.width;
    return { ...element, geometry: resizedAbout(geometry, { ...size, width }, [anchorShare(element, typesetter), 0]) };
  }
  if (isSkeleton(source)) return (source.width ? fitted : proportioned)(element, typesetter);
  const room = shapeOf(element).textArea?.(element, scene).width;
  if (!room || kind === 'frame') return element;
  const stretch = typesetter.layout(label?.text ?? '', element).width / room;
  const keptLines = stretch > 1.002 && stretch < WIDENING ? Math.ceil(geometry.width * stretch) : geometry.width;
  const { width, height } = fitted({ ...element, geometry: { ...geometry, width: keptLines } }, typesetter).geometry;
  const size = { width, height: height - geometry.height > PADDING_SLACK ? height : geometry.height };
  return { ...element, geometry: resizedAbout(geometry, size, [0.5, 0.5]) };
}
