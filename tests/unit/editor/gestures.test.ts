import { describe, expect, it } from 'vitest';
import { Draft } from '@/lib/board/draft';
import { moveElements } from '@/lib/board/operations/edit';
import * as actions from '@/lib/editor/actions';
import { restyle } from '@/lib/editor/styling';
import { typeText } from '@/lib/editor/text-editing';
import { contains } from '@/lib/geometry/box';
import { shapeOf } from '@/lib/shapes/table';
import { byId } from '../../support/test-board';
import { testEditor } from '../../support/test-editor';

/** A at 100,100 and B at 400,100, both 100 x 60, with A selected. */
async function twoBoxes() {
  const user = await testEditor();
  const b = user.draw('rectangle', [400, 100], [500, 160]);
  const a = user.draw('rectangle', [100, 100], [200, 160]);
  return { user, a, b };
}

const GESTURES = {
  'drawing a shape': (user) => user.pick('ellipse').down(600, 400).moveTo(700, 500),
  'drawing an arrow': (user) => user.pick('arrow').down(150, 130).moveTo(450, 130),
  'clicking out a line': (user) => user.pick('line').click(600, 400).click(700, 400).down(700, 500),
  'a pen stroke': (user) => user.pick('pen').down(600, 400).moveTo(620, 420),
  erasing: (user) => user.pick('eraser').down(80, 130).moveTo(120, 130),
  moving: (user) => user.down(150, 130).moveTo(150, 330),
  'dragging out a copy': (user) => user.hold({ alt: true }).down(150, 130).moveTo(150, 330),
  resizing: (user) => user.down(204, 164).moveTo(300, 300),
  rotating: (user) => user.down(222, 78).moveTo(260, 180),
  'pulling an arrow': (user) => user.down(150, 182).moveTo(150, 400),
};

describe.each(Object.entries(GESTURES))('%s', (_name, start) => {
  it('leaves no record and no history after Escape', async () => {
    const { user } = await twoBoxes();
    const before = byId(user.board.records());
    start(user);
    expect(user.editor.state.preview).not.toBeNull();
    actions.cancel(user.editor);
    user.moveTo(50, 700).up();
    expect(byId(user.board.records())).toEqual(before);
    expect(user.steps).toHaveLength(2);
    expect(user.editor.state.preview).toBeNull();
  });

  it('is one step, and keeps what an agent wrote meanwhile', async () => {
    const { user, a, b } = await twoBoxes();
    start(user);
    const agents = new Draft(user.board);
    for (const id of [a, b]) agents.update(id, { fill: '#ff0000' });
    user.commit(agents.edits());
    user.up().editor.finishGesture();
    expect(user.steps).toHaveLength(3);
    for (const element of user.board.elementsOf([a, b])) expect(element.fill).toBe('#ff0000');
  });
});

it.each([
  ['dragged', [50, 30], { x: 100, y: 90, width: 100, height: 60 }],
  ['resized', [100, 60], { x: 0, y: 0, width: 200, height: 150 }],
])('a shape that is being %s stays with the pointer when an agent moves it', async (_name, [x, y], expected) => {
  const user = await testEditor();
  const id = user.draw('rectangle', [0, 0], [100, 60]);
  user.down(x, y).moveTo(x + 100, y + 90);
  const agents = new Draft(user.board);
  moveElements(agents, [id], [-400, 0]);
  user.commit(agents.edits());
  user.up();
  expect(user.geometry(id)).toMatchObject(expected);
});

it('draws a shape from any corner, square with Shift, and at its usual size on a click', async () => {
  const user = await testEditor();
  expect(user.geometry(user.draw('diamond', [300, 300], [200, 240]))).toMatchObject({
    x: 200,
    y: 240,
    width: 100,
    height: 60,
  });
  expect(user.geometry(user.hold({ shift: true }).draw('ellipse', [500, 500], [620, 540]))).toMatchObject({
    width: 120,
    height: 120,
  });
  expect(user.hold().pick('rectangle').click(800, 100).last().geometry).toMatchObject({
    x: 720,
    y: 64,
    width: 160,
    height: 72,
  });
  expect(user.editor.state.tool).toBe('select');
});

it('selects by click, Shift-click and marquee, and leaves locked elements out of a marquee', async () => {
  const { user, a, b } = await twoBoxes();
  expect(user.click(450, 130).selection()).toEqual([b]);
  expect(user.hold({ shift: true }).click(150, 130).selection()).toEqual([b, a]);
  expect(user.click(450, 130).selection()).toEqual([a]);
  actions.toggleLock(user.editor);
  expect(user.hold().drag([20, 20], [420, 120]).selection()).toEqual([b]);
  user.drag([150, 130], [150, 400]).click(150, 130);
  actions.deleteSelection(user.editor);
  expect(user.geometry(a)).toMatchObject({ x: 100, y: 100 });
});

