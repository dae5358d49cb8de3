import type { Scene } from '../board/scene';
import type { Surface } from './surface';

/** All that a shape needs to paint itself. */
export interface Brush {
  surface: Surface;
  scene: Scene;
  paper: string;
  /** The ids of the elements in the picture, where it leaves some of the scene out. */
  shown?: ReadonlySet<string>;
  /** Device pixels to one board pixel. Detail too small to see at this scale is left out. */
  scale: number;
}
