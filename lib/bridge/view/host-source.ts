/**
 * A board that lives in the browser, reached through an MCP host. The person's edits show at once and are saved in
 * order. None leaves the screen until it is stored, refused for good, or turned into a choice.
 */
import { Board } from '../../board/board';
import { isEmpty, touchedIds } from '../../board/change';
import type { Draft } from '../../board/draft';
import { newId } from '../../board/ids';
import { LiveScene } from '../../board/live-scene';
import { PERSON } from '../../board/records';
import type { Details, Reason, Refusal, Result } from '../../board/refusal';
import type { BoardSource } from '../../editor/source';
import { blobOf } from '../../formats/data-url';
import type { Typesetter } from '../../render/typesetter';
import type { Watched } from '../../tools/bridge/view-tools';
import type { Clash } from '../merge';
import type { BoardNews } from '../protocol';
import { choicesFor, versionsIn, type Choice, type Versions } from './choices';

/** Never rejects. */
export type CallServer = (name: string, input: Details, signal?: AbortSignal) => Promise<Result>;

/** Flat, and each field is replaced and never changed in place. */
export interface SyncState {
  /** Edits that are not stored yet; `parked` of them wait for approval in the browser. */
  unsaved: number;
  parked: number;
  /** Why saving has stopped, or why the board is not being followed. */
  saveProblem: string | null;
  watchProblem: string | null;
  /** An edit that was refused, and is off the screen. */
  notice: string | null;
  choices: Choice[];
  canUndo: boolean;
  canRedo: boolean;
}

export const initialSyncState = (): SyncState => ({
  unsaved: 0,
  parked: 0,
  saveProblem: null,
  watchProblem: null,
  notice: null,
  choices: [],
  canUndo: false,
  canRedo: false,
});

export interface SourceOptions {
  call: CallServer;
  state: SyncState;
  /** The board's revision after an edit made here. */
  onSaved(revision: number): void;
  /** Resolves once changes to these records may be shown. */
  whenFree(ids: readonly string[]): Promise<unknown>;
}

interface Outgoing {
  versions: Versions;
  /** Data URLs, by file id. */
  files: Record<string, string>;
  parkedAs?: string;
  storedAt?: number;
}

const PASSING: Reason[] = [
  'NOT_CONNECTED',
  'FAILED',
  'CANCELLED',
  'RATE_LIMITED',
  'STALE_REVISION',
  'PROPOSAL_PENDING',
  'NOT_FOUND',
];
const RETRY_MS = 3_000;

const explain = ({ message, reason, next_step }: Refusal): string =>
  reason === 'NOT_CONNECTED' ? `${message} ${next_step}` : message;

export class HostSource implements BoardSource {
  readonly live: LiveScene;
  board: Board;
  private readonly outbox = new Map<string, Outgoing>();
  private readonly images = new Map<string, Promise<string | null>>();
  private saving: Promise<void> | null = null;
  private watching = new AbortController();

  constructor(
    snapshot: BoardNews,
    private readonly typesetter: Typesetter,
    private readonly options: SourceOptions,
  ) {
    this.board = this.boardFrom(snapshot);
    this.live = new LiveScene(this.board);
  }

  submit(draft: Draft, label: string, files: Outgoing['files'] = {}): void {
    const edits = draft.edits();
    if (isEmpty(edits)) return;
    const id = `${newId()}${newId()}`;
    for (const [file, url] of Object.entries(files)) this.images.set(file, Promise.resolve(url));
    this.outbox.set(id, { versions: versionsIn(draft, edits), files });
    this.live.push({ id, document: this.board.document, actor: PERSON, label, turn: null, reversal: null, edits });
    this.options.state.notice = null;
    this.tidy();
    void this.save();
  }

  /** Resolves when all is stored or parked, or saving has stopped. */
  save(): Promise<void> {
    return (this.saving ??= this.drain().finally(() => (this.saving = null))).then(() =>
      this.nextUnsent() && !this.options.state.saveProblem ? this.save() : undefined,
    );
  }

  /** A step that the browser makes, such as an undo or an import, after all that was edited here. Null if it was not made. */
  async perform(name: string, input: Details = {}): Promise<Result | null> {
    await this.save();
    if (this.options.state.saveProblem || this.options.state.parked) return null;
    const result = await this.callAsView(name, input);
    const isMade = result.ok && result.status !== 'pending';
    if (isMade) this.options.onSaved(result.revision as number);
    else this.options.state.notice = result.ok ? 'Approve this in Sideboard, in your browser.' : explain(result);
    return isMade ? result : null;
  }

  callAsView(name: string, input: Details): Promise<Result> {
    return this.ask('call_as_view', { id: `${newId()}${newId()}`, name, input });
  }

  imageOf(file: string): Promise<string | null> {
    const fetchIt = async (): Promise<string | null> => {
      const result = await this.ask('watch_board', { since: this.board.revision, file });
      if (!result.ok) this.images.delete(file);
      return result.ok ? (result.image as string | null) : null;
    };
    if (!this.images.has(file)) this.images.set(file, fetchIt());
    return this.images.get(file)!;
  }

