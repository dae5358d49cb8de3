/** Making a canvas, or giving it another size, costs more than painting it. So tiles hand their canvases on. */
import type { Size } from '@/lib/geometry/box';

const KEPT = 24;
/** Oldest first. */
const spares: HTMLCanvasElement[] = [];

export function showOn(canvas: HTMLCanvasElement, bitmap: ImageBitmap | null): void {
  canvas.getContext('bitmaprenderer')!.transferFromImageBitmap(bitmap);
}

export function takeCanvas({ width, height }: Size): HTMLCanvasElement {
  const index = spares.findLastIndex((canvas) => canvas.width === width && canvas.height === height);
  return index < 0 ? Object.assign(document.createElement('canvas'), { width, height }) : spares.splice(index, 1)[0]!;
}

export function releaseCanvas(canvas: HTMLCanvasElement): void {
  canvas.remove();
  // This gives the pixels back at once, without waiting for the garbage collector.
  if (spares.push(canvas) > KEPT) showOn(spares.shift()!, null);
}
