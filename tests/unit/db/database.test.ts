import { expect, it, vi } from 'vitest';
import { db } from '@/lib/db/database';

/** Runs a transaction of several requests, and logs when its first and last are answered. */
const logged = (log, mode, table) =>
  db.transaction(mode, table, async () => {
    await table.get('first');
    log.push(`${table.name} begins`);
    for (let request = 0; request < 5; request++) await table.get('more');
    log.push(`${table.name} ends`);
  });

it('writes to different tables never overlap, since Chromium deletes a database that it finds with two open', async () => {
  const log = [];
  await Promise.all([logged(log, 'rw', db.bundles), logged(log, 'rw', db.callers), db.values.put({ key: 'k' })]);
  expect(log).toEqual(['bundles begins', 'bundles ends', 'callers begins', 'callers ends']);
});

it('a read does not wait for a write to another table', async () => {
  const log = [];
  await Promise.all([logged(log, 'rw', db.bundles), logged(log, 'r', db.callers)]);
  expect(log.indexOf('callers begins')).toBeLessThan(log.indexOf('bundles ends'));
});

it('a failed opening fails the requests that wait for it, and a later request opens the database again', async () => {
  db.close({ disableAutoOpen: false });
  const open = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('No room', 'QuotaExceededError');
  });
  await expect(db.values.count()).rejects.toThrow('No room');
  open.mockRestore();
  await vi.waitFor(() => db.values.put({ key: 'later' }));
  expect(await db.values.get('later')).toEqual({ key: 'later' });
});
