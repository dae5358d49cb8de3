/** The inline view's source against the real server and worker, with an agent editing the same board. */
import { describe, expect, onTestFinished, test } from 'vitest';
import { Draft } from '@/lib/board/draft';
import { editElement, moveElements } from '@/lib/board/operations/edit';
import { refuse } from '@/lib/board/refusal';
import { describeChoice, keepBoth, keepMine } from '@/lib/bridge/view/choices';
import { HostSource, initialSyncState } from '@/lib/bridge/view/host-source';
import { drawPartial } from '@/lib/bridge/view/partial-input';
import { loadTypesetter } from '@/lib/platform/fonts';
import { blankDraft } from '../../support/test-board';
import { testBridge, until } from './bridge';

const LONG = 'A label that is far too long for its box, so that the box has to grow to hold all of it. '.repeat(3);

async function openView(header) {
  const { board, connected } = await testBridge();
  const agent = await (await connected()).stdio();
  const add = async (text, x) => (await agent.must('add_element', { kind: 'rectangle', text, x, y: 0 })).element.id;
  const [a, b] = [await add('A', 0), await add('B', 400)];
  const arrow = (await agent.must('connect_elements', { from: a, to: b })).element.id;
  if (header) await board.edit((draft) => draft.update('header', header));

  const state = initialSyncState();
  const sent = [];
  const host = { fault: null };
  const call = async (name, input, signal) => {
    if (name === 'save_board') sent.push(input);
    const result = await agent.call(name, input, { signal }).catch(() => refuse('FAILED', 'Gone.', 'Try again.'));
    return (name === 'save_board' && host.fault) || result;
  };
  const options = { call, state, onSaved() {}, whenFree: async () => {} };
  const source = new HostSource(await call('watch_board', {}), await loadTypesetter(), options);
  const life = new AbortController();
  onTestFinished(() => life.abort());
  const edit = (build) => {
    const draft = new Draft(source.live.scene);
    build(draft);
    source.submit(draft, 'Edit');
    return source.save();
  };
  return {
    ...{ board, agent, a, b, arrow, state, source, sent, host, edit },
    /** Until this is called, the view has not heard of what is done elsewhere. */
    follow: () => void source.follow(life.signal),
    relabel: (id, text) => edit((draft) => editElement(draft, draft.element(id), { text })),
    shown: (id) => source.live.scene.element(id),
    stored: async (id) => (await board.stored()).element(id),
  };
}