  async loadFile(id: string): Promise<{ blob: Blob; width: number } | undefined> {
    const url = await this.imageOf(id);
    if (!url) return undefined;
    const blob = blobOf(url);
    const bitmap = await createImageBitmap(blob);
    const { width } = bitmap;
    bitmap.close();
    return { blob, width };
  }

  /** Follows changes made elsewhere, until the signal aborts. */
  async follow(signal: AbortSignal): Promise<void> {
    const { state, whenFree } = this.options;
    for (let wait = false; !signal.aborted;) {
      const round = (this.watching = new AbortController());
      const stop = (): void => round.abort();
      signal.addEventListener('abort', stop);
      const parked = [...this.outbox.values()].flatMap(({ parkedAs }) => parkedAs ?? []);
      const since = this.board.revision;
      const result = await this.ask('watch_board', { since, wait, parked }, round.signal);
      signal.removeEventListener('abort', stop);
      if (round.signal.aborted) continue;
      wait = result.ok;
      state.watchProblem = result.ok ? null : explain(result);
      if (!result.ok) {
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        continue;
      }
      const news = result as unknown as Watched;
      await whenFree('steps' in news ? news.steps.flatMap(touchedIds) : news.records.map(({ id }) => id));
      if (since === this.board.revision) this.take(news);
      if (state.saveProblem) void this.save();
    }
  }

  /** Fetches at once what `follow` would bring a moment later. */
  async catchUp(): Promise<void> {
    const since = this.board.revision;
    const result = await this.ask('watch_board', { since });
    if (result.ok && since === this.board.revision) this.take(result as unknown as Watched);
  }

  /** A board as a whole, as a tool result brings it. */
  refresh(snapshot: BoardNews): void {
    if (snapshot.revision <= this.board.revision) return;
    this.live.reset((this.board = this.boardFrom(snapshot)));
    this.tidy();
  }

  private boardFrom(news: BoardNews): Board {
    return new Board(news.board, this.typesetter, 'records' in news ? news.records : [], news.revision);
  }

  private take(news: Watched): void {
    if ('records' in news) this.live.reset((this.board = this.boardFrom(news)));
    for (const edits of 'steps' in news ? news.steps : []) {
      const done = this.live.advancing(edits, null, null);
      this.board.advance(edits);
      done();
    }
    for (const [id, { parkedAs }] of this.outbox) {
      const answer = news.settled.find((each) => each.id === parkedAs);
      if (answer) this.forget(id, answer.refusal);
    }
    Object.assign(this.options.state, { canUndo: news.canUndo, canRedo: news.canRedo });
    if (news.settled.some(({ refusal }) => !refusal)) this.options.onSaved(news.revision);
    this.tidy();
  }

  private nextUnsent(): LiveScene['pending'][number] | undefined {
    return this.live.pending.find(({ id }) => {
      const outgoing = this.outbox.get(id);
      return outgoing && !outgoing.parkedAs && !outgoing.storedAt;
    });
  }

  private async drain(): Promise<void> {
    const { state, onSaved } = this.options;
    for (let change = this.nextUnsent(); change; change = this.nextUnsent()) {
      const { id, label, edits } = change;
      const outgoing = this.outbox.get(id)!;
      const result = await this.ask('save_board', { id, label, edits, files: Object.values(outgoing.files) });
      state.saveProblem = !result.ok && PASSING.includes(result.reason) ? explain(result) : null;
      if (state.saveProblem) return;
      if (!result.ok) this.forget(id, result.message);
      else {
        const fresh = choicesFor((result.clashes ?? []) as Clash[], outgoing.versions, label);
        state.choices = [...state.choices.filter((old) => !fresh.some((each) => each.key === old.key)), ...fresh];
        if (result.status === 'pending') {
          outgoing.parkedAs = result.proposal_id as string;
          // The question that is out does not name it.
          this.watching.abort();
        } else onSaved((outgoing.storedAt = result.revision as number));
      }
      this.tidy();
    }
  }

  private forget(id: string, refusal: string | null): void {
    const label = this.live.pending.find((change) => change.id === id)?.label;
    if (refusal) this.options.state.notice = `${label}: not saved. ${refusal}`;
    this.outbox.delete(id);
    this.live.drop(id);
  }

  /** An edit stops being laid over the board once the board holds it. */
  private tidy(): void {
    for (const [id, { storedAt = Infinity }] of this.outbox) if (storedAt <= this.board.revision) this.forget(id, null);
    const waiting = [...this.outbox.values()].filter(({ storedAt }) => !storedAt);
    Object.assign(this.options.state, {
      unsaved: waiting.length,
      parked: waiting.filter(({ parkedAs }) => parkedAs).length,
    });
  }

  private ask(name: string, input: Details, signal?: AbortSignal): Promise<Result> {
    return this.options.call(name, { ...input, board_id: this.board.document }, signal);
  }
}
