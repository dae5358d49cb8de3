import { expect, it } from 'vitest';
import { arrangeInGrid } from '@/lib/board/operations/arrange';
import { newElement } from '@/lib/board/operations/create';
import { addElement, moveEach } from '@/lib/board/operations/edit';
import { layerElements } from '@/lib/board/operations/stacking';
import * as actions from '@/lib/editor/actions';
import { MARK_RED, restyle } from '@/lib/editor/styling';
import { elementsToWrite } from '@/lib/formats/written-elements';
import { boxGeometry } from '@/lib/geometry/placement';
import { INK } from '@/lib/render/colours';
import { testEditor } from '../../support/test-editor';

const addPicture = (user, kind, x) =>
  user.editor.edit('Add', (draft) =>
    addElement(
      draft,
      newElement(draft, kind, { file: 'f', aspect: 2, geometry: boxGeometry({ x, y: 100, width: 210, height: 105 }) }),
    ),
  ).id;

/** A picture at 100,100 with a stroke over it, selected. */
async function marked(kind = 'image') {
  const user = await testEditor();
  const picture = addPicture(user, kind, 100);
  const stroke = user.draw('pen', [205, 155], [255, 155]);
  user.pick('select').click(130, 120);
  return { user, picture, stroke };
}

it.each(['image', 'clip'])(
  'a stroke over a picture (%s) is dragged with it, and can be dragged off it',
  async (kind) => {
    const { user, stroke } = await marked(kind);
    user.down(130, 120).moveTo(130, 420);
    expect(user.editor.state.preview.lifted.ids).toContain(stroke);
    user.up();
    expect(user.route(stroke)).toEqual([
      [205, 455],
      [255, 455],
    ]);
    user.hold({ mod: true }).drag([230, 455], [730, 455]).drag([130, 420], [130, 120]);
    expect(user.route(stroke)).toEqual([
      [705, 455],
      [755, 455],
    ]);
  },
);

it('a mark keeps its place on a clip that is widened, and on an image that is turned', async () => {
  const clip = await marked('clip');
  clip.user.drag([314, 130], [514, 130]);
  expect(clip.user.route(clip.stroke)).toEqual([
    [305, 205],
    [405, 205],
  ]);
  const image = await marked();
  actions.turnBy(image.user.editor, Math.PI);
  expect(image.user.route(image.stroke)).toEqual([
    [205, 150],
    [155, 150],
  ]);
});

it('marks are duplicated and deleted with their picture', async () => {
  const { user, picture, stroke } = await marked();
  actions.duplicateSelection(user.editor);
  expect(user.editor.selected.map(({ kind }) => kind)).toEqual(['image', 'freedraw']);
  user.editor.select([user.selection()[0]]);
  actions.deleteSelection(user.editor);
  expect(user.board.elements().map(({ id }) => id)).toEqual([picture, stroke]);
});

it('leaves behind what is under the picture, locked, filled, or only passes over it', async () => {
  const user = await testEditor();
  const under = user.draw('pen', [150, 190], [170, 190]);
  const picture = addPicture(user, 'image', 100);
  const passing = user.draw('pen', [0, 180], [400, 180]);
  const sticky = user.draw('sticky', [240, 110], [300, 170]);
  const locked = user.type('').draw('line', [150, 150], [190, 150]);
  actions.toggleLock(user.editor);
  const others = () => [under, passing, sticky, locked].map(user.geometry);
  const before = others();
  user.click(700, 700).drag([120, 120], [120, 420]);
  expect(user.geometry(picture).y).toBe(400);
  expect(others()).toEqual(before);
});

it('two pictures that swap places each keep their own marks', async () => {
  const user = await testEditor();
  const [left, right] = [addPicture(user, 'image', 100), addPicture(user, 'image', 500)];
  const stroke = user.draw('pen', [205, 155], [255, 155]);
  user.editor.edit('Swap', (draft) =>
    moveEach(draft, [
      { ids: [left], offset: [400, 0] },
      { ids: [right], offset: [-400, 0] },
    ]),
  );
  expect(user.geometry(stroke).x).toBe(605);
});

