import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { Draft } from '@/lib/board/draft';
import { Refused } from '@/lib/board/refusal';
import { backUpBoard, backUpEverything } from '@/lib/db/backup';
import { backupState, noteBackup, putOffReminder, STEPS_BEFORE_REMINDER } from '@/lib/db/backup-reminder';
import { commitAsPerson, listBoards } from '@/lib/db/boards';
import { storeRecords } from '@/lib/db/bundles';
import { db } from '@/lib/db/database';
import { openDocument } from '@/lib/db/replica';
import { restoreBackup } from '@/lib/db/restore';
import { storedValue } from '@/lib/db/values';
import { testBoard } from '../../support/test-board';

/** Made when the format was at version 1, and never to be changed: it stands for the backups that people hold. */
const VERSION_1 = readFileSync(new URL('../../fixtures/backup-v1.json', import.meta.url), 'utf8');
const ENTRIES = JSON.parse(VERSION_1);
const [DIAGRAM, FLOOR] = ENTRIES.filter(({ kind }) => kind === 'board').map(({ id }) => id);
const SITE = 'https://docs.example';

const restore = (text = VERSION_1, progress = undefined) => restoreBackup(new Blob([text]), progress);
const titles = async () => (await listBoards()).map(({ header }) => header.title).sort();
const counts = () => Promise.all([db.documents, db.bundles, db.files].map((table) => table.count()));
const wipe = () => Promise.all(db.tables.map((table) => table.clear()));

async function edit(document, build) {
  const draft = new Draft((await openDocument(document)).board);
  build(draft);
  await commitAsPerson(draft, 'Edit');
}

beforeEach(async () => {
  vi.restoreAllMocks();
  await wipe();
  // Replicas notice that their documents are gone.
  for (const id of [DIAGRAM, FLOOR, SITE]) await openDocument(id);
});

test('a backup of version 1 restores whole, and backs up to the same entries', async () => {
  const shares = [];
  expect(await restore(VERSION_1, (share) => shares.push(share))).toMatchObject({
    boards: [DIAGRAM, FLOOR],
    copies: [],
    notes: 1,
  });
  expect(shares).toEqual(shares.toSorted());
  expect(shares.at(-1)).toBeCloseTo(1);
  const { file, ...summary } = await backUpEverything();
  expect(summary).toMatchObject({ boards: 2, notes: 1, unreadable: 0 });
  const again = JSON.parse(await file.text());
  expect(new Set(ENTRIES.map(({ type }) => type))).toEqual(
    new Set(['sideboard-backup', 'document', 'header', 'element', 'pin', 'rule', 'note', 'image', 'end']),
  );
  expect(again.slice(1)).toMatchObject(ENTRIES.slice(1));
});

test('it holds no keys, tokens, shares or removed content', async () => {
  const board = await testBoard();
  await board.newAgent({ origin: 'https://shared.test' });
  await storedValue('provider', '').set('sk-secret');
  const { element } = await board.agent.must('add_element', { kind: 'text', text: 'Regretted' });
  await board.edit((draft) => draft.remove(element.id));
  expect(await (await backUpEverything()).file.text()).not.toMatch(/sk-secret|shared\.test|Regretted/);
});

test.each([
  ['a byte-order mark, CRLF and blank lines', `\ufeff\r\n${VERSION_1.replaceAll('\n', '\r\n\r\n')}`],
  ['another layout', JSON.stringify(ENTRIES, null, 2)],
])('restoring again, from a file with %s, adds nothing', async (_name, text) => {
  await restore();
  const before = await counts();
  expect(await restore(text)).toEqual({ boards: [], copies: [], notes: 0, sites: [], latest: null });
  expect(await counts()).toEqual(before);
});

test('newer work stays, and the backup’s version comes back beside it, once', async () => {
  await restore();
  await edit(DIAGRAM, (draft) => draft.update(draft.elements()[0].id, { text: 'Newer' }));
  await edit(SITE, (draft) => draft.update(draft.all('note')[0].id, { note: 'Newer' }));
  const { copies } = await restore();
  await restore();
  expect(await titles()).toEqual(['Checkout', 'Checkout (from backup)', 'Hall']);
  expect((await openDocument(DIAGRAM)).board.elements()[0].text).toBe('Newer');
  expect((await openDocument(copies[0])).board.elements()[0].text).toBe('Order');
  expect((await openDocument(SITE)).board.all('note')).toMatchObject([{ note: 'Newer' }]);
});

