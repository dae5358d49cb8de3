import { toScreen, type Camera } from '@/lib/editor/camera';
import { isSide, type Handle } from '@/lib/editor/handles';

/** In the order of painting. All handles of one look make one path, since each element adds to the cost of a frame. */
const LOOKS = ['connect', 'plus', 'grip', 'turn'] as const;
type Look = (typeof LOOKS)[number];

const circle = (radius: number): string =>
  `m${-radius} 0a${radius} ${radius} 0 0 0 ${2 * radius} 0a${radius} ${radius} 0 0 0 ${-2 * radius} 0z`;
const SQUARE = 'm-2-4h4a2 2 0 0 1 2 2v4a2 2 0 0 1-2 2h-4a2 2 0 0 1-2-2v-4a2 2 0 0 1 2-2z';
const PLUS = 'm-3 0h6m-3-3v6';
const TURN = 'm-5-3a6 6 0 0 1 9 8m-7-11-2.5 3 3 2.5m9.5 3.5-3 2.5-2.5-3';

/** Relative to the handle's centre. */
function glyphsOf(handle: Handle): Partial<Record<Look, string>> {
  if (handle.type === 'resize') return isSide(handle.side) ? {} : { grip: SQUARE };
  if (handle.type === 'rotate') return { turn: TURN };
  if (handle.type === 'connect') return { connect: circle(6), plus: PLUS };
  return handle.insert ? { connect: circle(4) } : { grip: circle(5) };
}

export function handlePaths(handles: readonly Handle[], camera: Camera): { look: Look; path: string }[] {
  const placed = handles.map((handle) => ({ at: toScreen(camera, handle.at), glyphs: glyphsOf(handle) }));
  return LOOKS.map((look) => ({
    look,
    path: placed.map(({ at, glyphs }) => (glyphs[look] ? `M${at.join(' ')}${glyphs[look]}` : '')).join(''),
  }));
}
