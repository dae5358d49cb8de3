/** What a view shows and has selected, and the gesture in progress. Features are functions that take an editor. */
import { touchedIds } from '../board/change';
import { Draft } from '../board/draft';
import type { SceneUpdate } from '../board/live-scene';
import type { Element } from '../board/records';
import type { Scene } from '../board/scene';
import { roomBounds } from '../floor/room';
import { FLOOR_GRID } from '../floor/units';
import { centreOf, contains, union, type Box } from '../geometry/box';
import type { Point } from '../geometry/point';
import { fitting, revealing, visibleArea } from './camera';
import type { BoardSource } from './source';
import { HOME, initialState, type EditorState, type Gesture, type ToolName } from './state';

const GRID = 20;
const READABLE_ZOOM = 0.45;
/** In screen pixels. */
const REACH = { mouse: 5, touch: 12 };

export class Editor {
  readonly state: EditorState;
  gesture: Gesture | null = null;
  /** When the person last pressed or scrolled on the canvas, by the page's clock. */
  lastInput = -Infinity;
  private readonly lifetime = new AbortController();

  /** `observe` lets a view wrap the state in its own reactivity. */
  constructor(
    readonly source: BoardSource,
    observe: (state: EditorState) => EditorState = (state) => state,
  ) {
    this.state = observe(initialState());
    source.live.subscribe((update) => this.follow(update), this.lifetime.signal);
  }

  get scene(): Scene {
    void this.state.version;
    return this.source.live.scene;
  }

  get selected(): Element[] {
    return this.scene.elementsOf(this.state.selection);
  }

  /** The part of the selection that the person's edits act on. */
  get editable(): Element[] {
    return this.selected.filter(({ locked }) => !locked);
  }

  get visible(): Box {
    return visibleArea(this.state.camera, this.state.viewport);
  }

  get centre(): Point {
    return centreOf(this.visible);
  }

  /** The step that positions snap to, or 0. */
  get gridStep(): number {
    return this.scene.header.floor ? FLOOR_GRID : this.state.grid ? GRID : 0;
  }

  /** How near, on the board, counts as touching. */
  tolerance(touch = false): number {
    return REACH[touch ? 'touch' : 'mouse'] / this.state.camera.zoom;
  }

  /** One step by the person. */
  edit<Result>(label: string, build: (draft: Draft) => Result): Result {
    const draft = new Draft(this.scene);
    const result = build(draft);
    this.source.submit(draft, label);
    return result;
  }

  select(ids: Iterable<string>): void {
    const selection = new Set(ids);
    if (selection.size > 0 || this.state.selection.size > 0) this.state.selection = selection;
  }

  useTool(tool: ToolName): void {
    this.finishGesture();
    this.state.tool = tool;
    if (tool !== 'select' && tool !== 'hand') this.select([]);
  }

  /** After a tool has made something. */
  toolDone(ids: readonly string[]): void {
    if (this.state.keepTool) return;
    this.state.tool = 'select';
    this.select(ids);
  }

  begin(gesture: Gesture): void {
    this.gesture = gesture;
    this.state.busy = true;
  }

  /** Drops the gesture and all that it showed. */
  endGesture(): void {
    if (!this.gesture) return;
    this.gesture = null;
    Object.assign(this.state, { busy: false, marquee: null, target: null });
    if (this.state.guides.length) this.state.guides = [];
    if (!this.state.editing) this.state.preview = null;
  }

  finishGesture(): void {
    this.gesture?.finish?.();
    this.endGesture();
  }

  /** Shows a draft in place of what it changes. */
  show(draft: Draft): void {
    const touched = touchedIds(draft.edits());
    const hidden = new Set([...touched, ...touched.flatMap((id) => draft.arrowsOf(id).map((arrow) => arrow.id))]);
    this.state.preview = { scene: draft, hidden, live: draft.elementsOf(hidden) };
  }

  boundsOf(ids: Iterable<string>): Box | null {
    const { scene } = this;
    return union(scene.elementsOf(ids).map((element) => scene.boundsOf(element)));
  }

  reveal(ids: Iterable<string>): void {
    const box = this.boundsOf(ids);
    if (box) this.state.camera = revealing(this.state.camera, box, this.state.viewport);
  }

  /** Like `reveal`, but it zooms out to the whole board while that stays readable, so a drawing grows in plain sight. */
  keepInView(box: Box): void {
    const { state } = this;
    if (contains(this.visible, box)) return;
    const overview = fitting(this.scene.extent() ?? box, state.viewport, state.camera.zoom);
    state.camera = overview.zoom >= READABLE_ZOOM ? overview : revealing(state.camera, box, state.viewport);
  }

  /** Zooms to these elements, or to the whole board. */
  fit(ids?: Iterable<string>, maxZoom = 1): void {
    const box = ids
      ? this.boundsOf(ids)
      : union([this.scene.extent(), roomBounds(this.scene), this.state.proposed].filter((each) => !!each));
    this.state.camera = box ? fitting(box, this.state.viewport, maxZoom) : HOME;
  }

  close(): void {
    this.lifetime.abort();
  }

  private follow({ ids }: SceneUpdate): void {
    if (ids?.length === 0) return;
    const { state } = this;
    const { scene } = this.source.live;
    state.version++;
    if ((ids ?? [...state.selection]).some((id) => state.selection.has(id) && !scene.get(id))) {
      this.select([...state.selection].filter((id) => scene.get(id)));
    }
  }
}
