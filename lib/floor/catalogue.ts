/** What can stand on a floor. */
import type { Element } from '../board/records';

export type FloorObject = Extract<Element, { seats: number }>;
export type FloorKind = FloorObject['kind'];

export interface CatalogueEntry {
  name: string;
  /** Numbered, it labels a new object. */
  label: string;
  /** In metres. */
  width: number;
  height: number;
  seats: number;
  description: string;
}

export const CATALOGUE: Record<FloorKind, CatalogueEntry> = {
  round_table: {
    name: 'Round table',
    label: 'Table',
    width: 1.8,
    height: 1.8,
    seats: 8,
    description: 'Measured as a circle.',
  },
  rect_table: {
    name: 'Long table',
    label: 'Table',
    width: 2.4,
    height: 0.8,
    seats: 6,
    description: 'For seating, or as a desk.',
  },
  stage: { name: 'Stage', label: 'Stage', width: 8, height: 4, seats: 0, description: 'Faces into the room.' },
  booth: { name: 'Booth', label: 'Booth', width: 3, height: 2, seats: 0, description: 'An exhibitor’s stand.' },
  bar: { name: 'Bar', label: 'Bar', width: 4, height: 1, seats: 0, description: 'A counter for drinks or food.' },
  exit: { name: 'Exit', label: 'Exit', width: 1.6, height: 0.4, seats: 0, description: 'Sits on a wall.' },
  walkway: {
    name: 'Walkway',
    label: 'Walkway',
    width: 6,
    height: 2,
    seats: 0,
    description: 'Clear floor: nothing may stand on it.',
  },
  obstacle: {
    name: 'Obstacle',
    label: 'Obstacle',
    width: 1,
    height: 1,
    seats: 0,
    description: 'Any size. Against a wall, it is cut out of the room.',
  },
};

export const FLOOR_KINDS = Object.keys(CATALOGUE) as FloorKind[];
export const TABLE_KINDS = ['round_table', 'rect_table'] as const;
export type TableKind = (typeof TABLE_KINDS)[number];

export const isFloorKind = (kind: string): kind is FloorKind => Object.hasOwn(CATALOGUE, kind);

/** Notes, arrows and sketches can lie on a floor too. No built-in rule concerns them. */
export const isFloorObject = (element: Element): element is FloorObject => 'seats' in element;

export const isTable = (element: Element): element is FloorObject & { kind: TableKind } =>
  element.kind === 'round_table' || element.kind === 'rect_table';

/** People must walk around it. */
export const isSolid = (element: Element): boolean =>
  isFloorObject(element) && element.kind !== 'exit' && element.kind !== 'walkway';

export const seatsOf = (element: Element | undefined): number =>
  element && isFloorObject(element) ? element.seats : 0;

export const PLANNING_NOTE = 'These rules are a planning model, not a building code.';
