import { createCanvas } from '@napi-rs/canvas';
import { expect, it } from 'vitest';
import { Draft } from '@/lib/board/draft';
import { newElement } from '@/lib/board/operations/create';
import { PERSON } from '@/lib/board/records';
import { commitAsPerson } from '@/lib/db/boards';
import { removeCaller, trustedCaller } from '@/lib/mediator/callers';
import { callTool } from '@/lib/mediator/calls';
import { addNote, draftNotesOf } from '@/lib/notes/note';
import { dataUrlOf } from '@/lib/platform/download';
import { readImage } from '@/lib/platform/images';
import { isOnRoute } from '@/lib/tools/listing';
import { TOOLS } from '@/lib/tools/table';
import { useEveryTool } from '../../support/every-tool';
import { pixelsOf } from '../../support/session';
import { testBoard } from '../../support/test-board';

const SECRET = /quokka/i;

/** A board with a text clip and a picture clip from a bank, which the person's own agent has drawn into a diagram. */
async function boardWithClips() {
  const board = await testBoard();
  const canvas = createCanvas(60, 40);
  Object.assign(canvas.getContext('2d'), { fillStyle: '#ff00ff' }).fillRect(0, 0, 60, 40);
  const file = await readImage(new Blob([canvas.toBuffer('image/png')], { type: 'image/png' }));
  const source = { url: 'https://quokka.test/quokka', title: 'Quokka bank', capturedAt: 1 };
  const draft = new Draft(await board.scene());
  const clip = (fields) => draft.add(newElement(draft, 'clip', { source, link: source.url, ...fields })).id;
  const ids = [clip({ text: 'Quokka balance' }), clip({ text: 'Quokka chart', file: file.id, aspect: 1.5 })];
  await commitAsPerson(draft, 'Clip “Quokka balance”', [file]);
  const nodes = ids.map((id, i) => ({ id: `n${i}`, label: 'Source', element_id: id }));
  await board.agent.must('create_diagram', { title: 'Sources', nodes, edges: [{ from: 'n0', to: 'n1' }] });
  await board.agent.must('update_element', { id: ids[0], text: 'Quokka balance' });
  return { board, ids, file, site: await board.newAgent({ origin: 'https://shop.test' }) };
}

const magentaIn = async (agent) => {
  const { data_url } = await agent.must('export_png', { deliver: 'data', scale: 0.5 });
  return (await pixelsOf(Buffer.from(data_url.split(',')[1], 'base64'))).count('#ff00ff');
};

it('no tool gives a site a foreign clip, removed text or another board', async () => {
  const { board, ids, file, site } = await boardWithClips();
  const elsewhere = await testBoard({ title: 'Quokka plans', brief: 'Quokka' });
  const removed = (await board.agent.must('add_element', { kind: 'sticky', text: 'Quokka, removed' })).element.id;
  const { proposal_id } = await board.agent.call('delete_element', { id: removed }, { noWait: true });
  await board.answer(true);

  const probes = [
    ['get_pending_proposal', { id: proposal_id }],
    ['open_board', { id: elsewhere.id }],
    ['get_brief', { board_id: elsewhere.id }],
    ...ids.flatMap((id) => [
      ['duplicate_element', { id }],
      ['pin_element', { id, note: 'What is this?' }],
      ['move_element', { id, x: 4_000, y: 4_000 }],
      ['delete_element', { id }],
      ['get_pending_proposal', {}],
      ['withdraw_proposal', {}],
    ]),
    ['create_view', { elements: [{ type: 'image', x: 0, y: 0, width: 60, height: 40, fileId: file.id }] }],
  ];
  const results = [];
  for (const [name, input] of probes) results.push([name, await site.call(name, input, { noWait: true })]);
  results.push(...(await useEveryTool({ call: site.call, answer: board.answer, text: 'Harmless', quote: 'A page' })));

  const forSites = [...TOOLS.values()].filter((tool) => isOnRoute(tool, 'site')).map(({ name }) => name);
  expect([...new Set(results.map(([name]) => name))].sort()).toEqual(forSites.sort());
  const picture = (await dataUrlOf(file.original)).split(',')[1];
  const leaks = [...results, ['listing', await site.tools()]].filter(([, result]) => {
    const text = JSON.stringify(result, (key, value) => (key === 'data_url' ? undefined : value));
    return SECRET.test(text) || text.includes(picture) || text.includes(file.id);
  });
  expect(leaks).toEqual([]);
  expect(await site.must('list_elements', { query: 'quokka' })).toMatchObject({ total: 0 });
  expect(await magentaIn(site)).toBe(0);
  expect(await magentaIn(board.agent)).toBeGreaterThan(100);
  expect(JSON.stringify(await board.agent.must('list_elements', { kind: 'clip' }))).toMatch(SECRET);
});

