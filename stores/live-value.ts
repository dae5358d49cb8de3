import { liveQuery } from 'dexie';
import { shallowRef, watch, type ShallowRef } from 'vue';

/** A ref that follows a database query, whichever window or worker writes. It starts again when `key` changes. */
export function liveValue<Value, Key = null>(
  query: (key: Key) => Promise<Value>,
  initial: Value,
  key: () => Key = () => null as Key,
): Readonly<ShallowRef<Value>> {
  const value = shallowRef(initial);
  watch(
    key,
    (current, _previous, onCleanup) => {
      const subscription = liveQuery(() => query(current)).subscribe({
        next: (next) => (value.value = next),
        error: console.warn,
      });
      onCleanup(() => subscription.unsubscribe());
    },
    { immediate: true },
  );
  return value;
}
