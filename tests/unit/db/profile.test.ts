import { readFileSync } from 'node:fs';
import { Dexie } from 'dexie';
import { beforeAll, expect, it } from 'vitest';
import { newId } from '@/lib/board/ids';
import { recordSchemaFor } from '@/lib/board/schemas';
import { listBoards } from '@/lib/db/boards';
import { pendingParked } from '@/lib/db/parked';
import { openDocument } from '@/lib/db/replica';
import { mutedSites } from '@/lib/db/values';
import { blobOf } from '@/lib/formats/data-url';
import { callTool } from '@/lib/mediator/calls';
import { settle } from '@/lib/mediator/settling';
import { shareFor } from '@/lib/mediator/shares';
import { undoForPerson } from '@/lib/mediator/undo';
import { notesOn } from '@/lib/notes/library';
import { pixelsOf } from '../../support/session';

/** Every table as format version 1 stored it, never to be changed: it stands for the profiles that people have. */
const PROFILE = JSON.parse(readFileSync(new URL('../../fixtures/profile-v1.json', import.meta.url), 'utf8'));

// Under the schema of its time, so that opening it runs every later migration.
beforeAll(async () => {
  const old = new Dexie('sideboard');
  old.version(PROFILE.version).stores(PROFILE.stores);
  for (const [, file] of PROFILE.tables.files) file.original = blobOf(file.original);
  for (const table of old.tables) {
    for (const [key, row] of PROFILE.tables[table.name])
      await table.put(row, table.schema.primKey.keyPath ? undefined : key);
  }
  old.close();
});

it('opens every board, record and note of a version 1 profile', async () => {
  const boards = (await listBoards()).map(({ header, row }) => [header.title, row.trashedAt !== null]);
  expect(Object.fromEntries(boards)).toEqual({ Checkout: false, Hall: false, 'Old ideas': true });
  for (const [id] of PROFILE.tables.documents) {
    const stored = PROFILE.tables.bundles.flatMap(([key, { records }]) =>
      key.startsWith(`${id} `) ? JSON.parse(records) : [],
    );
    const { board, unreadable } = await openDocument(id);
    expect([unreadable, board.records().length]).toEqual([0, stored.length]);
    for (const record of stored) {
      expect(board.get(record.id)).toMatchObject(record);
      recordSchemaFor(record).parse(board.get(record.id));
    }
  }
  expect(await notesOn('https://docs.example')).toMatchObject([{ note: 'Check the period' }]);
  expect(await mutedSites.get()).toEqual(['https://quiet.example']);
});

it('its share, image, rule, redo, undo and waiting proposal all work', async () => {
  const site = await shareFor('https://shop.example', 1);
  const document = site.share.board;
  const call = (name, input = {}) => callTool(site, { id: newId(), name, input });
  const texts = async () => (await openDocument(document)).board.elements().map(({ text }) => text);

  const { data_url } = await call('export_png', { deliver: 'data', scale: 1 });
  expect((await pixelsOf(await blobOf(data_url).arrayBuffer())).count('#ff00ff')).toBeGreaterThan(70 * 70);
  expect((await call('get_rulebook')).rules).toMatchObject([{ kind: 'max_count' }]);
  await undoForPerson({ id: newId(), document, target: 'redo' });
  expect(await call('undo_last')).toMatchObject({ ok: true });
  expect(await settle({ id: (await pendingParked())[0].id, accept: true })).toBeNull();
  expect(await texts()).toEqual(expect.arrayContaining(['Undone', 'Cart', 'Proposed']));
});
