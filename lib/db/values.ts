import { db } from './database';

/** One named value outside any document. It lives in IndexedDB, which content scripts cannot read. */
export interface StoredValue<Value> {
  get(): Promise<Value>;
  set(value: Value): Promise<void>;
  update(change: (value: Value) => Value): Promise<void>;
  clear(): Promise<void>;
}

export function storedValue<Value>(key: string, initial: Value): StoredValue<Value> {
  const get = async (): Promise<Value> => ((await db.values.get(key))?.value as Value | undefined) ?? initial;
  const set = async (value: Value): Promise<void> => void (await db.values.put({ key, value }));
  return {
    get,
    set,
    update: (change) => db.transaction('rw', db.values, async () => set(change(await get()))),
    clear: () => db.values.delete(key),
  };
}

/** What the panel that was last used shows. */
export const panelView = storedValue<{ board: string | null; selection: string[] }>('view', {
  board: null,
  selection: [],
});

/** Origins on which the person turned off highlights and `request_access`. */
export const mutedSites = storedValue<string[]>('muted-sites', []);

export interface AccessRequest {
  origin: string;
  tabId: number;
  reason: string;
  /** The person said no; the site cannot ask again from this tab. */
  declined: boolean;
}
export const accessRequests = storedValue<AccessRequest[]>('access-requests', []);
