/** The life of one inline view: the call that it belongs to, the board that it shows, and what its host tells it. */
import { App, type McpUiHostContext, type McpUiToolResultNotification } from '@modelcontextprotocol/ext-apps';
import { Draft } from '../../board/draft';
import { newHeader, PERSON } from '../../board/records';
import { isRefusal, type Details } from '../../board/refusal';
import type { Scene } from '../../board/scene';
import { Editor } from '../../editor/editor';
import { finishEditing } from '../../editor/text-editing';
import type { Typesetter } from '../../render/typesetter';
import { VIEW_META_KEY, type BoardNews, type ViewMeta } from '../protocol';
import { keepBoth } from './choices';
import { abilitiesOf, serverOf, tellModel, type Abilities } from './host';
import { HostSource, initialSyncState, type SyncState } from './host-source';
import { drawPartial } from './partial-input';

export interface Shown {
  source: HostSource;
  editor: Editor;
  sync: SyncState;
}

export interface ViewState {
  shown: Shown;
  context: McpUiHostContext;
  abilities: Partial<Abilities>;
  /** A call's input is arriving, or the call is running. */
  drawing: boolean;
  /** Why there is no board, or what became of the call. */
  message: string | null;
}

/** The view's own reactivity. */
export interface Reactivity {
  observe<State extends object>(state: State): State;
  until(condition: () => boolean): Promise<unknown>;
}

const PREVIEW = 'preview';
const BLANK: BoardNews = { board: '', revision: 0, records: [newHeader({ title: 'Sideboard' })] };
/** Drawing a preview takes at most a fifth of the time. */
const PREVIEW_REST = { leastMs: 30, factor: 4 };

/** These elements, with the titles, arrows and frames of the diagrams that they are part of. */
function withSiblings(scene: Scene, ids: string[]): string[] {
  const wholes = new Set(scene.elementsOf(ids).map(({ id, part }) => part?.of ?? id));
  return scene.elements().flatMap(({ id, part }) => (wholes.has(part?.of ?? id) ? id : []));
}

export class ViewSession {
  readonly state: ViewState;
  readonly app: App;
  private following = new AbortController();
  private visible = true;
  private input: Details | null = null;
  private previewTimer?: ReturnType<typeof setTimeout>;
  private restMs = 0;
  private opening = 0;
  private hasResult = false;
  private wanted?: string;
  /** What the call drew, which the view opens on. */
  private focus: string[] = [];

  constructor(
    version: string,
    private readonly typesetter: Typesetter,
    private readonly reactivity: Reactivity,
  ) {
    const app = (this.app = new App(
      { name: 'Sideboard', version },
      { availableDisplayModes: ['inline', 'fullscreen'] },
      { autoResize: false },
    ));
    this.state = reactivity.observe({
      shown: this.shownFrom(BLANK),
      context: {},
      abilities: {},
      drawing: false,
      message: null,
    });
    app.addEventListener('toolinputpartial', (params) => this.takeInput(params.arguments ?? {}));
    app.addEventListener('toolinput', (params) => this.takeInput(params.arguments ?? {}));
    app.addEventListener('toolresult', (result) => void this.takeResult(result));
    app.addEventListener('toolcancelled', () => this.endCall('The drawing was cancelled.'));
    app.addEventListener('hostcontextchanged', () => this.readHost());
    app.onteardown = () => this.close().then(() => ({}));
  }

  get hasBoard(): boolean {
    return this.state.shown.source.board.revision > 0;
  }

  get isEditable(): boolean {
    return this.hasBoard && !!this.state.abilities.edit && !this.state.drawing;
  }

  async connect(): Promise<void> {
    await this.app.connect();
    this.readHost();
    if (!this.hasResult) await this.open();
  }

  /** A long conversation holds many views, and only those on screen follow their board. */
  setVisible(visible: boolean): void {
    this.visible = visible;
    this.following.abort();
    this.following = new AbortController();
    if (visible && this.hasBoard && this.state.abilities.edit)
      void this.state.shown.source.follow(this.following.signal);
  }

  fit(): void {
    const { editor } = this.state.shown;
    const drawn =
      editor.source.live.pending.find(({ id }) => id === PREVIEW)?.edits.added.map(({ id }) => id) ?? this.focus;
    editor.fit(editor.scene.elementsOf(drawn).length > 0 ? drawn : undefined);
  }

  /** Ends what the person is typing or dragging, and saves. */
  async flush(): Promise<void> {
    const { editor, source } = this.state.shown;
    editor.finishGesture();
    finishEditing(editor);
    await source.save();
  }

