/** What commands do to the selection. */
import { newId } from '../board/ids';
import { nameOf, namesOf } from '../board/naming';
import { alignmentTarget, alignPieces, distributePieces, piecesOf, type Edge } from '../board/operations/arrange';
import { DUPLICATE_OFFSET, extract, pasteElements } from '../board/operations/copy';
import { connect, removeElements, reverseArrow, settle } from '../board/operations/edit';
import { carryMarks, marksOn, withCargo } from '../board/operations/marks';
import { layerElements, type LayerAction } from '../board/operations/stacking';
import type { Arrow, Element } from '../board/records';
import { restOnFloor } from '../floor/placing';
import { boxAt, centreOf, grow, union } from '../geometry/box';
import { boardPoints, lineGeometry } from '../geometry/placement';
import { distance, subtract, withinOneTurn, type Point } from '../geometry/point';
import { LIMITS } from '../limits';
import { shapeOf } from '../shapes/table';
import type { Editor } from './editor';
import { placeShape } from './gestures/creating';
import { Nudging } from './gestures/moving';
import { turnElements } from './gestures/transforming';
import { hideKeyPointer, showKeyPointer } from './key-pointer';
import { selectionFrame } from './selection';
import type { ShapeTool } from './state';
import { styleFor } from './styling';
import { startEditing } from './text-editing';

const FRAME_PADDING = 36;

const idsOf = (elements: readonly Element[]): string[] => elements.map(({ id }) => id);

export const selectAll = (editor: Editor): void =>
  editor.select(idsOf(editor.scene.elements().filter(({ locked }) => !locked)));

/** A frame goes with what it holds, except for what is locked. */
export function deleteSelection(editor: Editor): void {
  const { editable, scene } = editor;
  const doomed = withCargo(scene, idsOf(editable)).filter(({ locked }) => !locked);
  editor.edit(`Delete ${namesOf(editable)}`, (draft) => removeElements(draft, idsOf(doomed)));
}

/** Adds copies, moved by an offset or centred on a point, and selects them. */
export function pasteCopies(
  editor: Editor,
  elements: readonly Element[],
  where: { offset: Point } | { centre: Point },
  verb = 'Paste',
): void {
  const whole = union(elements.map(({ geometry }) => geometry));
  if (!whole) return;
  const step = editor.gridStep || 1;
  const [dx, dy] = 'offset' in where ? where.offset : subtract(where.centre, centreOf(whole));
  const offset: Point = [Math.round(dx / step) * step, Math.round(dy / step) * step];
  editor.select(
    editor.edit(`${verb} ${namesOf(elements)}`, (draft) => pasteElements(draft, elements, offset)).values(),
  );
}

export const duplicateSelection = (editor: Editor): void =>
  pasteCopies(editor, extract(editor.scene, editor.state.selection), { offset: DUPLICATE_OFFSET }, 'Duplicate');

export function toggleLock(editor: Editor): void {
  const { selected } = editor;
  const locked = selected.some((element) => !element.locked);
  editor.edit(`${locked ? 'Lock' : 'Unlock'} ${namesOf(selected)}`, (draft) =>
    selected.forEach(({ id }) => draft.update(id, { locked })),
  );
}

export function group(editor: Editor): void {
  const name = newId();
  const members = editor.editable.filter(({ groups }) => (groups?.length ?? 0) < LIMITS.nesting);
  editor.edit(`Group ${namesOf(members)}`, (draft) => {
    for (const { id, groups } of members) draft.update(id, { groups: [...(groups ?? []), name] });
  });
}

export function ungroup(editor: Editor): void {
  editor.edit(`Ungroup ${namesOf(editor.editable)}`, (draft) => {
    for (const { id, groups } of editor.editable)
      draft.update(id, { groups: groups && groups.length > 1 ? groups.slice(0, -1) : null });
  });
}

export const layer = (editor: Editor, action: LayerAction): void =>
  editor.edit(`Restack ${namesOf(editor.editable)}`, (draft) => layerElements(draft, idsOf(editor.editable), action));

/** Several pieces line up with each other; a lone one with its frame or the board. */
export function align(editor: Editor, edge: Edge): void {
  const { scene, editable } = editor;
  const pieces = piecesOf(scene, editable);
  if (pieces.length === 0) return;
  const target =
    pieces.length > 1
      ? union(pieces.map(({ box }) => box))!
      : alignmentTarget(scene, scene.element(pieces[0]!.ids[0]!)!);
  editor.edit(`Align ${namesOf(editable)}`, (draft) => alignPieces(draft, pieces, edge, target));
}

export const distribute = (editor: Editor, axis: 'x' | 'y'): void =>
  editor.edit(`Distribute ${namesOf(editor.editable)}`, (draft) =>
    distributePieces(draft, piecesOf(editor.scene, editor.editable), axis),
  );

export function turnBy(editor: Editor, angle: number): void {
  const elements = editor.editable.filter((element) => !shapeOf(element).container);
  const frame = selectionFrame(editor.scene, elements);
  if (!frame) return;
  editor.edit(`Rotate ${namesOf(elements)}`, (draft) => {
    turnElements(draft, idsOf(elements), centreOf(frame), angle);
    settle(draft, carryMarks(draft, editor.scene, idsOf(elements)));
    restOnFloor(draft, idsOf(elements));
  });
}

