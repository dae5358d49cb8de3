/** The real editor on a board in memory, driven in a person's words. Board and screen coordinates are the same. */
import { Board } from '@/lib/board/board';
import { isEmpty } from '@/lib/board/change';
import { LiveScene } from '@/lib/board/live-scene';
import { Editor } from '@/lib/editor/editor';
import { doubleClick, pointerDown, pointerMove, pointerUp } from '@/lib/editor/pointer-input';
import { finishEditing, typeText } from '@/lib/editor/text-editing';
import { blankDraft } from './test-board';

export async function testEditor(header = {}) {
  const blank = await blankDraft(header);
  const board = new Board('test', blank.typesetter, blank.records(), 1);
  const live = new LiveScene(board);
  const steps = [];
  const commit = (edits) => {
    const done = live.advancing(edits, null, null);
    board.advance(edits);
    done();
  };
  const editor = new Editor({
    live,
    submit(draft, label) {
      if (isEmpty(draft.edits())) return;
      steps.push(label);
      commit(draft.edits());
    },
  });
  Object.assign(editor.state, { camera: { x: 0, y: 0, zoom: 1 }, viewport: { width: 1000, height: 800 } });

  let held = {};
  let at = [0, 0];
  const pointer = () => ({
    screen: at,
    point: at,
    pressure: null,
    touch: false,
    shift: false,
    alt: false,
    mod: false,
    ...held,
  });
  const user = {
    editor,
    board,
    /** The labels of the steps so far. */
    steps,
    /** A write by someone else. */
    commit,
    last: () => board.elements().at(-1),
    selection: () => [...editor.state.selection],
    pick: (tool) => (editor.useTool(tool), user),
    hold: (keys = {}) => ((held = keys), user),
    moveTo: (...point) => ((at = point), pointerMove(editor, pointer()), user),
    down: (...point) => (user.moveTo(...point), pointerDown(editor, pointer()), user),
    up: () => (pointerUp(editor, pointer()), user),
    click: (...point) => user.down(...point).up(),
    doubleClick: (...point) => (user.click(...point).click(...point), doubleClick(editor, pointer()), user),
    drag: (from, ...through) => through.reduce((_, point) => user.moveTo(...point), user.down(...from)).up(),
    type: (text) => (typeText(editor, text), finishEditing(editor), user),
    /** Drags out a shape, and gives its id. */
    draw: (tool, from, to) => (user.pick(tool).drag(from, to), user.last().id),
    geometry: (id) => board.element(id).geometry,
    route: (id) => board.outlineOf(board.element(id)).map((point) => point.map((value) => Math.round(value) || 0)),
  };
  return user;
}
