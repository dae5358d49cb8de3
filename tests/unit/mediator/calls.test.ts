import { afterEach, describe, expect, it, vi } from 'vitest';
import { newElement } from '@/lib/board/operations/create';
import { connect, editElement, moveElements } from '@/lib/board/operations/edit';
import { setTrashed } from '@/lib/db/gallery';
import { removeCaller } from '@/lib/mediator/callers';
import { cancelCall } from '@/lib/mediator/calls';
import { TOOLS } from '@/lib/tools/table';
import { pixelsOf } from '../../support/session';
import { testBoard } from '../../support/test-board';

afterEach(() => vi.useRealTimers());

const add = async (agent, text, rest = {}) =>
  (await agent.must('add_element', { kind: 'rectangle', text, ...rest })).element.id;
const texts = async (board) => (await board.stored()).elements().map(({ text }) => text);
const offered = async (agent) => (await agent.tools()).map(({ name }) => name);
const parkedOn = (board) => expect.poll(() => board.parked(), { interval: 2 }).toHaveLength(1);

describe('confirms', () => {
  it('delete_element takes arrows and pins with it once approved, and a repeat gets the same answer', async () => {
    const board = await testBoard();
    const { agent } = board;
    const [a, b] = [await add(agent, 'A'), await add(agent, 'B')];
    await agent.must('connect_elements', { from: a, to: b });
    await agent.must('pin_element', { id: a, note: 'Why?' });
    const deleting = agent.call('delete_element', { id: a }, { id: 'same' });
    await board.answer(true);
    expect(await deleting).toMatchObject({ ok: true, deleted: a, revision: 6 });
    expect((await board.stored()).records()).toHaveLength(2);
    expect(await agent.call('delete_element', { id: a }, { id: 'same' })).toEqual(await deleting);
  });

  it('clear_canvas keeps everything when declined, and keeps the brief when approved', async () => {
    const board = await testBoard({ brief: 'Keep me' });
    await add(board.agent, 'A');
    const [declined] = await Promise.all([board.agent.call('clear_canvas'), board.answer(false)]);
    expect(declined).toMatchObject({ ok: false, reason: 'DECLINED' });
    expect(await texts(board)).toEqual(['A']);
    await Promise.all([board.agent.must('clear_canvas'), board.answer(true)]);
    expect(await texts(board)).toEqual([]);
    expect(await board.agent.must('get_brief')).toMatchObject({ brief: 'Keep me' });
  });

  it.each([
    [{ locked: true }, 'LOCKED_OBJECT'],
    [{ text: 'Edited since' }, 'STALE_REVISION'],
  ])('does not delete what became %j while it waited', async (fields, reason) => {
    const board = await testBoard();
    const id = await add(board.agent, 'A');
    const deleting = board.agent.call('delete_element', { id });
    await parkedOn(board);
    await board.edit((draft) => draft.update(id, fields));
    await board.answer(true);
    expect(await deleting).toMatchObject({ reason });
    expect((await board.stored()).element(id)).toMatchObject(fields);
  });

  it.each([
    ['cancelled', (agent) => cancelCall(agent.caller, 'call'), 'CANCELLED'],
    ['revoked', (agent) => removeCaller(agent.caller.id), 'NOT_SHARED'],
  ])('a call that is %s withdraws its confirm', async (_how, end, reason) => {
    const board = await testBoard();
    const site = await board.newAgent({ origin: 'https://a.test' });
    const deleting = site.call('delete_element', { id: await add(site, 'A') }, { id: 'call' });
    await parkedOn(board);
    await end(site);
    expect(await deleting).toMatchObject({ reason });
    expect(await board.parked()).toEqual([]);
  });
});

it('a slow agent is not starved by a quick one that never pauses', async () => {
  const board = await testBoard();
  const quick = await board.newAgent();
  const tool = TOOLS.get('set_brief');
  const { run } = tool;
  // Each attempt lasts until the other agent has written, or has been kept waiting.
  const slow = vi.spyOn(tool, 'run').mockImplementation(async (...call) => {
    const write = run(...call);
    await Promise.race([add(quick, 'Quick'), new Promise((resolve) => setTimeout(resolve, 200))]);
    return write;
  });
  await board.agent.must('set_brief', { brief: 'Slow' });
  slow.mockRestore();
  await expect.poll(() => texts(board)).toContain('Quick');
});

