import { Draft } from '../board/draft';
import { nameOf } from '../board/naming';
import { fitted, geometryFor, newElement } from '../board/operations/create';
import { addElement, editElement } from '../board/operations/edit';
import type { Element } from '../board/records';
import { rightOf } from '../geometry/box';
import type { Point } from '../geometry/point';
import { SHAPES, shapeOf } from '../shapes/table';
import type { Editor } from './editor';
import type { TextEdit } from './state';
import { styleAt } from './styling';

const NARROWEST_WRAP = 160;

export function startEditing(editor: Editor, element: Element, isNew = false): void {
  if (element.locked || !shapeOf(element).textArea) return;
  finishEditing(editor);
  editor.select(isNew ? [] : [element.id]);
  editor.state.editing = { element, isNew, text: element.text };
  typeText(editor, element.text);
}

export function startNewText(editor: Editor, [x, y]: Point, width?: number): void {
  const { size } = SHAPES.text;
  const geometry = geometryFor('text', {
    x: Math.round(x),
    y: Math.round(y - size.height / 2),
    ...size,
    ...(width && { width }),
  });
  startEditing(
    editor,
    newElement(new Draft(editor.scene), 'text', { ...styleAt(editor, 'text', [x, y]), geometry, wraps: !!width }),
    true,
  );
}

/** The element with the text typed so far. It builds on the board as it is now, so an agent's edits to it survive. */
export function typedElement(editor: Editor): Element | null {
  const { editing } = editor.state;
  if (!editing) return null;
  const { scene } = editor;
  const element = fitted(
    { ...(scene.element(editing.element.id) ?? editing.element), text: editing.text },
    scene.typesetter,
  );
  // New text wraps at the edge of a narrow panel, so that it stays in sight.
  const room = Math.max(NARROWEST_WRAP, rightOf(editor.visible) - element.geometry.x - 12 / editor.state.camera.zoom);
  if (element.kind !== 'text' || !editing.isNew || element.wraps || element.geometry.width <= room) return element;
  return fitted(
    { ...element, wraps: true, geometry: { ...element.geometry, width: Math.floor(room) } },
    scene.typesetter,
  );
}

export function typeText(editor: Editor, text: string): void {
  const { state } = editor;
  if (!state.editing) return;
  state.editing = { ...state.editing, text };
  const draft = new Draft(editor.scene);
  const element = typedElement(editor)!;
  // The field shows the text, so the canvas shows only the shape.
  draft.add({ ...element, text: '' });
  const hidden = new Set([element.id, ...draft.arrowsOf(element.id).map(({ id }) => id)]);
  state.preview = { scene: draft, hidden, live: draft.elementsOf(hidden) };
}

/** Stores typed text. If someone removed the element meanwhile, it comes back rather than lose what was typed. */
export function commitText(editor: Editor, { element: original, isNew, text }: TextEdit, typed: Element): void {
  const existing = editor.scene.element(typed.id);
  if (typed.kind === 'text' && !text.trim()) {
    if (existing) editor.edit(`Delete ${nameOf(existing)}`, (draft) => draft.remove(existing.id));
  } else if (existing) {
    if (text !== original.text) editor.edit(`Edit ${nameOf(typed)}`, (draft) => editElement(draft, existing, { text }));
  } else if (isNew || text !== original.text) editor.edit(`Add ${nameOf(typed)}`, (draft) => addElement(draft, typed));
}

export function finishEditing(editor: Editor): void {
  const { editing } = editor.state;
  if (!editing) return;
  const typed = typedElement(editor)!;
  commitText(editor, editing, typed);
  Object.assign(editor.state, { editing: null, preview: null });
  if (editor.state.tool === 'select' && editor.scene.element(typed.id)) editor.select([typed.id]);
}
