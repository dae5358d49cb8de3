import type { Scene } from '../board/scene';
import { intersects, type Box } from '../geometry/box';
import type { Brush } from '../render/brush';
import { inkOn } from '../render/colours';
import { traceBox } from '../render/surface';

/** All that the room paints, or null on a diagram. */
export function roomBounds(scene: Scene): Box | null {
  const { floor } = scene.header;
  return floor && { x: 0, y: 0, width: floor.width, height: floor.height };
}

export function paintRoom({ surface, scene, paper }: Brush, area: Box): void {
  const room = roomBounds(scene);
  if (!room || !intersects(room, area)) return;
  traceBox(surface.path(), room);
  surface.stroke(inkOn(paper), 4);
}
