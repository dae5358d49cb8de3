import { liveQuery, type Subscription } from 'dexie';
import { shallowRef, watch, type ShallowRef } from 'vue';

/** For a query that each commit would run again. In a burst of an agent's calls, those reads slow every call. */
export const BETWEEN_COMMITS_MS = 100;

/**
 * A ref that follows a database query, whichever window or worker writes. It starts again when `key` changes. After
 * two results within `restMs`, it rests for that long.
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
      let latestAt = -Infinity;
      const follow = (): void => {
        subscription = liveQuery(() => query(current)).subscribe({ next: take, error: console.warn });
      };
      const take = (next: Value): void => {
        value.value = next;
        const isBurst = performance.now() - latestAt < restMs;
        latestAt = isBurst ? -Infinity : performance.now();
        if (!isBurst) return;
        subscription.unsubscribe();
        timer = setTimeout(follow, restMs);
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