  /** Shows a board as the browser has it now: without an id, the one that the model is on. */
  async open(board?: string): Promise<void> {
    if (!this.state.abilities.edit) return;
    const attempt = ++this.opening;
    const result = await serverOf(this.app)('watch_board', { board_id: board });
    if (attempt !== this.opening) return;
    if (result.ok) await this.show(result as unknown as BoardNews);
    else if (!this.state.drawing) this.state.message = `${result.message} ${result.next_step}`;
  }

  private readHost(): void {
    Object.assign(this.state, { context: { ...this.app.getHostContext() }, abilities: abilitiesOf(this.app) });
  }

  private shownFrom(snapshot: BoardNews): Shown {
    const { observe, until } = this.reactivity;
    const sync = observe(initialSyncState());
    // What the person is working on must not change under them, or their edit would overwrite the other unasked.
    const isHeld = (id: string): boolean => {
      const { editing, busy, selection } = editor.state;
      return editing?.element.id === id || (busy && selection.has(id));
    };
    const source = new HostSource(snapshot, this.typesetter, {
      call: serverOf(this.app),
      state: sync,
      onSaved: (revision) => void tellModel(this.app, snapshot.board, revision).catch(console.warn),
      whenFree: (ids) => until(() => !ids.some(isHeld)),
    });
    const editor: Editor = new Editor(source, observe);
    return { source, editor, sync };
  }

  private async show(snapshot: BoardNews): Promise<void> {
    const { source, editor, sync } = this.state.shown;
    if (source.board.document === snapshot.board) return source.refresh(snapshot);
    if (sync.unsaved || sync.choices.length || editor.state.editing) {
      const attempt = this.opening;
      await this.reactivity.until(() => !sync.unsaved && !sync.choices.length && !editor.state.editing);
      if (attempt !== this.opening) return;
    }
    editor.close();
    this.state.shown = this.shownFrom(snapshot);
    this.setVisible(this.visible);
    this.drawPreview();
  }

  private takeInput(input: Details): void {
    if (!this.state.drawing) void this.flush();
    const board = input.board_id;
    // An id may be cut short, so it counts once it has come twice alike.
    if (typeof board === 'string' && board === this.input?.board_id && board !== this.wanted)
      void this.open((this.wanted = board));
    this.input = input;
    Object.assign(this.state, { drawing: true, message: null });
    this.previewTimer ??= setTimeout(() => this.drawPreview(), this.restMs);
  }

  private drawPreview(): void {
    clearTimeout(this.previewTimer);
    this.previewTimer = undefined;
    if (!this.input) return;
    const started = performance.now();
    const { source } = this.state.shown;
    const draft = new Draft(source.board);
    drawPartial(draft, this.input);
    // What has not arrived yet is not yet left out.
    const edits = { ...draft.edits(), removed: [] };
    if (edits.added.length + edits.updated.length === 0) return;
    source.live.drop(PREVIEW);
    source.live.push({
      id: PREVIEW,
      document: draft.document,
      actor: PERSON,
      label: '',
      turn: null,
      reversal: null,
      edits,
    });
    this.fit();
    this.restMs = Math.max(PREVIEW_REST.leastMs, PREVIEW_REST.factor * (performance.now() - started));
  }

  private endCall(message: string | null): void {
    const { source, editor } = this.state.shown;
    this.input = null;
    source.live.drop(PREVIEW);
    Object.assign(this.state, { drawing: false, message });
    if (message) editor.fit();
  }

  private async takeResult({ structuredContent: result, _meta }: McpUiToolResultNotification['params']): Promise<void> {
    if (isRefusal(result))
      return this.endCall(result.reason === 'NOT_CONNECTED' ? `${result.message} ${result.next_step}` : result.message);
    this.hasResult = true;
    const { board, snapshot } = (_meta?.[VIEW_META_KEY] ?? {}) as ViewMeta;
    const {
      status,
      ids,
      frames,
      board: opened,
    } = (result ?? {}) as { status?: string; ids?: object; frames?: string[]; board?: { id: string } };
    const named = board ?? opened?.id ?? (this.input?.board_id as string | undefined);
    this.endCall(status === 'pending' ? 'This waits for your approval in Sideboard, in your browser.' : null);
    this.opening++;
    await (snapshot ? this.show(snapshot) : this.open(named));
    if (!this.hasBoard) this.state.message ??= 'The board is in Sideboard, in your browser. This chat cannot fetch it.';
    const { editor } = this.state.shown;
    this.focus = withSiblings(editor.scene, frames ?? Object.values(ids ?? {}));
    this.fit();
  }

  private async close(): Promise<void> {
    await this.flush();
    const { editor, source, sync } = this.state.shown;
    editor.edit('Keep clashing edits', (draft) => sync.choices.forEach((choice) => keepBoth(draft, choice)));
    sync.choices = [];
    await source.save();
    this.setVisible(false);
  }
}
