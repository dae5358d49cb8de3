import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { newElement } from '@/lib/board/operations/create';
import { addElement } from '@/lib/board/operations/edit';
import { db } from '@/lib/db/database';
import { intersects } from '@/lib/geometry/box';
import { comparable, differences, largeScene, ORDER_FLOW, saved, sceneFile } from '../../support/drawings';
import { byId, testBoard } from '../../support/test-board';

/** Red on the left, blue on the right. */
function picture() {
  const context = createCanvas(8, 4).getContext('2d');
  for (const [x, colour] of [
    [0, 'red'],
    [4, 'blue'],
  ])
    Object.assign(context, { fillStyle: colour }).fillRect(x, 0, 4, 4);
  return context.canvas.toDataURL();
}
const FILES = { photo: { id: 'photo', mimeType: 'image/png', dataURL: picture() } };

const box = (id, x, text = id) => ({ type: 'rectangle', id, x, y: 0, width: 160, height: 80, label: { text } });
const SKELETONS = [
  box('a', 0),
  box('b', 300),
  { type: 'arrow', id: 'ab', x: 0, y: 0, start: { id: 'a' }, end: { id: 'b' } },
];

const readAll = (agent) => agent.must('read_board', { limit: 1000 });

describe('import_diagram', () => {
  test('it adds beside what is there, as one step to undo', async () => {
    const board = await testBoard();
    const { element: mine } = await board.agent.must('add_element', { kind: 'rectangle', x: 0, y: 0 });
    expect(await board.agent.must('import_diagram', { text: sceneFile(ORDER_FLOW) })).toMatchObject({
      created: 3,
      skipped: [],
    });
    const { elements } = await readAll(board.agent);
    expect(elements.filter((element) => intersects(element, mine))).toEqual([expect.objectContaining(mine)]);
    await board.undo();
    expect((await board.stored()).elements().map(({ id }) => id)).toEqual([mine.id]);
  });

  test('it reads Mermaid, and can propose', async () => {
    const board = await testBoard();
    const text = '```mermaid\nflowchart LR\n  a[One<br>Two] --> b\n```';
    expect(await board.agent.must('import_diagram', { text, propose: true })).toMatchObject({ status: 'pending' });
    await board.answer(true);
    expect((await board.scene()).elements().map((element) => element.text)).toContain('One\nTwo');
  });

  test('a refusal changes nothing', async () => {
    const board = await testBoard();
    for (const text of ['', sceneFile(ORDER_FLOW).slice(0, -30), '<svg></svg>', 'Dear diary', 'pie\n"a": 1']) {
      expect(await board.agent.call('import_diagram', { text })).toMatchObject({ ok: false, reason: 'BAD_INPUT' });
    }
    expect((await board.stored()).revision).toBe(1);
  });

  test('images are stored once, cropped and flipped as they were shown, and never fetched', async () => {
    const board = await testBoard();
    const crop = { x: 2, y: 0, width: 4, height: 4, naturalWidth: 8, naturalHeight: 4 };
    const images = [{}, {}, { crop, scale: [-1, 1] }, { fileId: 'remote' }].map((fields, i) =>
      saved('image', `i${i}`, { fileId: 'photo', ...fields }),
    );
    const files = { ...FILES, remote: { dataURL: 'https://images.test/a.png' } };
    const { skipped } = await board.agent.must('import_diagram', { text: sceneFile(images, { files }) });
    const [first, second, cropped, remote] = (await board.scene()).elements().map(({ file }) => file);
    expect([second, remote]).toEqual([first, null]);
    expect(skipped).toEqual([expect.stringContaining('cropped'), expect.stringContaining('grey box')]);
    const context = createCanvas(4, 4).getContext('2d');
    context.drawImage(await loadImage(Buffer.from(await (await db.files.get(cropped)).original.arrayBuffer())), 0, 0);
    expect([...context.getImageData(1, 0, 2, 1).data]).toEqual([0, 0, 255, 255, 255, 0, 0, 255]);
  });
});

