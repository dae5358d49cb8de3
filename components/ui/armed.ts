import { onScopeDispose, ref, type Ref } from 'vue';

/** Longer than it takes to stop a click or a key press that is already on its way. */
const ARMING_MS = 500;

// A window that has just opened may be under a pointer that was busy elsewhere.
let lastInput = performance.now();
for (const type of ['pointerdown', 'pointerup', 'keydown']) {
  window.addEventListener(type, () => (lastInput = performance.now()), { capture: true });
}

/**
 * For a button that an agent's call puts on screen. If the person was clicking or typing just then, it stays
 * disabled for a moment, so that input meant for something else cannot press it.
 */
export function useArmed(): Ref<boolean> {
  const armed = ref(performance.now() - lastInput > ARMING_MS);
  const timer = armed.value ? undefined : setTimeout(() => (armed.value = true), ARMING_MS);
  onScopeDispose(() => clearTimeout(timer));
  return armed;
}
