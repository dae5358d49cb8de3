/** Keeps three layers in step with an editor: what is at rest, what is being dragged, and what is being reshaped. */
import type { Element } from '@/lib/board/records';
import type { Scene } from '@/lib/board/scene';
import type { Camera } from '@/lib/editor/camera';
import type { Editor } from '@/lib/editor/editor';
import type { Preview } from '@/lib/editor/state';
import { roomBounds } from '@/lib/floor/room';
import { bottomOf, grow, intersects, overlapOf, rightOf, union, type Box } from '@/lib/geometry/box';
import type { Brush } from '@/lib/render/brush';
import { CanvasSurface, type Context2D } from '@/lib/render/canvas-surface';
import { footprintOf } from '@/lib/render/footprint';
import { paintGrid } from '@/lib/render/grid';
import { paintBackdrop, paintElements, paintInSlices } from '@/lib/render/painter';
import { PictureCache } from './picture-cache';
import { RestTimer } from './rest-timer';
import { TileLayer } from './tile-layer';
import type { View } from './tile-sheet';

export interface Layers {
  resting: HTMLElement;
  lifted: HTMLElement;
  live: HTMLCanvasElement;
}

/** For painting tiles, in one frame. */
const FRAME_BUDGET_MS = 10;
/** The live canvas only grows during a gesture, in steps of this many pixels, since each change allocates. */
const LIVE_STEP = 128;
const FOOTPRINT_PIXELS = 96;
const NOTHING: ReadonlySet<string> = new Set();

export class Renderer {
  private readonly resting: TileLayer;
  private readonly lifted: TileLayer;
  readonly pictures: PictureCache;
  private readonly lifetime = new AbortController();
  private hidden = NOTHING;
  private liftedIds = NOTHING;
  private liftedBounds: Box | null = null;
  private frame = 0;
  private camera: Camera;
  private readonly cameraTimer = new RestTimer(() => (this.editor.state.restedCamera = this.camera));
  private readonly zoomTimer = new RestTimer(() => this.request());

  /** `onComplete` is called after the first frame that lacks nothing. */
  constructor(
    private readonly editor: Editor,
    private readonly layers: Layers,
    private paper: string,
    private onComplete: (() => void) | null,
  ) {
    this.camera = editor.state.restedCamera = editor.state.camera;
    this.pictures = new PictureCache(editor.source, (file) => {
      const { scene } = editor;
      const showing = [...scene.all('image'), ...scene.all('clip')].filter((element) => element.file === file);
      this.invalidate(showing.map((element) => scene.boundsOf(element)));
    });
    this.resting = new TileLayer(layers.resting, (area, scale) => {
      const { scene, state } = editor;
      const shows = (element: Element): boolean =>
        !this.hidden.has(element.id) &&
        (element.kind !== 'arrow' ||
          footprintOf(scene, element, FOOTPRINT_PIXELS / scale).some((box) => intersects(box, area)));
      const elements = scene.search(area);
      const room = roomBounds(scene);
      const grid = state.grid && !room;
      if (!elements.some(shows) && !grid && !(room && intersects(room, area))) return null;
      return (context) => {
        const brush = this.brush(context, scene, scale);
        if (grid) paintGrid(brush, area, editor.gridStep);
        paintBackdrop(brush, area);
        return paintInSlices(brush, elements, shows);
      };
    });
    this.lifted = new TileLayer(layers.lifted, (area, scale) => {
      const { scene } = editor;
      const elements = scene.search(area).filter(({ id }) => this.liftedIds.has(id));
      return elements.length ? (context) => paintInSlices(this.brush(context, scene, scale), elements) : null;
    });
    editor.source.live.subscribe(({ boxes }) => this.invalidate(boxes), this.lifetime.signal);
  }

  setPaper(paper: string): void {
    this.paper = paper;
    this.invalidate(null);
  }

  invalidate(boxes: readonly Box[] | null): void {
    this.resting.invalidate(boxes);
    this.lifted.invalidate(boxes);
    this.liftedBounds = null;
    this.request();
  }

  request(): void {
    if (!this.lifetime.signal.aborted) this.frame ||= requestAnimationFrame(() => this.render());
  }