describe('export_board', () => {
  test('a board with an image and a pin goes out as Excalidraw and comes in the same', async () => {
    const [board, other] = [await testBoard(), await testBoard()];
    const { ids } = await board.agent.must('create_view', {
      elements: [...SKELETONS, { type: 'image', x: 0, y: 200, fileId: 'photo' }],
      files: FILES,
    });
    await board.agent.must('pin_element', { id: ids.a, note: 'Check' });
    await other.agent.must('import_diagram', {
      text: (await board.agent.must('export_board', { format: 'excalidraw' })).text,
    });
    expect((await other.scene()).all('image')[0].file).toEqual(expect.any(String));
    expect(differences(comparable(await other.scene()), comparable(await board.scene()))).toEqual([]);
  });

  test.each(['svg', 'excalidraw', 'mermaid', 'markdown'])(
    '%s shows a site no clip from another origin',
    async (format) => {
      const board = await testBoard();
      await board.agent.must('create_view', { elements: [box('a', 400, 'Visible')] });
      const source = { url: 'https://bank.test/', title: 'bank', capturedAt: 1 };
      await board.edit((draft) => addElement(draft, newElement(draft, 'clip', { text: 'bank balance', source })));
      const site = await board.newAgent({ origin: 'https://a.test' });
      expect((await board.agent.must('export_board', { format })).text).toContain('bank');
      const { text } = await site.must('export_board', { format });
      expect(text).toContain('Visible');
      expect(text).not.toContain('bank');
    },
  );

  test('plan is for floors', async () => {
    const { agent } = await testBoard();
    expect(await agent.call('export_board', { format: 'plan' })).toMatchObject({
      ok: false,
      message: expect.stringContaining('floor'),
    });
    await agent.must('create_floor', { template: 'kestrel' });
    expect((await agent.must('export_board', { format: 'plan' })).text).toMatch(/kestrel/i);
  });
});

describe('create_view', () => {
  test('it takes an array or its JSON, keeps a clear place and moves aside from a taken one', async () => {
    const board = await testBoard();
    const first = await board.agent.must('create_view', { title: 'Two boxes', elements: SKELETONS });
    const second = await board.agent.must('create_view', { elements: JSON.stringify(SKELETONS) });
    const third = await board.agent.must('create_view', { elements: [box('c', 5000)] });
    const elements = byId((await readAll(board.agent)).elements);
    expect(elements[first.ids.ab]).toMatchObject({ from: first.ids.a, to: first.ids.b });
    expect([elements[first.ids.b].x, elements[third.ids.c].x]).toEqual([300, 5000]);
    expect(intersects(elements[first.ids.a], elements[second.ids.a])).toBe(false);
    expect((await board.scene()).header.title).toBe('Two boxes');
  });

  test('an arrow may end on the board, but not nowhere', async () => {
    const { agent, scene } = await testBoard();
    const { ids } = await agent.must('create_view', { elements: [box('a', 0)] });
    const arrowTo = (id) => [box('b', 300), { type: 'arrow', start: { id: 'b' }, end: { id } }];
    expect(await agent.call('create_view', { elements: arrowTo('nowhere') })).toMatchObject({
      reason: 'BAD_INPUT',
      message: expect.stringContaining('nowhere'),
    });
    await agent.must('create_view', { elements: arrowTo(ids.a) });
    expect((await scene()).all('arrow')).toMatchObject([{ to: { id: ids.a } }]);
  });

  test.each([
    [[box('a', 'left')], 'elements[0].x'],
    ['[{"type": "rectangle"', 'elements'],
    ['{"type": "rectangle"}', 'elements'],
  ])('%j is refused with its field', async (elements, field) => {
    const { agent } = await testBoard();
    expect(await agent.call('create_view', { elements })).toMatchObject({ reason: 'BAD_INPUT', field });
  });
});

