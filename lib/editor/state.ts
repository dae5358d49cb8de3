import type { Element, ElementFields } from '../board/records';
import type { Scene } from '../board/scene';
import type { Box, Size } from '../geometry/box';
import type { Point } from '../geometry/point';
import type { Segment } from '../geometry/polyline';
import type { Camera } from './camera';

export type ShapeTool = 'rectangle' | 'ellipse' | 'diamond' | 'sticky' | 'frame' | 'text';
export type ToolName = ShapeTool | 'select' | 'hand' | 'arrow' | 'line' | 'pen' | 'highlighter' | 'eraser';

export interface Pointer {
  screen: Point;
  /** On the board. */
  point: Point;
  /** Null where the device reports none. */
  pressure: number | null;
  touch: boolean;
  shift: boolean;
  alt: boolean;
  /** Ctrl, or Cmd on a Mac. */
  mod: boolean;
}

/** One state of a pointer tool. It writes nothing until it ends, so dropping it is all that cancelling takes. */
export interface Gesture {
  move(pointer: Pointer): void;
  /** The gesture ends after this unless it gives 'continue', as one made of several clicks does. */
  release(pointer: Pointer): 'continue' | void;
  /** A further press, in a gesture that went on. */
  press?(pointer: Pointer): void;
  /** Ends it with what it has, as Enter does. */
  finish?(): void;
  /** The view scrolls when the pointer is at its edge. */
  scrolls?: boolean;
}

/** What a gesture shows before it commits. The cached picture leaves `hidden` out. */
export interface Preview {
  scene: Scene;
  hidden: ReadonlySet<string>;
  /** Painted afresh on every frame. */
  live: readonly Element[];
  /** Painted once and slid by `offset`, so a drag costs the same for one element as for thousands. */
  lifted?: { ids: ReadonlySet<string>; offset: Point };
}

export interface TextEdit {
  /** As it was when typing began. */
  element: Element;
  isNew: boolean;
  text: string;
}

/** Flat, and each field is replaced and never changed in place, so a shallow reactive wrapper is enough. */
export interface EditorState {
  /** Counts changes to the scene, which itself is changed in place. */
  version: number;
  camera: Camera;
  /** Where the last pan or zoom ended. Text that followed `camera` would have the page laid out on every frame. */
  restedCamera: Camera;
  viewport: Size;
  tool: ToolName;
  /** The tool stays on after it is used. */
  keepTool: boolean;
  /** What the person last chose, for the next element. */
  style: ElementFields;
  selection: ReadonlySet<string>;
  grid: boolean;
  snapping: boolean;
  busy: boolean;
  preview: Preview | null;
  marquee: Box | null;
  guides: readonly Segment[];
  /** The shape that an arrow's end would attach to. */
  target: string | null;
  editing: TextEdit | null;
  cursor: string;
  /** The pointer that keys move, in screen pixels, while it is on. */
  keyPointer: { at: Point; pressed: boolean } | null;
  /** Around what an agent proposes, which is shown but is not on the board yet. */
  proposed: Box | null;
}

export const HOME: Camera = { x: -40, y: -60, zoom: 1 };

export const initialState = (): EditorState => ({
  version: 0,
  camera: HOME,
  restedCamera: HOME,
  viewport: { width: 360, height: 640 },
  tool: 'select',
  keepTool: false,
  style: {},
  selection: new Set(),
  grid: false,
  snapping: true,
  busy: false,
  preview: null,
  marquee: null,
  guides: [],
  target: null,
  editing: null,
  cursor: 'default',
  keyPointer: null,
  proposed: null,
});
