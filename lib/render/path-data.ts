import { round } from '../geometry/point';
import type { Pen } from './surface';

/** A pen that writes SVG path data. */
export class PathData implements Pen {
  data = '';

  moveTo(x: number, y: number): void {
    this.write('M', x, y);
  }

  lineTo(x: number, y: number): void {
    this.write('L', x, y);
  }

  quadraticCurveTo(...values: number[]): void {
    this.write('Q', ...values);
  }

  bezierCurveTo(...values: number[]): void {
    this.write('C', ...values);
  }

  roundRect(x: number, y: number, width: number, height: number, radius: number): void {
    const [right, bottom] = [x + width, y + height];
    const side = (lineX: number, lineY: number, cornerX: number, cornerY: number): void => {
      this.lineTo(lineX, lineY);
      if (radius) this.write('A', radius, radius, 0, 0, 1, cornerX, cornerY);
    };
    this.moveTo(x + radius, y);
    side(right - radius, y, right, y + radius);
    side(right, bottom - radius, right - radius, bottom);
    side(x + radius, bottom, x, bottom - radius);
    side(x, y + radius, x + radius, y);
    this.closePath();
  }

  /** Always the whole ellipse, from its rightmost point. */
  ellipse(x: number, y: number, radiusX: number, radiusY: number): void {
    this.write('A', radiusX, radiusY, 0, 0, 1, x - radiusX, y);
    this.write('A', radiusX, radiusY, 0, 0, 1, x + radiusX, y);
  }

  closePath(): void {
    this.data += 'Z';
  }

  private write(command: string, ...values: number[]): void {
    this.data += command + values.map(round).join(' ');
  }
}
