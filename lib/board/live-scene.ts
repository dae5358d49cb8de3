/** A committed board with the person's unsaved Changes laid over it, so that an edit shows before it is stored. */
import { dequal } from 'dequal/lite';
import type { Box } from '../geometry/box';
import type { Board } from './board';
import { touchedIds, type Change, type Edits } from './change';
import { Draft } from './draft';
import type { Actor } from './records';
import type { Scene } from './scene';

export interface SceneUpdate {
  /** The records that differ; null if any might. */
  ids: string[] | null;
  /** Where the picture differs; null if anywhere. */
  boxes: Box[] | null;
  actor: Actor | null;
}

/** For more records than this, painting the view again costs less than finding where each one was and is. */
const BOXED_SINGLY = 2_000;

export class LiveScene {
  scene: Scene;
  pending: readonly Change[] = [];
  private readonly listeners = new Set<(update: SceneUpdate) => void>();

  constructor(private base: Board) {
    this.scene = base;
  }

  subscribe(listener: (update: SceneUpdate) => void, signal: AbortSignal): void {
    this.listeners.add(listener);
    signal.addEventListener('abort', () => this.listeners.delete(listener));
  }

  push(change: Change): void {
    const done = this.watch([change.edits], change.actor);
    this.pending = [...this.pending, change];
    done();
  }

  /** Forgets a pending Change that will not arrive as a commit. */
  drop(id: string): void {
    const change = this.pending.find((each) => each.id === id);
    if (change) this.advancing(change.edits, id, null)();
  }

  /** Call before the base takes the edits of the Change `id`, and call what it returns afterwards. */
  advancing(edits: Edits, id: string | null, actor: Actor | null): () => void {
    const done = this.watch([edits, ...this.pending.map((change) => change.edits)], actor);
    this.pending = this.pending.filter((change) => change.id !== id);
    return done;
  }

  reset(base: Board): void {
    this.base = base;
    this.overlay();
    this.tell({ ids: null, boxes: null, actor: null });
  }

  private overlay(): void {
    this.scene = this.pending.reduce<Scene>(
      (scene, { edits }) => (scene instanceof Draft ? scene : new Draft(scene)).apply(edits),
      this.base,
    );
  }

  private watch(all: readonly Edits[], actor: Actor | null): () => void {
    const boundsOf = (id: string): Box[] => {
      const { scene } = this;
      const element = scene.element(id);
      return element ? [element, ...scene.arrowsOf(id)].map((each) => scene.boundsOf(each)) : [];
    };
    const ids = [...new Set(all.flatMap(touchedIds))];
    const isLarge = ids.length > BOXED_SINGLY;
    const before = ids.map((id) => ({ id, record: this.scene.get(id), boxes: isLarge ? [] : boundsOf(id) }));
    return () => {
      this.overlay();
      const changed = before.filter(({ id, record }) => !dequal(record, this.scene.get(id)));
      const everywhere = changed.some(({ record }) => isLarge || record?.type === 'header');
      const boxes = everywhere ? null : changed.flatMap((each) => [...each.boxes, ...boundsOf(each.id)]);
      this.tell({ ids: changed.map(({ id }) => id), boxes, actor });
    };
  }

  private tell(update: SceneUpdate): void {
    for (const listener of this.listeners) listener(update);
  }
}