describe('update_board', () => {
  async function drawnBoard(elements = SKELETONS, files = undefined) {
    const board = await testBoard();
    const { ids } = await board.agent.must('create_view', { elements, files });
    const update = async (input, agent = board.agent) =>
      agent.call('update_board', { expected_revision: (await board.scene()).revision, ...input });
    return { ...board, ids, update };
  }

  test('one label among 200 elements takes a small patch, and one undo takes it back', async () => {
    const { ids, update, scene, undo } = await drawnBoard(largeScene(200));
    const before = comparable(await scene());
    expect(await update({ set: [{ id: ids.s7, text: 'Renamed' }] })).toMatchObject({
      ok: true,
      added: 0,
      updated: 1,
      removed: 0,
    });
    expect((await scene()).element(ids.s7)).toMatchObject({ text: 'Renamed', look: 'sketch' });
    await undo();
    expect(comparable(await scene())).toEqual(before);
  });

  test('a stale call is refused with what changed, and after a retry both edits stand', async () => {
    const { ids, agent, edit, scene } = await drawnBoard();
    const { revision } = await readAll(agent);
    await edit((draft) => draft.update(ids.a, { text: 'Mine' }));
    const set = [{ id: ids.b, label: { text: 'Theirs' }, backgroundColor: 'teal' }];
    const refusal = await agent.call('update_board', { expected_revision: revision, set });
    expect(refusal).toMatchObject({ reason: 'STALE_REVISION', revision: revision + 1, changes: { updated: [ids.a] } });
    await agent.must('update_board', { expected_revision: refusal.revision, set });
    expect((await scene()).elementsOf([ids.a, ids.b])).toMatchObject([
      { text: 'Mine' },
      { text: 'Theirs', fill: '#008080' },
    ]);
  });

  test('the scene sent back as it was read or exported changes nothing', async () => {
    const more = [
      saved('image', 'i', { y: 400, fileId: 'photo', locked: true }),
      saved('text', 't', { y: 600, text: 'Hi', angle: 1 }),
    ];
    const { agent, update } = await drawnBoard(
      [
        ...ORDER_FLOW,
        ...more,
        saved('line', 'l', {
          points: [
            [0, 0],
            [-9, 9],
          ],
        }),
      ],
      FILES,
    );
    const { elements, revision } = await readAll(agent);
    const exported = JSON.parse((await agent.must('export_board', { format: 'excalidraw' })).text);
    expect(await update({ elements })).toMatchObject({ ok: true, revision });
    expect(await update({ elements: exported.elements })).toMatchObject({ ok: true, revision });
  });

  test('a whole scene adds, changes, restacks and, once approved, removes; images and clip sources survive', async () => {
    const board = await drawnBoard([...SKELETONS, { type: 'image', id: 'i', x: 0, y: 300, fileId: 'photo' }], FILES);
    const source = { url: 'https://bank.test/', title: 'Bank', capturedAt: 1 };
    const clip = await board.edit((draft) => draft.add(newElement(draft, 'clip', { text: 'Balance', source })));
    const site = await board.newAgent({ origin: 'https://a.test' });
    const [a, , arrow, image, blanked] = (await readAll(site)).elements;
    const added = { id: 'c', kind: 'diamond', x: 600, y: 0, text: 'New', fill: '#ffeeaa' };
    const elements = [added, a, { ...arrow, to: 'c' }, { ...image, x: 50 }, { ...blanked, y: 900 }];
    const [{ ids }] = await Promise.all([board.update({ elements }, site), board.answer(true)]);
    expect((await board.stored()).elements()).toMatchObject([
      { id: ids.c, kind: 'diamond', text: 'New', fill: '#ffeeaa' },
      { id: a.id },
      { to: { id: ids.c } },
      { file: expect.any(String), geometry: { x: 50 } },
      { id: clip.id, text: 'Balance', source, geometry: { y: 900 } },
    ]);
  });

  test('a frame and its contents, moved together, move once', async () => {
    const { ids, update, scene } = await drawnBoard([box('a', 0), { type: 'frame', id: 'f', children: ['a'] }]);
    await update({
      set: [
        { id: ids.a, x: 10 },
        { id: ids.f, x: -22 },
      ],
    });
    expect((await scene()).element(ids.a)).toMatchObject({ frame: ids.f, geometry: { x: 10 } });
  });

  test('bad calls, locks and a declined removal leave the board alone', async () => {
    const { ids, update, edit, scene, answer } = await drawnBoard();
    await edit((draft) => draft.update(ids.b, { locked: true }));
    const { revision } = await scene();
    const refusals = [
      [{}, 'BAD_INPUT'],
      [{ elements: [], remove: [] }, 'BAD_INPUT'],
      [{ set: [{ id: 'nope', text: 'x' }] }, 'NOT_FOUND'],
      [{ remove: ['nope'] }, 'NOT_FOUND'],
      [{ set: [{ id: ids.a, x: 'left' }] }, 'BAD_INPUT'],
      [{ set: [{ id: ids.a, width: -5 }] }, 'BAD_INPUT'],
      [{ set: [{ id: ids.a, kind: 'arrow' }] }, 'BAD_INPUT'],
      [{ set: [{ id: ids.ab, to: 'nope' }] }, 'BAD_INPUT'],
      [{ set: [{ id: ids.b, locked: false }] }, 'LOCKED_OBJECT'],
    ];
    for (const [input, reason] of refusals)
      expect(await update(input), JSON.stringify(input)).toMatchObject({ reason });
    expect((await Promise.all([update({ remove: [ids.a] }), answer(false)]))[0]).toMatchObject({ reason: 'DECLINED' });
    expect((await scene()).revision).toBe(revision);
  });

  test('on a floor it counts in metres and proposes', async () => {
    const board = await testBoard();
    await board.agent.must('create_floor', {
      name: 'Hall',
      width_m: 20,
      height_m: 20,
      capacity: 50,
      objects: [
        { kind: 'exit', x: 0, y: 0 },
        { kind: 'booth', x: 5, y: 5 },
      ],
    });
    const { elements, revision } = await readAll(board.agent);
    const booth = elements.find(({ kind }) => kind === 'booth');
    const set = [
      { id: booth.id, x: 9 },
      { kind: 'bar', x: 5, y: 14 },
    ];
    expect(await board.agent.must('update_board', { expected_revision: revision, set })).toMatchObject({
      status: 'pending',
    });
    await board.answer(true, undefined, board.agent.caller.board);
    expect((await readAll(board.agent)).elements.slice(-2)).toMatchObject([
      { x: 9, y: 5 },
      { kind: 'bar', x: 5, y: 14 },
    ]);
  });
});