it('a site cannot overwrite a foreign clip, or learn its text by guessing', async () => {
  const { board, ids, site } = await boardWithClips();
  const [id] = ids;
  const right = await site.call('update_element', { id, text: 'Quokka balance' });
  expect(right).toMatchObject({ reason: 'NOT_SHARED' });
  expect(await site.call('update_element', { id, text: 'Wrong guess' })).toEqual(right);
  const { revision, elements } = await site.must('read_board', { limit: 100 });
  const moved = elements.map((element) => (element.id === id ? { ...element, x: -500 } : element));
  await site.must('update_board', { expected_revision: revision, elements: moved });
  expect((await board.stored()).element(id)).toMatchObject({
    text: 'Quokka balance',
    source: { title: 'Quokka bank' },
    geometry: { x: -500 },
  });
});

it.each(['assistant', 'mcp'])(
  'the %s caller, which the person set up, reads any board, clip and note',
  async (route) => {
    const { board, site } = await boardWithClips();
    const page = { url: `https://${route}.test/`, title: '', canonical: null };
    const notes = await draftNotesOf(page.url);
    addNote(notes, page, PERSON, { note: `Quokka for ${route}`, anchor: null });
    await commitAsPerson(notes, 'Pin a note');
    const caller = await trustedCaller(route, 'Trusted');
    const read = async (name) =>
      JSON.stringify(await callTool(caller, { id: name, name, input: { limit: 100 }, board: board.id }));
    expect(await read('list_elements')).toContain('Quokka balance');
    expect(await read('list_pins')).toContain(`Quokka for ${route}`);
    expect(await site.must('list_pins')).toMatchObject({ total: 0 });
  },
);

it('a write that waits for the document when its share ends is not applied, and a queued read gets nothing', async () => {
  const board = await testBoard({ brief: 'Quokka' });
  const site = await board.newAgent({ origin: 'https://late.test' });
  const lock = `sideboard-document-${board.id}`;
  const { request } = navigator.locks;
  navigator.locks.request = async (name, ...rest) => {
    if (name === lock) await removeCaller(site.caller.id);
    return request(name, ...rest);
  };
  const results = await Promise.all([site.call('add_element', { kind: 'sticky' }), site.call('get_brief')]);
  navigator.locks.request = request;
  expect(results).toMatchObject([{ reason: 'NOT_SHARED' }, { reason: 'NOT_SHARED' }]);
  expect((await board.stored()).elements()).toEqual([]);
});

it('a call sent again is not applied a second time, even where it would now take another path', async () => {
  const board = await testBoard({ mode: 'propose' });
  const first = await board.agent.call('add_element', { kind: 'sticky' }, { id: 'once' });
  await board.edit((draft) => draft.update('header', { mode: 'draw' }));
  expect(await board.agent.call('add_element', { kind: 'sticky' }, { id: 'once', resent: true })).toMatchObject({
    status: 'pending',
    proposal_id: first.proposal_id,
  });
  await board.answer(true);
  expect((await board.stored()).elements()).toHaveLength(1);
});
