import { ref, watch, type Ref } from 'vue';

/** A longer text was pasted from somewhere, and would crowd the rest out of `localStorage`. */
const LONGEST = 100_000;

/** Text that is being typed and has no other home yet. It is written at once, so closing a dialog or the panel loses nothing. */
export function typedDraft(key: string): Ref<string> {
  const text = ref(localStorage.getItem(key) ?? '');
  watch(text, (now) => (now && now.length <= LONGEST ? localStorage.setItem(key, now) : localStorage.removeItem(key)), {
    flush: 'sync',
  });
  return text;
}