test('a trashed board and a deleted note come back, and open replicas see them', async () => {
  await restore();
  await db.documents.update(FLOOR, { trashedAt: 1 });
  await edit(SITE, (draft) => draft.remove(draft.all('note')[0].id));
  expect(await restore()).toMatchObject({ boards: [FLOOR], notes: 1 });
  expect((await db.documents.get(FLOOR)).trashedAt).toBeNull();
  expect((await openDocument(SITE)).board.count('note')).toBe(1);
});

test('a write that fails part-way leaves nothing behind', async () => {
  const write = db.bundles.bulkPut.bind(db.bundles);
  vi.spyOn(db.bundles, 'bulkPut')
    .mockImplementationOnce(write)
    .mockImplementationOnce(() => {
      throw new Error('The disk is full');
    });
  await expect(restore()).rejects.toThrow('The disk is full');
  expect(await counts()).toEqual([0, 0, 0]);
});

const lines = VERSION_1.split('\n');

test.each([
  ['is cut short', VERSION_1.slice(0, -200), /cut short/],
  ['lost a line', lines.toSpliced(4, 1).join('\n'), /entries are missing/],
  ['has a bad record', VERSION_1.replace('"fontSize":16', '"fontSize":"big"'), /entry \d+: fontSize/],
  ['has a bad image', VERSION_1.replace('base64,', 'base64,%'), /damaged image/],
  ['has a dangling pin', VERSION_1.replace(/"element":"\w+"/, '"element":"gone"'), /missing or repeated/],
  ['is from a later version', VERSION_1.replace('"version":1', '"version":2'), /version 2/],
  ['is something else', '{"type":"excalidraw","elements":[]}', /not a Sideboard backup/],
  ['is empty', '', /not a Sideboard backup/],
])('a file that %s is refused, and nothing changes', async (_name, text, message) => {
  await expect(restore(text)).rejects.toThrow(message);
  expect(await counts()).toEqual([0, 0, 0]);
});

test('with any character changed, a backup restores whole or not at all', async () => {
  await restore();
  const whole = await counts();
  const property = fc.asyncProperty(
    fc.nat(VERSION_1.length - 1),
    fc.constantFrom(...'"{}[],0x\\', ''),
    async (at, character) => {
      await wipe();
      const error = await restore(VERSION_1.slice(0, at) + character + VERSION_1.slice(at + 1)).then(
        () => null,
        (thrown) => thrown,
      );
      if (error) expect(error).toBeInstanceOf(Refused);
      expect(await counts()).toEqual(error ? [0, 0, 0] : whole);
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 100 });
});

test('a damaged row is left out with what rests on it, so that the backup still restores', async () => {
  await restore();
  const order = ENTRIES.find(({ text }) => text === 'Order');
  await storeRecords(DIAGRAM, [{ ...order, geometry: null }]);
  const { file, unreadable } = await backUpEverything();
  await wipe();
  expect(unreadable).toBe(3);
  expect((await restoreBackup(file)).boards).toHaveLength(2);
});

test('one board is saved from memory while the database fails', async () => {
  await restore();
  const unsaved = new Draft((await openDocument(DIAGRAM)).board);
  unsaved.update('header', { title: 'Unsaved' });
  for (const table of [db.documents, db.files]) vi.spyOn(table, 'get').mockRejectedValue(new Error('Closed'));
  const { file, unreadable } = await backUpBoard(unsaved);
  vi.restoreAllMocks();
  await restoreBackup(file);
  expect(unreadable).toBe(1);
  expect(await titles()).toEqual(['Checkout', 'Hall', 'Unsaved (from backup)']);
});

test('the reminder is due after many steps, and goes away when put off or heeded', async () => {
  await restore();
  const work = async (rounds) => {
    await db.documents.update(FLOOR, { revision: rounds * STEPS_BEFORE_REMINDER + 1 });
    return (await backupState()).isDue;
  };
  expect([await work(0), await work(1)]).toEqual([false, true]);
  await putOffReminder();
  expect([await work(1), await work(2)]).toEqual([false, true]);
  await noteBackup((await backUpEverything()).rows);
  expect(await backupState()).toEqual({ time: expect.any(Number), steps: 0, isDue: false });
});
