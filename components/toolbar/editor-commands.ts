/** The commands that need only an editor, with the keys that Excalidraw's users know. */
import {
  ArrowLeftRight,
  BringToFront,
  Copy,
  Crosshair,
  Group,
  Lock,
  Maximize,
  Minus,
  Plus,
  SendToBack,
  Trash2,
  Ungroup,
} from '@lucide/vue';
import type { Edge } from '@/lib/board/operations/arrange';
import { withContents } from '@/lib/board/operations/frames';
import type { ElementFields } from '@/lib/board/records';
import * as actions from '@/lib/editor/actions';
import { panned, zoomed } from '@/lib/editor/camera';
import type { Editor } from '@/lib/editor/editor';
import { hideKeyPointer, showKeyPointer } from '@/lib/editor/key-pointer';
import { addConnectedShape } from '@/lib/editor/next-shape';
import { restyle, scaleText, styleOf } from '@/lib/editor/styling';
import type { Point } from '@/lib/geometry/point';
import { shapeOf } from '@/lib/shapes/table';
import type { Command } from '../shell/feature';
import { TOOL_BUTTONS } from './tools';

const DIRECTIONS: [name: string, direction: Point][] = [
  ['Up', [0, -1]],
  ['Down', [0, 1]],
  ['Left', [-1, 0]],
  ['Right', [1, 0]],
];
const EDGES: [edge: Edge, label: string, keys: string[]][] = [
  ['left', 'Align left', ['Mod+Shift+ArrowLeft']],
  ['center', 'Align centres', []],
  ['right', 'Align right', ['Mod+Shift+ArrowRight']],
  ['top', 'Align top', ['Mod+Shift+ArrowUp']],
  ['middle', 'Align middles', []],
  ['bottom', 'Align bottom', ['Mod+Shift+ArrowDown']],
];
const ZOOM_STEP = 1.25;
const TEXT_STEP = 1.1;
/** Of the view's height or width. */
const PAGE_SHARE = 0.8;

type Entry = Omit<Command, 'group'>;
const inGroup = (group: Command['group'], entries: Entry[]): Command[] => entries.map((entry) => ({ ...entry, group }));

