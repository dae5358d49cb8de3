import type { Details } from '../board/refusal';
import type { Scene } from '../board/scene';
import { precise } from '../rules/report';
import { FLOOR_GRID, PIXELS_PER_METRE } from './units';

export const inMetres = (pixels: number): number => precise(pixels / PIXELS_PER_METRE);

/** The room as agents and plan files see it. */
export function describeRoom({ header }: Scene): Details {
  const { width, height, capacity, units } = header.floor!;
  return {
    name: header.title,
    width_m: inMetres(width),
    height_m: inMetres(height),
    grid_m: inMetres(FLOOR_GRID),
    capacity,
    units,
    origin: 'north-west corner; y grows southward',
  };
}