it('snaps to a neighbour with a guide, not while Ctrl is held, and to the grid when that is on', async () => {
  const { user, a } = await twoBoxes();
  user.down(150, 130).moveTo(453, 330);
  expect(user.editor.state.guides).toHaveLength(1);
  expect(user.up().geometry(a)).toMatchObject({ x: 400, y: 300 });
  expect(user.down(450, 330).hold({ mod: true }).moveTo(453, 430).up().geometry(a)).toMatchObject({ x: 403, y: 400 });
  user.editor.state.grid = true;
  expect(user.hold().drag([450, 430], [491, 477]).geometry(a)).toMatchObject({ x: 440, y: 440 });
});

it('resizes from a corner or a side, keeping the far one still, on a turned shape too', async () => {
  const { user, a } = await twoBoxes();
  expect(user.drag([96, 96], [46, 26]).geometry(a)).toMatchObject({ x: 50, y: 30, width: 150, height: 130 });
  expect(user.drag([90, 164], [90, 234]).geometry(a)).toMatchObject({ x: 50, y: 30, width: 150, height: 200 });
  actions.turnBy(user.editor, Math.PI / 2);
  const [fixed, , dragged] = user.route(a);
  user.drag([dragged[0] - 4, dragged[1] + 4], [dragged[0] - 24, dragged[1] + 54]);
  expect(user.route(a)[0]).toEqual(fixed);
  expect([user.geometry(a).width, user.geometry(a).height].map(Math.round)).toEqual([200, 220]);
});

it('joins shapes by drag or by two clicks, and the arrow follows, bends and lets go', async () => {
  const { user, a, b } = await twoBoxes();
  const arrow = user.draw('arrow', [150, 130], [450, 130]);
  expect(user.last()).toMatchObject({ from: { id: a }, to: { id: b } });
  user.drag([300, 130], [300, 330]);
  expect(user.route(arrow)[1]).toEqual([300, 330]);
  user.drag([300, 330], [...user.route(arrow)[0].map((value, i) => (value + user.route(arrow)[2][i]) / 2)]);
  expect(user.route(arrow)).toEqual([
    [200, 130],
    [400, 130],
  ]);
  user.click(700, 700).drag([450, 130], [150, 430]);
  expect(user.route(arrow)).toEqual([
    [150, 160],
    [150, 400],
  ]);
  user.click(150, 250).drag([150, 400], [600, 600]);
  expect(user.board.element(arrow).to).toBeNull();
  user.pick('arrow').click(150, 430).click(150, 130);
  expect(user.last()).toMatchObject({ from: { id: b }, to: { id: a } });
});

it('an elbow arrow has only right angles, before and after its segment is slid', async () => {
  const { user } = await twoBoxes();
  user.drag([450, 130], [450, 330]);
  const arrow = user.draw('arrow', [150, 130], [450, 330]);
  restyle(user.editor, { route: 'elbow' });
  const isSquare = () =>
    user.route(arrow).every((point, i, all) => !i || point[0] === all[i - 1][0] || point[1] === all[i - 1][1]);
  const before = user.route(arrow);
  expect(isSquare()).toBe(true);
  const middle = before[0].map((value, i) => (value + before[1][i]) / 2);
  user.drag(middle, [middle[0] + 70, middle[1] + 70]);
  expect(user.route(arrow)).not.toEqual(before);
  expect(isSquare()).toBe(true);
});

it('an arrow pulled onto empty canvas brings the next shape, ready for its label', async () => {
  const { user, a } = await twoBoxes();
  user.drag([150, 182], [150, 400]).type('Next');
  const [next, arrow] = user.board.elements().slice(-2);
  expect(next).toMatchObject({ kind: 'rectangle', text: 'Next', geometry: { x: 100, y: 370 } });
  expect(arrow).toMatchObject({ from: { id: a }, to: { id: next.id } });
});

it('a line takes several points, and closes on its first', async () => {
  const user = await testEditor();
  user.pick('line').click(100, 100).click(200, 100).click(200, 200).click(101, 101);
  expect(user.route(user.last().id)).toEqual([
    [100, 100],
    [200, 100],
    [200, 200],
    [100, 100],
  ]);
});

it('the eraser takes a mark and leaves the shape under it', async () => {
  const { user, a, b } = await twoBoxes();
  user.pick('pen').drag([120, 120], [150, 140], [180, 120]);
  user.pick('eraser').drag([150, 115], [150, 150]);
  expect(user.board.elements().map(({ id }) => id)).toEqual([b, a]);
});