/** `flipImages` flips elements among which there are images. Without it, images keep their pixels. */
// prettier-ignore
export function editorCommands(current: () => Editor, flipImages?: (axis: 'x' | 'y', ids: string[]) => Promise<void>): Command[] {
  const has = (least: number) => (): boolean => current().state.selection.size >= least && current().editable.length >= least;
  const selects = (): boolean => current().state.selection.size > 0;
  const connectable = (count: number) => (): boolean =>
    current().state.selection.size === count && current().selected.every((element) => shapeOf(element).connectable);
  const toggle = (name: 'grid' | 'snapping' | 'keepTool') => (): boolean => (current().state[name] = !current().state[name]);
  const zoomTo = (zoom: (now: number) => number) => (): void => {
    const { state } = current();
    state.camera = zoomed(state.camera, zoom(state.camera.zoom), [state.viewport.width / 2, state.viewport.height / 2]);
  };
  const page = ([across, down]: Point) => (): void => {
    const { state } = current();
    state.camera = panned(state.camera, [-across * state.viewport.width * PAGE_SHARE, -down * state.viewport.height * PAGE_SHARE]);
  };
  const isDiagram = (): boolean => !current().scene.header.floor;
  /** A lone upright shape would look the same. */
  const flips = (): boolean =>
    isDiagram() && current().editable.some(({ kind, geometry }, i) => i > 0 || kind === 'frame' || (kind === 'image' && flipImages) || geometry.points || geometry.angle);
  const flip = (axis: 'x' | 'y') => (): unknown => {
    const ids = current().editable.map(({ id }) => id);
    const hasImage = withContents(current().scene, ids).some(({ kind }) => kind === 'image');
    return hasImage && flipImages ? flipImages(axis, ids) : actions.flip(current(), axis);
  };
  let copiedStyle: ElementFields | null = null;
  const onSelection: Command['menus'] = ['selection'];
  return [
    ...inGroup('Tools', [
      ...TOOL_BUTTONS.map(({ tool, ...button }) => ({ ...button, id: `tool-${tool}`, run: () => current().useTool(tool) })),
      { id: 'key-pointer', label: 'Keyboard pointer', icon: Crosshair, keys: ['K'], run: () => (current().state.keyPointer ? hideKeyPointer : showKeyPointer)(current()) },
      { id: 'keep-tool', label: 'Keep the tool after drawing', keys: ['Q'], checked: () => current().state.keepTool, run: toggle('keepTool') },
    ]),
    ...inGroup('Edit', [
      { id: 'confirm', label: 'Edit text, or start drawing', keys: ['Enter'], run: () => actions.confirm(current()) },
      { id: 'cancel', label: 'Cancel or deselect', keys: ['Escape'], run: () => actions.cancel(current()) },
      { id: 'select-all', label: 'Select all', keys: ['Mod+A'], menus: ['canvas'], run: () => actions.selectAll(current()) },
      { id: 'duplicate', label: 'Duplicate', icon: Copy, keys: ['Mod+D'], menus: onSelection, available: selects, run: () => actions.duplicateSelection(current()) },
      { id: 'copy-style', label: 'Copy style', keys: ['Mod+Alt+C'], available: selects, run: () => (copiedStyle = styleOf(current().selected[0]!)) },
      { id: 'paste-style', label: 'Paste style', keys: ['Mod+Alt+V'], menus: onSelection, available: () => !!copiedStyle && has(1)(), run: () => restyle(current(), copiedStyle!) },
      { id: 'larger-text', label: 'Larger text', keys: ['Mod+>'], available: has(1), run: () => scaleText(current(), TEXT_STEP) },
      { id: 'smaller-text', label: 'Smaller text', keys: ['Mod+<'], available: has(1), run: () => scaleText(current(), 1 / TEXT_STEP) },
      { id: 'lock', label: 'Lock or unlock', icon: Lock, keys: ['Mod+Shift+L'], menus: onSelection, available: selects, run: () => actions.toggleLock(current()) },
      { id: 'delete', label: 'Delete', icon: Trash2, keys: ['Delete', 'Backspace'], menus: onSelection, available: has(1), run: () => actions.deleteSelection(current()) },
      { id: 'connect', label: 'Connect the two shapes', keys: ['C'], menus: onSelection, available: connectable(2), run: () => actions.connectSelection(current()) },
      { id: 'reverse', label: 'Reverse arrow', icon: ArrowLeftRight, keys: ['Shift+R'], menus: onSelection, available: () => current().editable.some(({ kind }) => kind === 'arrow'), run: () => actions.reverseArrows(current()) },
      ...DIRECTIONS.flatMap(([name, direction]): Entry[] => [
        { id: `next-${name}`, label: `Add a connected shape: ${name.toLowerCase()}`, keys: [`Mod+Arrow${name}`], available: connectable(1), run: () => addConnectedShape(current(), current().selected[0]!, { direction }) },
        { id: `select-${name}`, label: `Select the next shape: ${name.toLowerCase()}`, keys: [`Alt+Arrow${name}`], run: () => actions.selectTowards(current(), direction) },
      ]),
    ]),
    ...inGroup('Arrange', [
      { id: 'group', label: 'Group', icon: Group, keys: ['Mod+G'], menus: onSelection, available: has(2), run: () => actions.group(current()) },
      { id: 'ungroup', label: 'Ungroup', icon: Ungroup, keys: ['Mod+Shift+G'], menus: onSelection, available: () => current().editable.some(({ groups }) => groups), run: () => actions.ungroup(current()) },
      { id: 'front', label: 'Bring to front', icon: BringToFront, keys: ['Mod+Shift+]', 'Mod+Alt+]'], menus: onSelection, available: has(1), run: () => actions.layer(current(), 'front') },
      { id: 'forward', label: 'Bring forward', keys: ['Mod+]', ']'], available: has(1), run: () => actions.layer(current(), 'forward') },
      { id: 'backward', label: 'Send backward', keys: ['Mod+[', '['], available: has(1), run: () => actions.layer(current(), 'backward') },
      { id: 'back', label: 'Send to back', icon: SendToBack, keys: ['Mod+Shift+[', 'Mod+Alt+['], menus: onSelection, available: has(1), run: () => actions.layer(current(), 'back') },
      { id: 'turn', label: 'Rotate a quarter turn', keys: ['Shift+T'], available: has(1), run: () => actions.turnBy(current(), Math.PI / 2) },
      { id: 'flip-x', label: 'Flip horizontally', keys: ['Shift+H'], available: flips, run: flip('x') },
      { id: 'flip-y', label: 'Flip vertically', keys: ['Shift+V'], available: flips, run: flip('y') },
      { id: 'wrap', label: 'Wrap in a frame', keys: ['Mod+Alt+G'], available: () => isDiagram() && selects(), run: () => actions.wrapInFrame(current()) },
      ...EDGES.map(([edge, label, keys]) => ({ id: `align-${edge}`, label, keys, available: has(1), run: () => actions.align(current(), edge) })),
      { id: 'distribute-x', label: 'Distribute horizontally', keys: ['Alt+H'], available: has(3), run: () => actions.distribute(current(), 'x') },
      { id: 'distribute-y', label: 'Distribute vertically', keys: ['Alt+V'], available: has(3), run: () => actions.distribute(current(), 'y') },
    ]),
    ...inGroup('View', [
      { id: 'zoom-in', label: 'Zoom in', icon: Plus, keys: ['Mod+=', 'Mod++'], run: zoomTo((zoom) => zoom * ZOOM_STEP) },
      { id: 'zoom-out', label: 'Zoom out', icon: Minus, keys: ['Mod+-'], run: zoomTo((zoom) => zoom / ZOOM_STEP) },
      { id: 'zoom-reset', label: 'Zoom to 100%', keys: ['Mod+0'], run: zoomTo(() => 1) },
      { id: 'zoom-fit', label: 'Zoom to fit', icon: Maximize, keys: ['Shift+1'], menus: ['canvas'], run: () => current().fit() },
      { id: 'zoom-selection', label: 'Zoom to selection', keys: ['Shift+2', 'Shift+3'], available: selects, run: () => current().fit(current().state.selection, 2) },
      { id: 'page-up', label: 'Scroll up', keys: ['PageUp'], run: page([0, -1]) },
      { id: 'page-down', label: 'Scroll down', keys: ['PageDown'], run: page([0, 1]) },
      { id: 'page-left', label: 'Scroll left', keys: ['Shift+PageUp'], run: page([-1, 0]) },
      { id: 'page-right', label: 'Scroll right', keys: ['Shift+PageDown'], run: page([1, 0]) },
      { id: 'grid', label: 'Grid', keys: ["Mod+'"], menus: ['canvas'], checked: () => current().state.grid, run: toggle('grid') },
      { id: 'snapping', label: 'Snap to shapes', keys: ['Alt+S'], menus: ['canvas'], checked: () => current().state.snapping, run: toggle('snapping') },
    ]),
  ];
}
