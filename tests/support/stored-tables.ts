/** The database as plain IndexedDB sees it, from any page of the extension, without the code under test. */

/** Each table as `[key, row]` pairs. */
export const readTables = (page) =>
  page.evaluate(async () => {
    const database = await new Promise((resolve) => {
      indexedDB.open('sideboard').onsuccess = ({ target }) => resolve(target.result);
    });
    const names = [...database.objectStoreNames];
    const transaction = database.transaction(names);
    const stores = names.map((name) => transaction.objectStore(name));
    const reads = stores.map((store) => [store.name, store.getAllKeys(), store.getAll()]);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    const tables = reads.map(([name, keys, { result: rows }]) => [name, keys.result.map((key, i) => [key, rows[i]])]);
    database.close();
    return Object.fromEntries(tables);
  });

export const writeBundle = (page, key, row) =>
  page.evaluate(
    (...entry) =>
      new Promise((resolve) => {
        indexedDB.open('sideboard').onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction('bundles', 'readwrite');
          transaction.objectStore('bundles').put(...entry);
          transaction.oncomplete = () => resolve(database.close());
        };
      }),
    row,
    key,
  );
