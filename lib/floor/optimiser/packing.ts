/**
 * Packs as many seats as it can onto the grid: the heaviest set of places of which no two are too close. It starts
 * from the best staggered rows, then anneals. Work is counted and never timed, so the result is always the same.
 */
import type { Box } from '../../geometry/box';
import { boxBody, circleBody, separation, type Body } from '../../rules/gap';
import { TOLERANCE } from '../../rules/rule';
import type { FloorObject } from '../catalogue';
import { movedTo } from '../placing';
import type { Task } from '../task';
import { FLOOR_GRID } from '../units';

export const SEAT_WEIGHT = 10;
/** Temperatures, in the units of weights. */
const [HOT, COLD] = [13, 5];
/** Array cells that annealing may touch for each open place, and in all. */
const [WORK_PER_PLACE, MOST_WORK] = [40_000, 150_000_000];
const WORK_PER_TRY = 10;
const STAGES = 200;

function bodyAt({ kind, geometry: { width, height } }: FloorObject, x: number, y: number): Body {
  return kind === 'round_table'
    ? circleBody([x + width / 2, y + height / 2], width / 2)
    : boxBody({ x, y, width, height });
}

export class Packing {
  private readonly columns: number;
  private readonly rows: number;
  /** Empty cells all round, as far as a table reaches, so that no offset needs a bounds check. */
  private readonly border: number;
  private readonly plane: number;
  /** For each shape, the offsets of the places that a table of that shape rules out, its own among them. */
  private readonly conflicts: Int32Array[];
  /** Zero where no table may stand. */
  private readonly weights: Int32Array;
  /** The weight that would have to go for a table to stand here. */
  private readonly inTheWay: Int32Array;
  private readonly taken: Uint8Array;
  private readonly chosen = new Set<number>();
  private open: number[] = [];
  private total = 0;

  /** The first shape is the one that rows are made of. */
  constructor(
    private readonly room: Box,
    private readonly shapes: readonly FloorObject[],
    gapBetween: (first: FloorObject, second: FloorObject) => number,
  ) {
    const gaps = shapes.map((first) => shapes.map((second) => gapBetween(first, second)));
    const longest = Math.max(...shapes.map(({ geometry }) => Math.max(geometry.width, geometry.height)));
    const reach = Math.min(longest + Math.max(...gaps.flat()), Math.max(room.width, room.height));
    const border = (this.border = Math.ceil(reach / FLOOR_GRID));
    this.columns = Math.ceil(room.width / FLOOR_GRID) + 2 * border;
    this.rows = Math.ceil(room.height / FLOOR_GRID) + 2 * border;
    this.plane = this.columns * this.rows;
    this.conflicts = shapes.map((first, from) => {
      const offsets: number[] = [];
      shapes.forEach((second, to) => {
        for (let row = -border; row <= border; row++) {
          for (let column = -border; column <= border; column++) {
            const gap = separation(bodyAt(first, 0, 0), bodyAt(second, column * FLOOR_GRID, row * FLOOR_GRID));
            if (gap < gaps[from]![to]! - TOLERANCE)
              offsets.push((to - from) * this.plane + row * this.columns + column);
          }
        }
      });
      return Int32Array.from(offsets);
    });
    this.weights = new Int32Array(this.plane * shapes.length);
    this.inTheWay = new Int32Array(this.weights.length);
    this.taken = new Uint8Array(this.weights.length);
  }

  /** Starts again with these places open, each with its worth. */
  offer(places: readonly { shape: number; box: Box; weight: number }[]): void {
    this.choose([]);
    this.weights.fill(0);
    this.open = places.map(({ shape, box, weight }) => {
      const place = shape * this.plane + this.cellAt(box.x / FLOOR_GRID, box.y / FLOOR_GRID);
      this.weights[place] = weight;
      return place;
    });
  }

  tables(): FloorObject[] {
    return [...this.chosen].map((place) => {
      const shape = this.shapes[Math.floor(place / this.plane)]!;
      const cell = place % this.plane;
      const x = ((cell % this.columns) - this.border) * FLOOR_GRID;
      const y = (Math.floor(cell / this.columns) - this.border) * FLOOR_GRID;
      return movedTo(shape, { ...shape.geometry, x, y });
    });
  }

