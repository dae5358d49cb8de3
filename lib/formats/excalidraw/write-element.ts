/** One record as the full Excalidraw element that draws it, and the text element of its label. */
import type { Arrow, Arrowhead, Element, Geometry } from '../../board/records';
import type { Scene } from '../../board/scene';
import { boxAt, centreOf, type Box } from '../../geometry/box';
import { anchorAt, boardPoints, shifted } from '../../geometry/placement';
import { rotate, round, subtract, type Point } from '../../geometry/point';
import { pointAlong } from '../../geometry/polyline';
import { PAPERS } from '../../render/colours';
import { seedOf } from '../../render/figure';
import { inkOf, textTop } from '../../render/label';
import { LINE_HEIGHT } from '../../render/typesetter';
import { shapeOf } from '../../shapes/table';
import { curveShift, resizedAbout, roundedPoint } from './geometry';
import { anchorShare } from './read-shape';
import type { Extras } from './source';
import { FONTS, HEADS, KINDS, NEAREST_HEADS, penWidthTo } from './vocabulary';

export type Written = Record<string, unknown>;

/** Excalidraw clips text to its stored width, and its hand font has wider capitals. */
const HAND_SLACK = 1.08;
const HIGHLIGHTER_OPACITY = 0.4;

export const labelIdOf = ({ id }: Element): string => `${id}-label`;

function typeOf(element: Element): string {
  if ('file' in element && element.file) return 'image';
  if (element.kind === 'round_table') return 'ellipse';
  return element.kind !== 'sticky' && KINDS.get(element.kind) === element.kind ? element.kind : 'rectangle';
}

function commonOf(element: Element, { x, y, width, height, angle }: Box & { angle: number }): Written {
  return {
    x: round(x),
    y: round(y),
    // Excalidraw drops what has no size.
    width: round(width) || (height || shapeOf(element).linear ? 0 : 1),
    height: round(height),
    angle,
    strokeColor: element.stroke ?? 'transparent',
    backgroundColor: element.fill ?? 'transparent',
    fillStyle: element.fillStyle,
    strokeWidth: element.strokeWidth,
    strokeStyle: element.dash,
    roughness: element.look === 'sketch' ? 1 : 0,
    opacity: round(element.opacity * 100),
    groupIds: element.groups ?? [],
    frameId: null,
    roundness: null,
    seed: seedOf(element.id),
    version: 1,
    versionNonce: 0,
    isDeleted: false,
    boundElements: null,
    updated: 1,
    link: element.link ?? (element.kind === 'clip' ? (element.source?.url ?? null) : null),
    locked: element.locked,
  };
}

function letteringOf(scene: Scene, element: Element, lines: readonly { text: string }[]): Written {
  return {
    type: 'text',
    strokeColor: inkOf(element, scene.header.paper ?? PAPERS.White),
    backgroundColor: 'transparent',
    text: lines.map(({ text }) => text).join('\n'),
    originalText: element.text,
    fontSize: element.fontSize,
    fontFamily: FONTS[element.font].family,
    textAlign: ['left', 'center', 'right'][2 * anchorShare(element, scene.typesetter)],
    verticalAlign: element.verticalAlign,
    lineHeight: LINE_HEIGHT,
  };
}

function widened(scene: Scene, element: Element, box: Geometry): Geometry {
  const size = { width: box.width * (element.font === 'hand' ? HAND_SLACK : 1), height: box.height };
  return resizedAbout(box, size, [anchorShare(element, scene.typesetter), 0]);
}

/** Excalidraw's points start at the element's x and y. */
function routeFields(element: Element, board: readonly Point[], angle: number): Written {
  const points = (board.length > 1 ? board : [board[0]!, board[0]!]).map(roundedPoint);
  const [x, y] = points[0]!;
  const spanOf = (axis: 0 | 1): number =>
    points.reduce((most, point) => Math.max(most, point[axis]), -Infinity) -
    points.reduce((least, point) => Math.min(least, point[axis]), Infinity);
  return {
    ...commonOf(element, { x, y, width: spanOf(0), height: spanOf(1), angle }),
    points: points.map((point) => roundedPoint(subtract(point, [x, y]))),
    lastCommittedPoint: null,
  };
}

const UNBOUND = { startBinding: null, endBinding: null, startArrowhead: null, endArrowhead: null };

