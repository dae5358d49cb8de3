import { isEmpty, type Change } from '../board/change';
import type { Draft } from '../board/draft';
import { LiveScene } from '../board/live-scene';
import { messageOf, Refused } from '../board/refusal';
import type { BoardSource } from '../editor/source';
import { bitmapOf } from '../platform/images';
import { personsChange } from './boards';
import { commit } from './commit';
import { db } from './database';
import type { Replica, ReplicaObserver } from './replica';
import type { FileRow } from './rows';

export type SaveState = { status: 'saved' | 'saving' } | { status: 'failed'; error: string };

export interface SourceEvents {
  onSaveState(state: SaveState): void;
  /** A Change can never be stored, and has been taken off the screen. */
  onRefused(message: string): void;
}

/** A stored board as the editor's source. Changes commit in order; after a failure they stay on screen until a retry. */
export class StoredSource implements BoardSource {
  readonly live: LiveScene;
  /** The images of Changes that are not stored yet. */
  readonly unsavedFiles = new Map<string, readonly FileRow[]>();
  private saving: Promise<void> | null = null;
  private failed = false;
  private readonly observer: ReplicaObserver = {
    advancing: (edits, step) => this.live.advancing(edits, step?.id ?? null, step?.actor ?? null),
    reloaded: () => this.live.reset(this.replica.board),
  };

  constructor(
    readonly replica: Replica,
    private readonly events: SourceEvents,
  ) {
    this.live = new LiveScene(replica.board);
    replica.observers.add(this.observer);
  }

  submit(draft: Draft, label: string, files: readonly FileRow[] = []): void {
    this.send(personsChange(draft, label), files);
  }

  send(change: Change, files: readonly FileRow[] = []): void {
    if (isEmpty(change.edits)) return;
    if (files.length) this.unsavedFiles.set(change.id, files);
    this.live.push(change);
    void this.save();
  }

  async loadFile(id: string): Promise<{ blob: Blob; width: number } | undefined> {
    const file = [...this.unsavedFiles.values()].flat().find((each) => each.id === id) ?? (await db.files.get(id));
    return bitmapOf(file);
  }

  /** Resolves when all is stored, or a write has failed. */
  save(): Promise<void> {
    if (this.live.pending.length === 0) return this.saving ?? Promise.resolve();
    return (this.saving ??= this.drain().then((state) => {
      this.saving = null;
      this.failed = state.status === 'failed';
      this.events.onSaveState(state);
      return state.status === 'saved' ? this.save() : undefined;
    }));
  }

  close(): void {
    this.replica.observers.delete(this.observer);
  }

  private async drain(): Promise<SaveState> {
    // The banner of a failure stays up until a write has really gone through.
    if (!this.failed) this.events.onSaveState({ status: 'saving' });
    for (let change = this.live.pending[0]; change; change = this.live.pending[0]) {
      try {
        await commit(this.replica, change, { files: this.unsavedFiles.get(change.id) });
      } catch (error) {
        if (!(error instanceof Refused) || error.refusal.reason !== 'TOO_LARGE')
          return { status: 'failed', error: messageOf(error) };
        this.events.onRefused(error.message);
      }
      this.live.drop(change.id);
      this.unsavedFiles.delete(change.id);
    }
    return { status: 'saved' };
  }
}