describe('saving', () => {
  test('one label on a board of 200 elements is a request under 1 KB', async () => {
    const { agent, a, follow, source, relabel, sent, stored } = await openView();
    const elements = Array.from({ length: 197 }, (_, i) => ({ type: 'rectangle', x: 200 * i, y: 400 }));
    await agent.must('create_view', { elements });
    follow();
    await until(() => source.live.scene.count('element')).toBe(200);
    await relabel(a, 'Paid');
    expect((await stored(a)).text).toBe('Paid');
    expect(JSON.stringify(sent).length).toBeLessThan(1_024);
  });

  test('edits to different elements, and to different fields of one, all survive', async () => {
    const { agent, a, b, relabel, state, follow, source, board } = await openView();
    await agent.must('update_element', { id: b, text: 'Agent’s' });
    await agent.must('update_element', { id: a, fill: '#ff0000', x: -300, y: 200 });
    await relabel(a, LONG);
    const stored = await board.stored();
    expect(stored.element(a)).toMatchObject({ text: LONG, fill: '#ff0000', geometry: { x: -300 } });
    expect(stored.element(a).geometry.height).toBeGreaterThan(stored.element(b).geometry.height);
    expect(state.choices).toEqual([]);
    follow();
    await until(() => source.live.pending).toEqual([]);
    expect(source.live.scene.elements()).toEqual(stored.elements());
  });

  test('moving one end of an arrow here and the other elsewhere is no clash, nor is a move and a resize', async () => {
    const { agent, a, b, edit, state, stored } = await openView();
    await agent.must('move_element', { id: b, x: 900, y: 500 });
    await agent.must('update_element', { id: a, width: 300 });
    await edit((draft) => moveElements(draft, [a], [0, -250]));
    expect(state.choices).toEqual([]);
    expect((await stored(a)).geometry).toMatchObject({ y: -250, width: 300 });
    expect((await stored(b)).geometry).toMatchObject({ x: 900, y: 500 });
  });

  test('a save whose answer was lost stays on screen, and is applied once', async () => {
    const { a, host, edit, state, source, board, sent } = await openView();
    const { revision } = await board.scene();
    host.fault = refuse('FAILED', 'The chat dropped it.', 'Try again.');
    await edit((draft) => moveElements(draft, [a], [10, 0]));
    expect(state).toMatchObject({ unsaved: 1, saveProblem: 'The chat dropped it.' });
    await board.agent.must('move_element', { id: a, x: 0, y: 0 });
    host.fault = null;
    await source.save();
    expect(sent).toHaveLength(2);
    expect(state).toMatchObject({ unsaved: 0, saveProblem: null });
    expect((await board.scene()).revision).toBe(revision + 2);
  });

  test('is guarded: a locked element stays, and the view says why', async () => {
    const { board, a, relabel, state, shown } = await openView();
    await board.edit((draft) => draft.update(a, { locked: true }));
    await relabel(a, 'Changed');
    expect(state.notice).toContain('locked');
    expect(shown(a).text).toBe('A');
  });

  test.each([true, false])(
    'a deletion waits for the person (accept: %s), and holds up no later edit',
    async (accept) => {
      const { board, a, b, edit, relabel, state, follow, shown, stored } = await openView();
      follow();
      await edit((draft) => draft.remove(a));
      await relabel(b, 'Later');
      expect(state).toMatchObject({ parked: 1, unsaved: 1 });
      expect([shown(a), (await stored(a)).text, (await stored(b)).text]).toEqual([undefined, 'A', 'Later']);
      await board.answer(accept);
      await until(() => state.unsaved).toBe(0);
      expect([!shown(a), !(await stored(a))]).toEqual([accept, accept]);
    },
  );

  test('in Propose mode a second edit waits behind the first', async () => {
    const { board, a, b, relabel, state, follow, stored } = await openView({ mode: 'propose' });
    follow();
    await relabel(a, 'One');
    await relabel(b, 'Two');
    expect(state).toMatchObject({ parked: 1, unsaved: 2 });
    await board.answer(true);
    await board.answer(true);
    await until(() => state.unsaved).toBe(0);
    expect([(await stored(a)).text, (await stored(b)).text]).toEqual(['One', 'Two']);
  });

  test('undo takes back the view’s edit and not the model’s, and the model cannot undo the view’s', async () => {
    const { agent, a, b, relabel, source, stored } = await openView();
    await agent.must('update_element', { id: b, text: 'Model’s' });
    await relabel(a, 'Mine');
    await agent.must('undo_last');
    await agent.must('redo_last');
    expect((await stored(a)).text).toBe('Mine');
    await source.perform('undo_last');
    expect([(await stored(a)).text, (await stored(b)).text]).toEqual(['A', 'Model’s']);
  });

  test('refuses records and fields that are not sound', async () => {
    const { agent, a, board } = await openView();
    const { revision } = await board.scene();
    const changing = (after) => ({ updated: [{ id: a, before: {}, after }] });
    const bad = [
      { added: [{ type: 'element', id: 'x', kind: 'rectangle' }] },
      { added: [{ type: 'rule', id: 'x' }] },
      { added: [{ ...(await board.scene()).element(a), id: 'x', kind: 'line' }] },
      { updated: [{ id: a, before: { geometry: null }, after: { text: 'x' } }] },
      ...[
        { id: 'other' },
        { kind: 'arrow' },
        { invented: 1 },
        { index: 'x' },
        { index: 'a0!' },
        { geometry: null },
        { link: 'javascript:1' },
      ].map(changing),
    ];
    for (const edits of bad)
      expect(await agent.call('save_board', { edits }), JSON.stringify(edits)).toMatchObject({ reason: 'BAD_INPUT' });
    expect((await board.scene()).revision).toBe(revision);
  });
});

