import { defineStore } from 'pinia';
import { computed, markRaw, shallowReactive, shallowRef, toRef, watch } from 'vue';
import { Draft } from '@/lib/board/draft';
import { HEADER_ID, newId } from '@/lib/board/ids';
import { plural } from '@/lib/board/naming';
import type { Header } from '@/lib/board/records';
import { createBoard, defaultBoard, isLiveBoard } from '@/lib/db/boards';
import { db } from '@/lib/db/database';
import { listen } from '@/lib/db/events';
import { openDocument } from '@/lib/db/replica';
import type { FileRow } from '@/lib/db/rows';
import { StoredSource, type SaveState } from '@/lib/db/stored-source';
import { panelView } from '@/lib/db/values';
import { Editor } from '@/lib/editor/editor';
import type { UndoRequest } from '@/lib/mediator/undo';
import { askWorker } from '@/lib/platform/messages';
import { BETWEEN_COMMITS_MS, liveValue } from './live-value';
import { rememberView, windowHasSize } from './remembered-view';
import { guardUnfinishedWork } from './unfinished-work';
import { useViewStore } from './view';

const SHARED_SELECTION = 1_000;

interface Opened {
  source: StoredSource;
  editor: Editor;
  /** The camera is where the person left it. */
  restored: boolean;
  lifetime: AbortController;
}

/** The board on screen. The app mounts only after the first `open`, so there always is one. */
export const useBoardStore = defineStore('board', () => {
  const view = useViewStore();
  const opened = shallowRef<Opened>();
  const saveState = shallowRef<SaveState>({ status: 'saved' });
  /** Another board has another editor, so read this each time and keep no copy. */
  const editor = computed(() => opened.value!.editor);
  const source = computed(() => opened.value!.source);
  const id = computed(() => source.value.replica.id);
  /** Whatever reads this runs again on each change to the board. */
  const scene = toRef(() => editor.value.scene);
  const header = computed(() => scene.value.header);
  const row = liveValue(
    async (key) => (key ? db.documents.get(key) : undefined),
    undefined,
    () => opened.value && id.value,
    BETWEEN_COMMITS_MS,
  );
  let latestOpen = 0;

  /** Stores what is half done, and waits until all is on disk or has failed. */
  async function flush(): Promise<void> {
    if (!opened.value) return;
    editor.value.finishGesture();
    // Loaded already if anything is being typed, and not needed for the first frame.
    if (editor.value.state.editing) (await import('@/lib/editor/text-editing')).finishEditing(editor.value);
    await source.value.save();
  }

  /** Without an id, or with one that is gone, it opens the board that was last shown. */
  async function open(wanted?: string | null): Promise<void> {
    const request = ++latestOpen;
    let replica = wanted ? await openDocument(wanted) : null;
    if (!replica || !isLiveBoard(replica.row)) replica = await openDocument(await defaultBoard());
    if (opened.value?.source.replica.id === replica.id) return;
    if (!opened.value) await windowHasSize();
    await flush();
    if (request !== latestOpen) return;
    if (saveState.value.status === 'failed')
      throw new Error('This board has changes that are not saved. Download it or try again first.');
    const previous = opened.value;
    const lifetime = new AbortController();
    const next = markRaw(
      new StoredSource(replica, { onSaveState: (state) => (saveState.value = state), onRefused: view.complain }),
    );
    const nextEditor = markRaw(new Editor(next, shallowReactive));
    if (previous) nextEditor.state.style = previous.editor.state.style;
    previous?.lifetime.abort();
    previous?.editor.close();
    previous?.source.close();
    guardUnfinishedWork(nextEditor, next, lifetime.signal);
    opened.value = { source: next, editor: nextEditor, lifetime, restored: rememberView(nextEditor, lifetime.signal) };
    // The first frame does not wait for the disk.
    if (previous) await shareView();
  }

  /** Agents read which board is shown and what is selected. */
  async function shareView(): Promise<void> {
    const selection = [...editor.value.state.selection].slice(0, SHARED_SELECTION);
    await panelView.set({ board: id.value, selection }).catch(console.warn);
  }

  async function create(fields: Partial<Header> = {}): Promise<void> {
    await open(await createBoard(fields));
  }

  /** One step by the person. It shows at once and is stored behind. */
  function edit<Result>(label: string, build: (draft: Draft) => Result, files: readonly FileRow[] = []): Result {
    const draft = new Draft(scene.value);
    const result = build(draft);
    source.value.submit(draft, label, files);
    return result;
  }

  function editHeader(label: string, fields: Partial<Header>): void {
    edit(label, (draft) => draft.update(HEADER_ID, fields));
  }

  /** Selects elements and brings them into view, on another board too. */
  async function show(ids: readonly string[], board = id.value): Promise<void> {
    if (board !== id.value) await open(board);
    if (opened.value) opened.value.restored = true;
    editor.value.select(editor.value.scene.elementsOf(ids).map((element) => element.id));
    if (editor.value.state.camera.zoom < 0.5) editor.value.fit(ids);
    else editor.value.reveal(ids);
  }

  async function undo(target: UndoRequest['target'], document = id.value): Promise<void> {
    await flush();
    const report = await askWorker('undo', { id: newId(), document, target });
    await source.value.replica.sync();
    if (!report) return;
    const kept = report.kept.length ? `. Kept ${plural(report.kept.length, 'item')} edited since.` : '';
    view.say(report.label + kept);
  }

  watch(
    () => opened.value && !editor.value.state.busy && editor.value.state.selection,
    (selection) => selection && shareView(),
  );
  window.addEventListener('focus', () => opened.value && shareView());
  watch(row, (now, before) => {
    if (before?.id !== id.value || (now && now.id !== id.value)) return;
    // Trashed, deleted or restored from a backup, perhaps in another window.
    if (!isLiveBoard(now)) open().catch(view.complain);
    else if (now.revision !== source.value.replica.board.revision) void source.value.replica.sync();
  });
  listen((event) => {
    if (event.type !== 'select' || !opened.value || event.document !== id.value) return;
    source.value.replica.acceptHeard();
    if (!editor.value.gesture && !editor.value.state.editing) void show(event.ids);
  });

  return {
    opened,
    editor,
    source,
    id,
    scene,
    header,
    row,
    saveState,
    open,
    create,
    flush,
    edit,
    editHeader,
    show,
    undo,
  };
});