describe('undo', () => {
  it('undo_last takes only the caller’s own steps, and redo_last brings them back', async () => {
    const board = await testBoard();
    const other = await board.newAgent();
    expect(await offered(board.agent)).not.toContain('undo_last');
    await add(board.agent, 'Mine');
    await add(other, 'Theirs');
    await board.agent.must('undo_last');
    expect(await texts(board)).toEqual(['Theirs']);
    expect(await board.agent.call('undo_last')).toMatchObject({ ok: false });
    expect(await offered(board.agent)).toContain('redo_last');
    await board.agent.must('redo_last');
    expect(await texts(board)).toEqual(['Mine', 'Theirs']);
    expect(await offered(board.agent)).not.toContain('redo_last');
  });

  it('a turn ends after two quiet minutes', async () => {
    const board = await testBoard();
    await add(board.agent, 'Earlier');
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 121_000 });
    await add(board.agent, 'Later 1');
    await add(board.agent, 'Later 2');
    await board.agent.must('undo_last', { scope: 'turn' });
    expect(await texts(board)).toEqual(['Earlier']);
  });

  it('keeps another field, the same field, and what the person attached to; a deleted target is no obstacle', async () => {
    const board = await testBoard();
    const mine = await board.edit((draft) =>
      ['One', 'Two', 'Three'].map((text) => draft.add(newElement(draft, 'sticky', { text })).id),
    );
    for (const id of mine) await board.agent.must('update_element', { id, fill: '#ff0000' });
    const [attached, loose] = [await add(board.agent, 'Attached'), await add(board.agent, 'Loose')];
    await board.agent.must('connect_elements', { from: mine[0], to: loose });
    await board.edit((draft) => {
      moveElements(draft, [mine[0]], [-400, 300]);
      editElement(draft, draft.element(mine[1]), { fill: '#00ff00' });
      draft.remove(mine[2]);
      connect(draft, draft.element(mine[1]), draft.element(attached), { text: 'By hand' });
    });
    const report = await board.undo('agent-turn');
    const scene = await board.stored();
    expect(await texts(board)).toEqual(['One', 'Two', 'Attached', 'By hand']);
    expect(scene.element(mine[0])).toMatchObject({ fill: '#fdeea8', geometry: { x: -400, y: 300 } });
    expect(scene.element(mine[1]).fill).toBe('#00ff00');
    expect(new Set(report.kept)).toEqual(new Set([mine[1], attached]));
  });

  it('an agent cannot undo a change to what is now locked', async () => {
    const board = await testBoard();
    const id = await add(board.agent, 'A');
    await board.agent.must('update_element', { id, text: 'B' });
    await board.edit((draft) => draft.update(id, { locked: true }));
    expect(await board.agent.call('undo_last')).toMatchObject({ reason: 'LOCKED_OBJECT' });
  });
});

describe('reach', () => {
  it('a share reaches its board and the boards that it made, and no other', async () => {
    const [board, secret] = [await testBoard(), await testBoard({ title: 'Secret' })];
    const site = await board.newAgent({ origin: 'https://reach.test' });
    const unknown = await site.call('open_board', { id: 'missing' });
    expect(await site.call('open_board', { id: secret.id })).toEqual(unknown);
    expect(unknown.reason).toBe('NOT_FOUND');
    const made = (await site.must('open_board', { title: 'Made here' })).board.id;
    await add(site, 'On the new board');
    expect(await texts(board)).toEqual([]);
    expect((await site.must('list_boards')).boards.map(({ id }) => id).sort()).toEqual([made, board.id].sort());
  });

  it('a view-only share is offered no write and can make none', async () => {
    const board = await testBoard();
    const viewer = await board.newAgent({ origin: 'https://viewer.test', access: 'view' });
    expect(await offered(viewer)).not.toContain('add_element');
    for (const [tool, input] of [
      ['add_element', { kind: 'text' }],
      ['open_board', {}],
      ['set_brief', { brief: 'x' }],
    ]) {
      expect(await viewer.call(tool, input)).toMatchObject({ reason: 'NOT_SHARED' });
    }
  });

  it('a write meant for a board that was trashed lands nowhere', async () => {
    const [board, other] = [await testBoard(), await testBoard()];
    await setTrashed(board.id, true);
    expect(await board.agent.call('add_element', { kind: 'sticky' })).toMatchObject({ reason: 'NOT_FOUND' });
    expect(await texts(other)).toEqual([]);
  });
});

it('get_canvas_summary tells what the person changed since the last call, by id alone', async () => {
  const board = await testBoard();
  const [a, b] = [await add(board.agent, 'Secret words'), await add(board.agent, 'B')];
  await board.agent.must('pin_element', { id: b, note: 'Open' });
  await board.edit((draft) => (draft.remove(a), draft.update(b, { text: 'C' })));
  const summary = await board.agent.must('get_canvas_summary');
  expect(summary).toMatchObject({
    counts: { elements: 1, connectors: 0, open_pins: 1 },
    person_changes: { removed: [a], updated: [b] },
  });
  expect(JSON.stringify(summary)).not.toContain('Secret');
  expect((await board.agent.must('get_canvas_summary')).person_changes.steps).toBe(0);
});

it('list_pins and resolve_pin follow a pin’s life', async () => {
  const { agent } = await testBoard();
  const id = await add(agent, 'A');
  const { pin } = await agent.must('pin_element', { id, note: 'Check this' });
  expect((await agent.must('list_pins', { open_only: true })).pins).toMatchObject([
    { id: pin.id, note: 'Check this', actor: 'agent', element_id: id },
  ]);
  await agent.must('resolve_pin', { id: pin.id });
  expect((await agent.must('list_pins', { open_only: true })).total).toBe(0);
});

it('export_png paints on the paper that set_background chose, and only the ids asked for', async () => {
  const { agent } = await testBoard();
  const id = await add(agent, '', { fill: '#ff0000', width: 100, height: 50 });
  await add(agent, '', { fill: '#00ff00' });
  await agent.must('set_background', { color: 'navy' });
  const result = await agent.must('export_png', { ids: [id], scale: 1, deliver: 'data' });
  const png = await pixelsOf(Buffer.from(result.data_url.split(',')[1], 'base64'));
  expect([png.width, png.height]).toEqual([result.width, result.height]);
  expect([png.at(0, 0), png.at(png.width / 2, png.height / 2), png.count('#00ff00')]).toEqual([
    '#000080',
    '#ff0000',
    0,
  ]);
});