it('a group moves as one, and a frame carries what was dropped in it', async () => {
  const { user, a, b } = await twoBoxes();
  actions.selectAll(user.editor);
  actions.group(user.editor);
  const frame = user.draw('frame', [50, 300], [700, 600]);
  user.click(900, 50).drag([150, 130], [150, 430]);
  expect(user.board.childrenOf(frame)).toHaveLength(2);
  user.click(900, 50).drag([300, 600], [400, 700]);
  expect([user.geometry(a), user.geometry(b)]).toMatchObject([
    { x: 200, y: 500 },
    { x: 500, y: 500 },
  ]);
  expect(user.click(900, 50).hold({ mod: true }).click(250, 530).selection()).toEqual([a]);
});

it('aligns and distributes, and a run of nudges is one step', async () => {
  const { user, a, b } = await twoBoxes();
  const c = user.draw('rectangle', [220, 300], [320, 360]);
  actions.selectAll(user.editor);
  actions.distribute(user.editor, 'x');
  actions.align(user.editor, 'bottom');
  for (const far of [false, false, true]) actions.nudge(user.editor, [1, 0], far);
  user.editor.finishGesture();
  expect([a, c, b].map(user.geometry)).toMatchObject([
    { x: 112, y: 300 },
    { x: 262, y: 300 },
    { x: 412, y: 300 },
  ]);
  expect(user.steps).toHaveLength(6);
});

it('flips shapes with their arrow and a line, and flipping again restores them', async () => {
  const { user, a, b } = await twoBoxes();
  const arrow = user.draw('arrow', [150, 130], [450, 130]);
  const line = user.draw('line', [120, 300], [220, 400]);
  const before = [arrow, line].map(user.route);
  actions.selectAll(user.editor);
  actions.flip(user.editor, 'x');
  expect([a, b].map((id) => user.geometry(id).x)).toEqual([400, 100]);
  expect([arrow, line].map(user.route)).toEqual(before.map((route) => route.map(([x, y]) => [600 - x, y])));
  actions.flip(user.editor, 'x');
  expect([arrow, line].map(user.route)).toEqual(before);
});

it('a style without a stroke leaves the arrows among the selection visible', async () => {
  const { user, a } = await twoBoxes();
  const arrow = user.draw('arrow', [150, 130], [450, 130]);
  actions.selectAll(user.editor);
  restyle(user.editor, { stroke: null });
  expect([a, arrow].map((id) => user.board.element(id).stroke)).toEqual([null, expect.any(String)]);
});

describe('text', () => {
  it('clicked with its tool labels a shape from the middle, edits text, and is new elsewhere', async () => {
    const user = await testEditor();
    const box = user.draw('rectangle', [100, 100], [500, 400]);
    user.pick('text').click(310, 250).type('Label');
    user.pick('text').click(130, 130).type('Aside');
    user.pick('text').click(140, 130).type('Edited');
    expect(user.board.elements()).toMatchObject([
      { id: box, text: 'Label' },
      { kind: 'text', text: 'Edited' },
    ]);
  });

  it('is not asked for by the double-click that ends an arrow, but by the next', async () => {
    const user = await testEditor();
    user.pick('arrow').click(100, 100).doubleClick(300, 100);
    expect([user.last().kind, user.editor.state.editing]).toEqual(['arrow', null]);
    expect(user.doubleClick(150, 100).editor.state.editing).not.toBeNull();
  });

  it.each(['rectangle', 'ellipse', 'diamond'])('grows a %s so that every line lies inside it', async (kind) => {
    const user = await testEditor();
    user.draw(kind, [100, 100], [220, 160]);
    user.doubleClick(160, 130).type('A label that is much too long for the shape that was drawn for it');
    const element = user.last();
    const area = shapeOf(element).textArea(element, user.board);
    const block = user.board.typesetter.layout(element.text, element, area.width);
    expect(block.height).toBeLessThanOrEqual(area.height);
    expect(contains(element.geometry, area)).toBe(true);
  });

  it('left empty makes nothing', async () => {
    const user = await testEditor();
    user.doubleClick(300, 300).type('  ');
    expect(user.steps).toEqual([]);
  });

  it('survives the removal of its shape while it is typed', async () => {
    const { user, a } = await twoBoxes();
    typeText(user.doubleClick(150, 130).editor, 'Half');
    const removal = new Draft(user.board);
    removal.remove(a);
    user.commit(removal.edits());
    expect(user.type('Half done').board.element(a).text).toBe('Half done');
  });
});
