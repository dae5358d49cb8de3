import { shallowRef, watch, type ShallowRef } from 'vue';

/** A small setting that is needed before the first frame, so it is read at once from `localStorage`. Views share it. */
export function preference<Value>(key: string, initial: Value): ShallowRef<Value> {
  const read = (): Value => (JSON.parse(localStorage.getItem(key) ?? 'null') as Value | null) ?? initial;
  const value = shallowRef(read()) as ShallowRef<Value>;
  watch(value, (next) => localStorage.setItem(key, JSON.stringify(next)), { flush: 'sync' });
  window.addEventListener('storage', (event) => event.key === key && (value.value = read()));
  return value;
}
