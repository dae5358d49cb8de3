import { liveQuery, type Subscription } from 'dexie';
import { shallowRef, watch, type ShallowRef } from 'vue';

/** For a query that each commit would run again. In a burst of an agent's calls, those reads slow every call. */
export const BETWEEN_COMMITS_MS = 200;

/**
 * A ref that follows a database query, whichever window or worker writes. It starts again when `key` changes. In
 * place of a third run within `restMs`, it rests for that long.
 */
export function liveValue<Value, Key = null>(
  query: (key: Key) => Promise<Value>,
  initial: Value,
  key: () => Key = () => null as Key,
  restMs = 0,
): Readonly<ShallowRef<Value>> {
  const value = shallowRef(initial);
  watch(
    key,
    (current, _previous, onCleanup) => {
      let subscription: Subscription;
      let timer: ReturnType<typeof setTimeout> | undefined;
      let starts: [number, number];
      // Runs are counted, not results: Dexie drops the result of a run that a write overtakes.
      const run = (): Promise<Value> | Value => {
        const [earliest, latest] = starts;
        starts = [latest, performance.now()];
        if (performance.now() - earliest >= restMs) return query(current);
        subscription.unsubscribe();
        timer = setTimeout(follow, restMs);
        return value.value;
      };
      const follow = (): void => {
        starts = [-Infinity, -Infinity];
        subscription = liveQuery(run).subscribe({ next: (next) => (value.value = next), error: console.warn });
      };
      follow();
      onCleanup(() => {
        clearTimeout(timer);
        subscription.unsubscribe();
      });
    },
    { immediate: true },
  );
  return value;
}
