import type { Scene } from '../../board/scene';
import type { Task } from '../task';
import { widenCirculation } from './circulation';
import type { Plan } from './plan';
import { maximiseSeating, type SeatingWish } from './seating';
import { improveSightlines } from './views';

export const OBJECTIVES = {
  maximise_seating: maximiseSeating,
  widen_circulation: widenCirculation,
  improve_sightlines: improveSightlines,
} satisfies Record<string, (scene: Scene, wish: SeatingWish) => Task<Plan>>;

export type Objective = keyof typeof OBJECTIVES;