it.each(['pen', 'line', 'arrow', 'ellipse'])('%s is red over a picture, until a colour is picked', async (tool) => {
  const user = await testEditor();
  addPicture(user, 'clip', 100);
  const strokeAt = (x) => user.board.element(user.draw(tool, [x, 130], [x + 30, 160])).stroke;
  expect([strokeAt(120), strokeAt(600)]).toEqual([MARK_RED, INK]);
  restyle(user.editor, { stroke: INK });
  expect(strokeAt(220)).toBe(INK);
});

it.each([
  ['flipped', (editor) => actions.flip(editor, 'x')],
  ['aligned', (editor) => actions.align(editor, 'right')],
  ['put in a grid', (editor) => editor.edit('Grid', (draft) => arrangeInGrid(draft, editor.selected.toReversed(), {}))],
])('a mark that is selected with its picture keeps its place on it when all is %s', async (_, act) => {
  const { user, picture, stroke } = await marked();
  addPicture(user, 'image', 500);
  actions.selectAll(user.editor);
  act(user.editor);
  const { x, y } = user.geometry(picture);
  expect([x > 300, y]).toEqual([true, 100]);
  expect(user.route(stroke)).toEqual([
    [x + 105, 155],
    [x + 155, 155],
  ]);
});

it('a mark can be aligned with its own picture', async () => {
  const { user, stroke } = await marked();
  actions.selectAll(user.editor);
  actions.align(user.editor, 'left');
  expect(user.geometry(stroke).x).toBe(100);
});

it('an outline on a picture stays within one turn, and is upright again when the picture is', async () => {
  const { user, picture } = await marked();
  actions.turnBy(user.editor, -0.1);
  const ring = user.draw('ellipse', [150, 130], [190, 170]);
  user.editor.select([picture]);
  actions.turnBy(user.editor, 0.3);
  expect(user.geometry(ring).angle).toBeCloseTo(0.3);
  actions.turnBy(user.editor, -0.3);
  expect(user.geometry(ring).angle).toBe(0);
});

it('a picture that is brought to the front keeps its marks above it', async () => {
  const { user, picture, stroke } = await marked();
  const other = addPicture(user, 'image', 600);
  user.editor.edit('Front', (draft) => layerElements(draft, [picture], 'front'));
  expect(user.editor.scene.elements().map(({ id }) => id)).toEqual([other, picture, stroke]);
});

it('erasing a picture erases its marks', async () => {
  const { user } = await marked();
  user.pick('eraser').click(130, 120);
  expect(user.editor.scene.elements()).toEqual([]);
});

it('an image that is mirrored takes its mark to the other side', async () => {
  const { user, picture, stroke } = await marked();
  actions.flip(user.editor, 'x', new Map([['f', 'mirrored']]));
  expect(user.editor.scene.element(picture).file).toBe('mirrored');
  expect(user.route(stroke)).toEqual([
    [205, 155],
    [155, 155],
  ]);
});

it('an export of a picture holds its marks', async () => {
  const { user, picture, stroke } = await marked();
  expect(elementsToWrite(user.editor.scene, [picture]).map(({ id }) => id)).toEqual([picture, stroke]);
});

it('a mark that reaches out of its picture’s frame is moved, copied and deleted with that frame', async () => {
  const user = await testEditor();
  addPicture(user, 'image', 100);
  const frame = user.draw('frame', [90, 90], [320, 215]);
  const stroke = user.hold({ mod: true }).draw('pen', [250, 155], [335, 155]);
  const { editor } = user;
  expect(editor.scene.element(stroke).frame).toBe(null);
  editor.edit('Move', (draft) => moveEach(draft, [{ ids: [frame], offset: [0, 300] }]));
  expect(user.route(stroke)[0]).toEqual([250, 455]);
  editor.select([frame]);
  actions.duplicateSelection(editor);
  expect(editor.scene.count('element')).toBe(6);
  editor.edit('Move', (draft) => moveEach(draft, [{ ids: [...editor.state.selection], offset: [900, 0] }]));
  editor.select([frame]);
  actions.deleteSelection(editor);
  expect(editor.scene.element(stroke)).toBeUndefined();
  expect(editor.scene.count('element')).toBe(3);
});