  render(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    const { camera, preview } = this.editor.state;
    this.follow(camera);
    const view: View = {
      camera,
      area: this.editor.visible,
      pixelRatio: devicePixelRatio,
      zooming: this.zoomTimer.moving,
    };
    // Nothing can be used before the first picture, so that one is not spread over frames.
    const deadline = this.onComplete ? Infinity : performance.now() + FRAME_BUDGET_MS;
    this.hide(preview?.hidden ?? NOTHING);
    const done = [this.paintLifted(preview, view, deadline), this.resting.update(view, deadline)].every(Boolean);
    this.paintLive(preview, view);
    const settled = done && !view.zooming && this.pictures.loading === 0;
    this.layers.resting.toggleAttribute('data-settled', settled);
    if (!done) this.request();
    if (settled) {
      this.onComplete?.();
      this.onComplete = null;
    }
  }

  close(): void {
    this.lifetime.abort();
    cancelAnimationFrame(this.frame);
    this.cameraTimer.stop();
    this.zoomTimer.stop();
    for (const part of [this.resting, this.lifted, this.pictures]) part.clear();
  }

  private brush(context: Context2D, scene: Scene, scale: number): Brush {
    return { surface: new CanvasSurface(context, scale, this.pictures.get), scene, paper: this.paper, scale };
  }

  private follow(camera: Camera): void {
    if (camera !== this.camera) this.cameraTimer.moved();
    if (camera.zoom !== this.camera.zoom) this.zoomTimer.moved();
    this.camera = camera;
  }

  private hide(hidden: ReadonlySet<string>): void {
    if (hidden === this.hidden) return;
    const { scene, state } = this.editor;
    const flipped = [
      ...[...hidden].filter((id) => !this.hidden.has(id)),
      ...[...this.hidden].filter((id) => !hidden.has(id)),
    ];
    this.hidden = hidden;
    this.resting.invalidate(
      scene.elementsOf(flipped).flatMap((element) => footprintOf(scene, element, FOOTPRINT_PIXELS / state.camera.zoom)),
    );
  }

  private paintLifted(preview: Preview | null, view: View, deadline: number): boolean {
    const ids = preview?.lifted?.ids ?? NOTHING;
    if (ids !== this.liftedIds) {
      this.lifted.clear();
      [this.liftedIds, this.liftedBounds] = [ids, null];
    }
    const bounds = preview?.lifted && (this.liftedBounds ??= this.editor.boundsOf(ids));
    if (!bounds) return true;
    const [dx, dy] = preview.lifted!.offset;
    const [x, y] = [view.camera.x - dx, view.camera.y - dy];
    const area = overlapOf({ ...view.area, x, y }, grow(bounds, 2 / view.camera.zoom));
    return this.lifted.update({ ...view, area, camera: { ...view.camera, x, y } }, deadline);
  }

  /** The canvas covers only what it shows, since the cost of a frame follows its area. */
  private paintLive(preview: Preview | null, view: View): void {
    const { camera, area: visible } = view;
    // Arrows that trail a drag can span the view, and no one sees their finest pixels.
    const pixelRatio = preview?.lifted ? Math.min(1, view.pixelRatio) : view.pixelRatio;
    const canvas = this.layers.live;
    const boundsOf = (element: Element): Box => preview!.scene.boundsOf(element);
    const elements = preview?.live.filter((element) => intersects(boundsOf(element), visible)) ?? [];
    const whole = union(elements.map(boundsOf));
    if (!whole || !preview) {
      if (canvas.width) canvas.width = canvas.height = 0;
      return;
    }
    const scale = camera.zoom * pixelRatio;
    const shown = overlapOf(whole, visible);
    const [left, top] = [Math.floor(shown.x * scale) - 2, Math.floor(shown.y * scale) - 2];
    const stepped = (length: number): number => Math.ceil((length + 2) / LIVE_STEP) * LIVE_STEP;
    const width = stepped(rightOf(shown) * scale - left);
    const height = stepped(bottomOf(shown) * scale - top);
    if (canvas.width < width || canvas.height < height) {
      Object.assign(canvas, { width: Math.max(width, canvas.width), height: Math.max(height, canvas.height) });
    }
    const offset = (pixel: number, from: number): number => Math.round(pixel - from * scale) / pixelRatio;
    canvas.style.transform = `translate(${offset(left, camera.x)}px,${offset(top, camera.y)}px) scale(${1 / pixelRatio})`;
    const context = canvas.getContext('2d')!;
    context.reset();
    context.setTransform(scale, 0, 0, scale, -left, -top);
    paintElements(this.brush(context, preview.scene, scale), elements);
  }
}
