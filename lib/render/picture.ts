/** What an export shows and how large it is, for PNG and SVG alike. */
import type { Element } from '../board/records';
import type { Scene } from '../board/scene';
import { withCargo } from '../board/operations/marks';
import { roomBounds } from '../floor/room';
import { grow, union, type Box, type Size } from '../geometry/box';
import { LIMITS } from '../limits';
import { PAPERS } from './colours';
import { paintBackdrop, paintElements } from './painter';
import { paintPinKey, planPinKey, type PinKey } from './pin-key';
import { traceBox, type Surface } from './surface';

export interface PictureOptions {
  /** Only these elements, what they frame and the arrows between them. */
  ids?: readonly string[];
  scale?: number;
  transparent?: boolean;
  pins?: boolean;
}

export interface Picture extends Size {
  scene: Scene;
  elements: readonly Element[];
  area: Box;
  paper: string;
  pinKey: PinKey;
  options: PictureOptions;
  /** Less than was asked for where the picture would pass the limits. */
  scale: number;
}

export const DEFAULT_SCALE = 2;
const MARGIN = 32;

/** Null if there is nothing to show. */
export function planPicture(scene: Scene, options: PictureOptions = {}): Picture | null {
  const elements = options.ids ? withCargo(scene, options.ids) : scene.elements();
  const room = options.ids ? null : roomBounds(scene);
  const content = union([...elements.map((element) => scene.boundsOf(element)), ...(room ? [room] : [])]);
  if (!content) return null;
  const pinKey = options.pins ? planPinKey(scene, elements, content) : [];
  const { x, y, width, height } = grow(union([content, ...pinKey.map(({ box }) => box)])!, MARGIN);
  const area = { x: Math.floor(x), y: Math.floor(y), width: Math.ceil(width), height: Math.ceil(height) };
  const scale = Math.min(
    options.scale ?? DEFAULT_SCALE,
    LIMITS.exportSide / Math.max(area.width, area.height),
    Math.sqrt(LIMITS.exportPixels / (area.width * area.height)),
  );
  const pixels = (length: number): number => Math.max(1, Math.floor(length * scale + 1e-6));
  const paper = scene.header.paper ?? PAPERS.White;
  return {
    scene,
    elements,
    area,
    paper,
    pinKey,
    options,
    scale,
    width: pixels(area.width),
    height: pixels(area.height),
  };
}

export function paintPicture(
  surface: Surface,
  { scene, elements, area, paper, pinKey, options, scale }: Picture,
): void {
  const brush = { surface, scene, paper, scale, shown: options.ids && new Set(elements.map(({ id }) => id)) };
  if (!options.transparent) {
    traceBox(surface.path(), area);
    surface.fill(paper);
  }
  if (!options.ids) paintBackdrop(brush, area);
  paintElements(brush, elements);
  paintPinKey(brush, pinKey);
}

/** The ids of the image files that these elements show. */
export const filesOf = (elements: readonly Element[]): string[] => [
  ...new Set(elements.flatMap((element) => ('file' in element && element.file ? [element.file] : []))),
];