describe('a clash', () => {
  async function clashing() {
    const view = await openView();
    await view.agent.must('update_element', { id: view.a, text: 'Theirs' });
    await view.edit((draft) => editElement(draft, draft.element(view.a), { text: 'Mine', fill: '#00ff00' }));
    view.follow();
    await until(() => view.shown(view.a).text).toBe('Theirs');
    return view;
  }

  test('on one field saves the others, and offers both values', async () => {
    const { a, state, source, edit, stored } = await clashing();
    expect(await stored(a)).toMatchObject({ text: 'Theirs', fill: '#00ff00' });
    expect(state.choices).toHaveLength(1);
    expect(describeChoice(source.live.scene, state.choices[0]).values).toEqual({ mine: 'Mine', theirs: 'Theirs' });
    await edit((draft) => keepMine(draft, state.choices[0]));
    expect((await stored(a)).text).toBe('Mine');
  });

  test('that is still open when the view closes becomes a pin', async () => {
    const { a, state, edit, board } = await clashing();
    await edit((draft) => keepBoth(draft, state.choices[0]));
    expect((await board.stored()).pinsOf(a)).toMatchObject([{ note: expect.stringContaining('Mine') }]);
  });

  test('with a deletion offers to bring back the element, and what it joins', async () => {
    const { board, a, arrow, relabel, follow, state, shown, edit, stored } = await openView();
    await board.edit((draft) => draft.remove(a));
    await relabel(arrow, 'yes');
    follow();
    await until(() => shown(a)).toBeUndefined();
    expect(state.choices).toMatchObject([{ id: arrow, fields: null }]);
    await edit((draft) => keepMine(draft, state.choices[0]));
    expect(await stored(arrow)).toMatchObject({ text: 'yes', from: { id: a } });
  });
});

describe('partial input', () => {
  const drawn = async (input) => {
    const draft = await blankDraft();
    drawPartial(draft, input);
    return draft.elements().map(({ kind, text }) => text || kind);
  };

  test('skeletons are drawn as they are finished, from text or from a list', async () => {
    const first = { type: 'rectangle', x: 0, y: 0, label: { text: 'One }' } };
    expect(await drawn({ elements: `[${JSON.stringify(first)},{"type":"ell` })).toEqual(['One }']);
    expect(await drawn({ elements: [first, { type: 'ell' }] })).toEqual(['One }']);
  });

  test('a diagram leaves out what is unfinished, or names what has not come', async () => {
    const nodes = [{ id: 'a', label: 'A', group: 'later' }, { id: 'b', label: 'B', tone: 'gr' }, { id: 'c' }];
    const texts = await drawn({
      nodes,
      edges: [{ from: 'a', to: 'b', label: 'go' }, { from: 'b', to: 'c' }, { from: 'a' }],
    });
    expect(texts.sort()).toEqual(['A', 'B', 'go']);
  });

  test('a story shows its finished steps', async () => {
    const texts = await drawn({ title: 'Tale', steps: [{ title: 'Start', body: 'It begins' }, { title: 'Mid' }, {}] });
    expect(texts.join()).toContain('It begins');
  });

  test('nonsense draws nothing', async () => {
    for (const input of [
      {},
      { nodes: 7 },
      { nodes: [null, 3] },
      { steps: 'x' },
      { elements: {} },
      { elements: '[[' },
      { text: '{"ty\n' },
    ])
      expect(await drawn(input)).toEqual([]);
  });
});
