import { beforeEach, describe, expect, it, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { newId } from '@/lib/board/ids';
import { PERSON } from '@/lib/board/records';
import { commitAsPerson } from '@/lib/db/boards';
import { undoForPerson } from '@/lib/mediator/undo';
import { changeNote, writeInNote } from '@/lib/notes/editing';
import { notesOn } from '@/lib/notes/library';
import { addNote, draftNotesOf } from '@/lib/notes/note';
import { notePageHandlers, notePanelHandlers } from '@/lib/notes/worker';
import { testBoard } from '../../support/test-board';

const ANCHOR = { quote: 'north pier', prefix: '', suffix: '', seen: null, element: null };
const newSite = () => `https://${newId().toLowerCase()}.test`;
const textsOn = async (site) => (await notesOn(site)).map(({ note }) => note).sort();

async function stored(site, note, actor = PERSON) {
  const draft = await draftNotesOf(site);
  const added = addNote(draft, { url: `${site}/`, title: '', canonical: null }, actor, { note, anchor: ANCHOR });
  await commitAsPerson(draft, 'Pin a note');
  return added;
}

beforeEach(() => void vi.spyOn(fakeBrowser.tabs, 'query').mockResolvedValue([]));

describe('what a share reaches of page notes', () => {
  async function shared(notes) {
    const [site, elsewhere, board] = [newSite(), newSite(), await testBoard()];
    const agent = await board.newAgent({ origin: site, notes });
    const all = {
      own: await stored(site, 'own', agent.caller.actor),
      person: await stored(site, 'person'),
      assistant: await stored(site, 'assistant', board.agent.caller.actor),
      elsewhere: await stored(elsewhere, 'elsewhere'),
    };
    return { agent, all, elsewhere };
  }

  it.each([
    [false, ['own']],
    [true, ['own', 'person']],
  ])('with the tick for the person’s notes %s, is %j', async (tick, reached) => {
    const { agent, all } = await shared(tick);
    const { pins, total } = await agent.must('list_pins');
    expect([pins.map(({ note }) => note).sort(), total]).toEqual([reached, reached.length]);
    const unknown = await agent.call('resolve_pin', { id: 'unknown' });
    for (const [name, { id }] of Object.entries(all)) {
      expect(await agent.call('resolve_pin', { id })).toMatchObject(
        reached.includes(name) ? { pin: { resolved: true } } : unknown,
      );
    }
    expect((await agent.must('list_pins', { open_only: true })).pins).toEqual([]);
  });

  it('is no other site, even by address', async () => {
    const { agent, elsewhere } = await shared(true);
    expect(await agent.call('pin_to_page', { url: elsewhere, quote: 'a', note: 'b' })).toMatchObject({
      reason: 'NOT_SHARED',
    });
    expect(await textsOn(elsewhere)).toEqual(['elsewhere']);
  });

  it('gives a page’s script the anchors of its own origin, and never a note’s text', async () => {
    const site = newSite();
    const { id } = await stored(site, 'Private remark');
    const { marks } = await notePageHandlers.marksFor(`${site}/#top`, { origin: site });
    expect(marks).toEqual([{ id, anchor: ANCHOR, by: 'person', resolved: false }]);
    await expect(notePageHandlers.marksFor(`${site}/`, { origin: newSite() })).rejects.toThrow('its own site');
  });
});

describe('an agent’s page notes', () => {
  async function pinned() {
    const [site, board] = [newSite(), await testBoard()];
    const { agent } = board;
    const pin = async (note) => (await agent.must('pin_to_page', { url: `${site}/a`, quote: 'north  pier', note })).pin;
    const offered = async () =>
      (await agent.tools()).map(({ name }) => name).filter((name) => name.endsWith('do_last'));
    return { site, agent, pin, offered };
  }

  it('wait for a page that is not open, which must be a web page', async () => {
    const { site, agent, pin } = await pinned();
    expect(await pin('Why?')).toEqual({
      id: expect.any(String),
      note: 'Why?',
      actor: 'agent',
      resolved: false,
      url: `${site}/a`,
      quote: 'north pier',
    });
    expect(await agent.call('pin_to_page', { url: 'file:///a', quote: 'a', note: 'b' })).toMatchObject({
      reason: 'BAD_INPUT',
    });
    expect(await agent.call('pin_to_page', { quote: 'a', note: 'b' })).toMatchObject({ reason: 'NOT_AVAILABLE' });
  });

  it('open the gates of undo and redo', async () => {
    const { site, agent, pin, offered } = await pinned();
    expect(await offered()).toEqual([]);
    await pin('One');
    expect(await offered()).toEqual(['undo_last']);
    await agent.must('undo_last');
    expect([await textsOn(site), await offered()]).toEqual([[], ['redo_last']]);
    await agent.must('redo_last');
    expect(await textsOn(site)).toEqual(['One']);
  });

  it('go with the rest of the turn, but for one that the person has edited', async () => {
    const { site, agent, pin } = await pinned();
    await pin('One');
    await agent.must('add_element', { kind: 'sticky' });
    const { id, url } = await pin('Two');
    await changeNote({ id, url }, { note: 'Mine now' }, 'Edit a note');
    expect(await agent.must('undo_last', { scope: 'turn' })).toMatchObject({ steps: 3, kept: [id] });
    expect([await textsOn(site), (await agent.scene()).count('element')]).toEqual([['Mine now'], 0]);
    await agent.must('redo_last', { scope: 'turn' });
    expect([await textsOn(site), (await agent.scene()).count('element')]).toEqual([['Mine now', 'One'], 1]);
  });

  it('return if they are undone while the person writes in them', async () => {
    const { site, agent, pin } = await pinned();
    await pin('One');
    const [note] = await notesOn(site);
    await agent.must('undo_last');
    await writeInNote(note, 'One');
    expect(await textsOn(site)).toEqual([]);
    await writeInNote(note, 'One, and my answer');
    expect(await textsOn(site)).toEqual(['One, and my answer']);
  });

  it('can be taken back by the person, whose own notes stay', async () => {
    const { site, pin } = await pinned();
    await pin('One');
    await stored(site, 'Mine');
    await undoForPerson({ id: newId(), document: site, target: 'agent-turn' });
    expect(await textsOn(site)).toEqual(['Mine']);
  });
});

it('a write to page notes gives the revision of the caller’s board, also when it is sent again', async () => {
  const { agent } = await testBoard();
  let revision;
  for (const text of ['a', 'b', 'c', 'd']) ({ revision } = await agent.must('add_element', { kind: 'sticky', text }));
  const [id, input] = [newId(), { url: `${newSite()}/`, quote: 'north pier', note: 'Closed' }];
  const pinned = await agent.call('pin_to_page', input, { id });
  expect(pinned).toMatchObject({ ok: true, revision });
  expect(await agent.call('pin_to_page', input, { id, resent: true })).toEqual(pinned);
  expect(await agent.must('resolve_pin', { id: pinned.pin.id })).toMatchObject({ revision });
  expect(await agent.must('undo_last')).toMatchObject({ revision });
});

it('does not put the badge of the page before on a tab that moves on while its notes are counted', async ({
  onTestFinished,
}) => {
  onTestFinished(() => vi.restoreAllMocks());
  const site = newSite();
  await stored(site, 'On the first page');
  const tab = { id: 7, url: `${site}/` };
  let answer;
  fakeBrowser.tabs.query.mockResolvedValue([tab]);
  vi.spyOn(fakeBrowser.tabs, 'get').mockImplementation(() => new Promise((resolve) => (answer = () => resolve(tab))));
  vi.spyOn(fakeBrowser.tabs, 'sendMessage').mockResolvedValue({ value: null });
  vi.spyOn(fakeBrowser.action, 'setBadgeBackgroundColor').mockResolvedValue();
  const badge = vi.spyOn(fakeBrowser.action, 'setBadgeText').mockResolvedValue();

  const counting = notePanelHandlers.refreshNotes(site);
  await vi.waitUntil(() => answer);
  notePageHandlers.pageShown(`${site}/next`, { origin: site, tabId: tab.id });
  await vi.waitUntil(() => badge.mock.calls.length);
  answer();
  await counting;
  expect(badge.mock.calls).toEqual([[{ tabId: tab.id, text: '' }]]);
});