  /** Lays the staggered rows that hold the most, then fills the gaps that they leave. */
  *stagger(): Task<void> {
    const ruledOut = new Set(this.conflicts[0]);
    const [roomColumns, roomRows] = [this.room.width / FLOOR_GRID, this.room.height / FLOOR_GRID];
    let best: { weight: number; places: number[] } = { weight: 0, places: [] };
    for (const upright of [false, true]) {
      const [along, across] = upright ? [this.columns, 1] : [1, this.columns];
      const [length, breadth] = upright ? [roomRows, roomColumns] : [roomColumns, roomRows];
      let [pitch, spacing] = [1, 1];
      while (ruledOut.has(pitch * along)) pitch++;
      const shift = pitch >> 1;
      const clashes = (): boolean =>
        ruledOut.has(spacing * across + shift * along) || ruledOut.has(2 * spacing * across);
      while (clashes()) spacing++;
      for (let firstLine = 0; firstLine < spacing; firstLine++) {
        for (let start = 0; start < pitch; start++) {
          const rows = { weight: 0, places: [] as number[] };
          for (let line = firstLine, odd = 0; line < breadth; line += spacing, odd = 1 - odd) {
            for (let at = (start + odd * shift) % pitch; at < length; at += pitch) {
              const place = this.cellAt(0, 0) + line * across + at * along;
              rows.weight += this.weights[place]!;
              rows.places.push(place);
            }
          }
          if (rows.weight > best.weight) best = rows;
        }
        yield;
      }
    }
    this.choose([...best.places, ...this.open]);
  }

  /** Tries open places at random. A table that goes in pushes out those in its way, now and then at a loss. */
  *anneal(enough: number): Task<void> {
    const { open, weights, inTheWay, taken } = this;
    let best = { total: this.total, places: [...this.chosen] };
    let seed = 0x9e3779b9;
    const random = (): number => {
      seed ^= seed << 13;
      seed ^= seed >>> 17;
      seed ^= seed << 5;
      return (seed >>> 0) / 2 ** 32;
    };
    const workPerStage = Math.min(MOST_WORK, open.length * WORK_PER_PLACE) / STAGES;
    for (let stage = 0; stage < STAGES && best.total < enough; stage++) {
      const temperature = HOT + ((COLD - HOT) * stage) / STAGES;
      for (let work = 0; work < workPerStage; work += WORK_PER_TRY) {
        const place = open[Math.floor(random() * open.length)]!;
        const gain = weights[place]! - inTheWay[place]!;
        if (taken[place] || gain < -12 * temperature || (gain < 0 && random() > Math.exp(gain / temperature))) continue;
        const offsets = this.conflictsOf(place);
        for (let i = 0; inTheWay[place]! > 0; i++) if (taken[place + offsets[i]!]) this.set(place + offsets[i]!, -1);
        this.set(place, 1);
        work += 3 * offsets.length;
        if (this.total > best.total) best = { total: this.total, places: [...this.chosen] };
      }
      yield;
    }
    this.choose([...best.places, ...open]);
  }

  private cellAt(column: number, row: number): number {
    return (row + this.border) * this.columns + column + this.border;
  }

  private conflictsOf(place: number): Int32Array {
    return this.conflicts[Math.floor(place / this.plane)]!;
  }

  /** Clears the floor, then takes each of these places in turn if it is open and free. */
  private choose(places: readonly number[]): void {
    for (const place of [...this.chosen]) this.set(place, -1);
    for (const place of places) if (this.weights[place] && !this.inTheWay[place]) this.set(place, 1);
  }

  private set(place: number, change: 1 | -1): void {
    const [offsets, weight, { inTheWay }] = [this.conflictsOf(place), change * this.weights[place]!, this];
    for (let i = 0; i < offsets.length; i++) inTheWay[place + offsets[i]!]! += weight;
    this.total += weight;
    this.taken[place] = Number(change > 0);
    if (change > 0) this.chosen.add(place);
    else this.chosen.delete(place);
  }
}