/** `isWritten` says whether the file will hold an element. */
export function writeElement(scene: Scene, element: Element, isWritten: (id: string) => boolean): Written {
  const { id, geometry, rounded } = element;
  const type = typeOf(element);
  const upright = (shift: Point = [0, 0]): Point[] =>
    boardPoints({ ...shifted(geometry, subtract([0, 0], shift)), angle: 0 });
  if (element.kind === 'arrow') return { id, type, ...arrowFields(scene, element, isWritten) };
  if (element.kind === 'line') {
    const route = routeFields(element, upright(rounded ? curveShift(geometry) : undefined), geometry.angle);
    return { id, type, ...route, ...UNBOUND, roundness: rounded ? { type: 2 } : null };
  }
  if (element.kind === 'freedraw') {
    const { highlighter, pressures, strokeWidth, opacity } = element;
    return {
      id,
      type,
      ...routeFields(element, upright(), geometry.angle),
      strokeWidth: Number(penWidthTo(highlighter ? 3 + 3 * strokeWidth : strokeWidth).toFixed(4)),
      opacity: round(100 * (highlighter ? Math.min(opacity, HIGHLIGHTER_OPACITY) : opacity)),
      pressures: pressures?.length === 1 ? [pressures[0], pressures[0]] : (pressures ?? []),
      simulatePressure: pressures === null,
    };
  }
  if (element.kind === 'text') {
    const { lines } = scene.typesetter.layout(element.text, element, element.wraps ? geometry.width : Infinity);
    const box = element.wraps ? geometry : widened(scene, element, geometry);
    return {
      id,
      ...commonOf(element, box),
      ...letteringOf(scene, element, lines),
      containerId: null,
      autoResize: !element.wraps,
    };
  }
  const common = { id, type, ...commonOf(element, geometry) };
  if (type === 'frame') return { ...common, name: element.text || null };
  if (type === 'image') {
    return { ...common, fileId: 'file' in element ? element.file : null, status: 'saved', scale: [1, 1], crop: null };
  }
  // A diamond's corners are sharp here, whatever its style says.
  return {
    ...common,
    roundness: rounded && type === 'rectangle' ? { type: 3, ...(element.look === 'clean' && { value: 12 }) } : null,
  };
}

/** Null for an element whose text, if it has any, is not a label. */
export function writeLabel(scene: Scene, element: Element): Written | null {
  const area = element.text ? shapeOf(element).textArea?.(element, scene) : undefined;
  if (!area || ['text', 'frame', 'image'].includes(typeOf(element))) return null;
  const { width, height, lines } = scene.typesetter.layout(element.text, element, area.width);
  const { angle } = element.geometry;
  const left = area.x + (area.width - width) * anchorShare(element, scene.typesetter);
  const upright = { x: left, y: textTop(element, area, height), width, height };
  const centre =
    element.kind === 'arrow'
      ? pointAlong(scene.outlineOf(element), element.labelAt)
      : rotate(centreOf(upright), centreOf(element.geometry), angle);
  return {
    id: labelIdOf(element),
    ...commonOf(element, widened(scene, element, { ...boxAt(centre, upright), angle, points: null })),
    ...letteringOf(scene, element, lines),
    link: null,
    containerId: element.id,
    autoResize: true,
  };
}

const headFor = (head: Arrowhead): string | null =>
  NEAREST_HEADS[head] ?? [...HEADS].find(([, ours]) => ours === head)![0];

/** A curve is written as the points that it runs through, since Excalidraw smooths them itself. */
function drawnPoints(scene: Scene, arrow: Arrow): readonly Point[] {
  return scene.outlineOf(arrow.route === 'curved' ? { ...arrow, route: 'straight' } : arrow);
}

function arrowFields(scene: Scene, arrow: Arrow, isWritten: (id: string) => boolean): Written {
  const points = drawnPoints(scene, arrow);
  const elbowed = arrow.route === 'elbow';
  const bindingAt = (end: Arrow['from'], tip: Point, before: Point): Written | null => {
    const shape = end && isWritten(end.id) ? scene.element(end.id)! : null;
    if (!shape) return null;
    const fixedPoint = anchorAt(shape.geometry, tip).map((share) => Number(share.toFixed(4)));
    return { elementId: shape.id, focus: focusOf(shape, tip, before), gap: 1, ...(elbowed && { fixedPoint }) };
  };
  return {
    ...routeFields(arrow, points, 0),
    backgroundColor: 'transparent',
    roundness: arrow.route === 'curved' ? { type: 2 } : null,
    startBinding: bindingAt(arrow.from, points[0]!, points[1]!),
    endBinding: bindingAt(arrow.to, points.at(-1)!, points.at(-2)!),
    startArrowhead: headFor(arrow.startHead),
    endArrowhead: headFor(arrow.endHead),
    elbowed,
    ...(elbowed && { fixedSegments: null, startIsSpecial: null, endIsSpecial: null }),
  };
}

/** How far off centre an arrow aims, from -1 to 1: the scale at which the shape would just touch its line. */
function focusOf({ geometry, kind }: Element, tip: Point, before: Point): number {
  const centre = centreOf(geometry);
  const [from, to] = [rotate(before, centre, -geometry.angle), rotate(tip, centre, -geometry.angle)];
  const [[dx, dy], [toX, toY]] = [subtract(to, from), subtract(centre, to)];
  const [across, down] = [Math.abs(dy * geometry.width) / 2, Math.abs(dx * geometry.height) / 2];
  const reach = kind === 'diamond' ? Math.max(across, down) : across + down;
  return reach ? Number(((dx * toY - dy * toX) / reach).toFixed(4)) || 0 : 0;
}

/** What the drawn points of an attached or elbowed arrow were derived from. */
export function ownRouteOf(arrow: Arrow, written: Written): Extras['route'] {
  const isWhole = (end: Arrow['from'], binding: unknown): boolean => !end || binding !== null;
  if (!(arrow.from || arrow.to || arrow.route === 'elbow')) return undefined;
  if (!isWhole(arrow.from, written.startBinding) || !isWhole(arrow.to, written.endBinding)) return undefined;
  const anchorOf = (end: Arrow['from']): [number, number] | null => (end?.anchor ? [...end.anchor] : null);
  return {
    drawn: written.points as Point[],
    points: boardPoints(arrow.geometry).map((point) => roundedPoint(subtract(point, [written.x, written.y] as Point))),
    anchors: [anchorOf(arrow.from), anchorOf(arrow.to)],
  };
}