/**
 * Mirrors lines, and the places and angles of the rest. Text stays readable. So does a picture, with its marks, unless
 * it is an image whose file has a mirrored one in `files`.
 */
export function flip(
  editor: Editor,
  axis: 'x' | 'y',
  files: ReadonlyMap<string | null, string> = new Map(),
  editable = editor.editable,
): void {
  const { scene } = editor;
  const frame = selectionFrame(scene, editable);
  if (!frame) return;
  const mirrored = ([x, y]: Point, [midX, midY] = centreOf(frame)): Point =>
    axis === 'x' ? [2 * midX - x, y] : [x, 2 * midY - y];
  const whole = withCargo(scene, idsOf(editable));
  const fileFor = (element: Element): string | undefined =>
    element.kind === 'image' ? files.get(element.file) : undefined;
  const marks = new Set(idsOf(marksOn(scene, idsOf(whole.filter((element) => !fileFor(element))))));
  const elements = whole.filter(({ id }) => !marks.has(id));
  const ids = new Set(idsOf(elements));
  const end = (old: Arrow['from']): Arrow['from'] =>
    old?.anchor && ids.has(old.id) ? { ...old, anchor: mirrored(old.anchor, [0.5, 0.5]) } : old;
  editor.edit(`Flip ${namesOf(editable)}`, (draft) => {
    for (const element of elements) {
      const { id, geometry } = element;
      if (element.kind === 'arrow') draft.update(id, { from: end(element.from), to: end(element.to) });
      if (fileFor(element)) draft.update(id, { file: fileFor(element) });
      draft.update(id, {
        geometry: geometry.points
          ? lineGeometry(boardPoints(geometry).map((point) => mirrored(point)))
          : {
              ...geometry,
              ...boxAt(mirrored(centreOf(geometry)), geometry),
              angle: withinOneTurn(-geometry.angle),
            },
      });
    }
    settle(draft, carryMarks(draft, scene, [...ids]));
  });
}

export function wrapInFrame(editor: Editor): void {
  const box = editor.boundsOf(editor.state.selection);
  if (box) placeShape(editor, 'frame', grow(box, FRAME_PADDING));
}

export function reverseArrows(editor: Editor): void {
  const arrows = editor.editable.filter((element) => element.kind === 'arrow');
  editor.edit(`Reverse ${namesOf(arrows)}`, (draft) => arrows.forEach((arrow) => reverseArrow(draft, arrow)));
}

/** In the order in which the two were selected. */
export function connectSelection(editor: Editor): void {
  const [from, to] = editor.selected as [Element, Element];
  editor.select([
    editor.edit(`Connect ${nameOf(from)} to ${nameOf(to)}`, (draft) =>
      connect(draft, from, to, styleFor(editor, 'arrow')),
    ).id,
  ]);
}

/** The run of nudges is stored by `finishGesture`. */
export function nudge(editor: Editor, [dx, dy]: Point, far: boolean): void {
  if (!editor.gesture && editor.editable.length > 0) editor.begin(new Nudging(editor));
  const step = editor.gridStep ? editor.gridStep * (far ? 2 : 1) : far ? 10 : 1;
  if (editor.gesture instanceof Nudging) editor.gesture.by([dx * step, dy * step]);
}

/** Selects the nearest shape in a direction, or the one nearest the middle of the view if none is selected. */
export function selectTowards(editor: Editor, [dx, dy]: Point): void {
  const { scene, selected } = editor;
  const origin = selected[0] ? centreOf(scene.boxOf(selected[0])) : editor.centre;
  let best: { id: string; cost: number } | undefined;
  for (const element of scene.elements()) {
    const centre = centreOf(scene.boxOf(element));
    const [x, y] = subtract(centre, origin);
    if (element.kind === 'arrow' || (selected[0] && x * dx + y * dy <= 0)) continue;
    const cost = distance(centre, origin) + 2 * Math.abs(x * dy - y * dx);
    if (!best || cost < best.cost) best = { id: element.id, cost };
  }
  if (!best) return;
  editor.select([best.id]);
  editor.reveal([best.id]);
}

/** Enter: ends a line, edits the selected text, places the tool's shape in mid-view, or gives the tool a pointer. */
export function confirm(editor: Editor): void {
  const { tool } = editor.state;
  if (editor.gesture) return editor.finishGesture();
  if (tool === 'select') return editor.selected.length === 1 ? startEditing(editor, editor.selected[0]!) : undefined;
  if (['rectangle', 'ellipse', 'diamond', 'sticky', 'frame', 'text'].includes(tool))
    placeShape(editor, tool as ShapeTool, editor.centre);
  else showKeyPointer(editor);
}

/** Escape: drops the gesture, else the keyboard's pointer, else the tool, else the selection. */
export function cancel(editor: Editor): void {
  if (editor.gesture) editor.endGesture();
  else if (editor.state.keyPointer) hideKeyPointer(editor);
  else if (editor.state.tool !== 'select') editor.useTool('select');
  else editor.select([]);
}
