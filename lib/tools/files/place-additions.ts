import * as z from 'zod';
import { Draft } from '../../board/draft';
import type { Scene } from '../../board/scene';
import { parseSource } from '../../formats/excalidraw/drawing';
import { addWithProperties, DIAGRAM_KINDS, properties } from '../elements/properties';
import type { Entry } from './skeleton-input';
import type { Addition } from './sort-entries';

const shapeSchema = z.object({ kind: z.enum(DIAGRAM_KINDS), ...properties });

/** The skeletons of what is added. A shape with no position gets the free place that add_element would give it. */
export function placedSkeletons(scene: Scene, additions: readonly Addition[]): Entry[] {
  const trial = new Draft(scene);
  return additions.map(({ skeleton, path }) => {
    if (skeleton.x !== undefined || skeleton.y !== undefined || skeleton.containerId || skeleton.children)
      return skeleton;
    const { type, width, height, label, text, fontSize } = parseSource(skeleton, path);
    const stated = { kind: type, width, height, text: label?.text ?? text, font_size: fontSize };
    const { data } = shapeSchema.safeParse(stated);
    if (!data || (data.kind === 'text' && !data.text?.trim())) return skeleton;
    const { x, y } = addWithProperties(trial, data.kind, data).geometry;
    return { ...skeleton, x, y };
  });
}
