/** Pruning runs in the worker on a daily alarm, so it costs a write nothing and an idle panel no timer. */
import { browser } from 'wxt/browser';
import { db } from '../db/database';
import { pruneSteps } from '../db/prune-history';
import { pruneImages } from '../db/prune-images';

const ALARM = 'prune';
/** Not while the browser is starting. */
const SCHEDULE = { delayInMinutes: 10, periodInMinutes: 24 * 60 };

export async function prune(): Promise<void> {
  for (const document of await db.documents.toCollection().primaryKeys()) await pruneSteps(document);
  await pruneImages();
}

export function startHousekeeping(): void {
  // `unlimitedStorage` is all that Chromium needs. Firefox keeps its quota until asked, and then grants this at once.
  if (import.meta.env.FIREFOX) void navigator.storage.persist();
  // Neither an update nor a restart is sure to keep an alarm.
  const schedule = (): void => void browser.alarms.create(ALARM, SCHEDULE);
  browser.runtime.onInstalled.addListener(schedule);
  browser.runtime.onStartup.addListener(schedule);
  browser.alarms.onAlarm.addListener(({ name }) => name === ALARM && void prune());
}
