import { bottomOf, centreOf, rightOf, type Box, type Size } from '../geometry/box';
import { clamp, type Point } from '../geometry/point';

/** `x` and `y` are the board point at the viewport's top-left corner. */
export interface Camera {
  x: number;
  y: number;
  zoom: number;
}

const MIN_ZOOM = 0.005;
const MAX_ZOOM = 16;

/** Screen pixels kept clear of content: the toolbar floats over the bottom. */
const CLEAR = { side: 20, top: 44, bottom: 104 };
const CLEAR_WHEN_CRAMPED = { top: 12, bottom: 56 };

/** On so low a canvas, bars would hide the selection itself, so only the toolbar floats. */
export const isCramped = ({ height }: Size): boolean => height < 240;

export const toBoard = ({ x, y, zoom }: Camera, point: Point): Point => [x + point[0] / zoom, y + point[1] / zoom];
export const toScreen = ({ x, y, zoom }: Camera, point: Point): Point => [(point[0] - x) * zoom, (point[1] - y) * zoom];

export function boxToScreen(camera: Camera, box: Box): Box {
  const [x, y] = toScreen(camera, [box.x, box.y]);
  return { x, y, width: box.width * camera.zoom, height: box.height * camera.zoom };
}

export const visibleArea = ({ x, y, zoom }: Camera, { width, height }: Size): Box => ({
  x,
  y,
  width: width / zoom,
  height: height / zoom,
});

/** Moves the board by screen pixels. */
export const panned = ({ x, y, zoom }: Camera, [dx, dy]: Point): Camera => ({
  x: x - dx / zoom,
  y: y - dy / zoom,
  zoom,
});

/** Keeps the board point under `pivot`, a screen point, where it is. */
export function zoomed(camera: Camera, wanted: number, pivot: Point): Camera {
  const zoom = clamp(wanted, MIN_ZOOM, MAX_ZOOM);
  const [x, y] = toBoard(camera, pivot);
  return { x: x - pivot[0] / zoom, y: y - pivot[1] / zoom, zoom };
}

/** The part of the viewport that no bar covers. */
export function clearArea(viewport: Size): Box {
  const { width, height } = viewport;
  const { top, bottom } = isCramped(viewport) ? CLEAR_WHEN_CRAMPED : CLEAR;
  return {
    x: CLEAR.side,
    y: top,
    width: Math.max(1, width - 2 * CLEAR.side),
    height: Math.max(1, height - top - bottom),
  };
}

export function fitting(box: Box, viewport: Size, maxZoom = 1): Camera {
  const clear = clearArea(viewport);
  const zoom = clamp(Math.min(clear.width / box.width, clear.height / box.height), MIN_ZOOM, maxZoom);
  const [[x, y], [screenX, screenY]] = [centreOf(box), centreOf(clear)];
  return { x: x - screenX / zoom, y: y - screenY / zoom, zoom };
}

/** The least move that brings a box into view, zooming out only if it must. */
export function revealing(camera: Camera, box: Box, viewport: Size): Camera {
  const [clear, shown] = [clearArea(viewport), boxToScreen(camera, box)];
  if (shown.width > clear.width || shown.height > clear.height) return fitting(box, viewport, camera.zoom);
  const dx = Math.max(0, clear.x - shown.x) - Math.max(0, rightOf(shown) - rightOf(clear));
  const dy = Math.max(0, clear.y - shown.y) - Math.max(0, bottomOf(shown) - bottomOf(clear));
  return dx || dy ? panned(camera, [dx, dy]) : camera;
}
