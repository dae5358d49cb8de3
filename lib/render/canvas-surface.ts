import type { Box } from '../geometry/box';
import type { Point } from '../geometry/point';
import type { Pen, Surface, TextRun } from './surface';
import { cssFont } from './typesetter';

export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Gives a decoded picture that is sharp at this many device pixels across, or the best one at hand. */
export type Pictures = (file: string, pixelsAcross: number) => CanvasImageSource | null;

/** In device pixels. A thinner line would fade to nothing, and a board seen from far away would look blank. */
const THINNEST_LINE = 0.25;
const SOLID: readonly number[] = [];

export class CanvasSurface implements Surface {
  // The canvas parses a style each time it is set, so repeats are skipped.
  private current = { fill: '', stroke: '', font: '', dashes: SOLID };
  private readonly saved: CanvasSurface['current'][] = [];

  /** The context's transform must already map board pixels to `scale` device pixels. */
  constructor(
    private readonly context: Context2D,
    private readonly scale: number,
    private readonly pictures: Pictures,
  ) {
    context.lineCap = context.lineJoin = 'round';
    context.setLineDash(SOLID);
  }

  path(): Pen {
    this.context.beginPath();
    return this.context;
  }

  fill(colour: string): void {
    this.useFill(colour);
    this.context.fill();
  }

  stroke(colour: string, width: number, dashes = SOLID): void {
    const { context, current } = this;
    if (current.stroke !== colour) context.strokeStyle = current.stroke = colour;
    if (current.dashes !== dashes) context.setLineDash((current.dashes = dashes));
    context.lineWidth = Math.max(width, THINNEST_LINE / this.scale);
    context.stroke();
  }

  text(run: TextRun): void {
    const font = cssFont(run);
    const isFirst = !this.current.font;
    if (this.current.font !== font) this.context.font = this.current.font = font;
    // Not in the constructor, where it would look up the default font. Unhinted text is as wide at every zoom.
    if (isFirst) Object.assign(this.context, { textAlign: 'left', textRendering: 'geometricPrecision' });
    this.useFill(run.colour);
    this.context.direction = run.rightToLeft ? 'rtl' : 'ltr';
    this.context.fillText(run.text, run.x, run.y);
  }

  image(file: string, { x, y, width, height }: Box): boolean {
    const picture = this.pictures(file, width * this.scale);
    if (picture) this.context.drawImage(picture, x, y, width, height);
    return picture !== null;
  }

  push([x, y]: Point, angle: number, opacity: number): void {
    const { context } = this;
    this.saved.push({ ...this.current });
    context.save();
    context.globalAlpha *= opacity;
    if (angle === 0) return;
    context.translate(x, y);
    context.rotate(angle);
    context.translate(-x, -y);
  }

  pop(): void {
    this.context.restore();
    this.current = this.saved.pop()!;
  }

  private useFill(colour: string): void {
    if (this.current.fill !== colour) this.context.fillStyle = this.current.fill = colour;
  }
}
