import { onScopeDispose, ref, type Ref } from 'vue';

/** Longer than it takes to stop a click or a key press that is already on its way. */
const ARMING_MS = 500;

/**
 * For a button that an agent's call puts on screen. It stays disabled until it has been in sight for a moment in
 * which nothing was pressed, so neither one stray click nor a run of them can land on it.
 */
export function useArmed(): Ref<boolean> {
  const armed = ref(false);
  const lifetime = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const hold = (): void => clearTimeout(timer);

  function wait(): void {
    hold();
    if (!armed.value) timer = setTimeout(() => (armed.value = true), ARMING_MS);
  }

  /** A window that was covered can come to light under a busy pointer. */
  function disarm(): void {
    armed.value = false;
    wait();
  }

  const options = { capture: true, signal: lifetime.signal };
  window.addEventListener('pointerdown', ({ button }) => button === 0 && hold(), options);
  window.addEventListener('pointerup', wait, options);
  window.addEventListener('pointercancel', wait, options);
  window.addEventListener('keydown', ({ key }) => (key === 'Enter' || key === ' ') && wait(), options);
  document.addEventListener('visibilitychange', disarm, options);
  onScopeDispose(() => {
    hold();
    lifetime.abort();
  });
  wait();
  return armed;
}
