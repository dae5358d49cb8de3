<script setup lang="ts">
/** Shows the pointer that keys move, says what it is on, and takes its keys while the canvas has the focus. */
import { computed, onBeforeUnmount, onMounted } from 'vue';
import type { Editor } from '@/lib/editor/editor';
import {
  clickKeyPointer,
  hideKeyPointer,
  isPressed,
  jumpKeyPointer,
  moveKeyPointer,
  togglePress,
  underKeyPointer,
} from '@/lib/editor/key-pointer';
import { add } from '@/lib/geometry/point';
import { ARROW_KEYS } from '../ui/keys';

/** In screen pixels. One step is further than a click reaches, so it makes a new point of a line. */
const STEP = { plain: 12, shift: 60, alt: 1 };

const { editor, surface } = defineProps<{ editor: Editor; surface: HTMLElement }>();
const { state } = editor;
const lifetime = new AbortController();
const { signal } = lifetime;
/** Two of them make a diagonal. */
const heldArrows = new Set<string>();

const pressed = computed(() => isPressed(editor));
const under = computed(() => state.keyPointer && underKeyPointer(editor));
const hints = computed((): Record<string, string> => {
  if (pressed.value) return { Arrows: 'drag', Tab: 'jump', Space: 'let go' };
  if (state.busy) return { Arrows: 'move', Enter: 'add a point, twice to end' };
  return { Arrows: 'move', Tab: 'jump', Space: 'hold', Enter: 'click' };
});

function onKey(event: KeyboardEvent): void {
  const { key, shiftKey: shift, altKey: alt } = event;
  const mod = event.ctrlKey || event.metaKey;
  if (key in ARROW_KEYS && !mod) {
    const [dx, dy] = [...heldArrows.add(key)].map((name) => ARROW_KEYS[name]!).reduce(add);
    const step = STEP[alt ? 'alt' : shift ? 'shift' : 'plain'];
    moveKeyPointer(editor, [dx * step, dy * step]);
  } else if (key === 'Tab' && !mod && !alt) jumpKeyPointer(editor, shift ? -1 : 1);
  else if (key === ' ' || key === 'Enter') {
    if (!event.repeat) (key === ' ' ? togglePress : clickKeyPointer)(editor, { shift, alt, mod });
  } else return;
  event.preventDefault();
  event.stopPropagation();
}

surface.addEventListener('keydown', onKey, { signal });
// A Mac sends no key-up for other keys while Cmd is down.
surface.addEventListener('keyup', ({ key }) => (key === 'Meta' ? heldArrows.clear() : heldArrows.delete(key)), {
  signal,
});
surface.addEventListener('blur', () => heldArrows.clear(), { signal });
// A mouse that is only jogged must not steer the gesture. One that is pressed takes over.
surface.addEventListener('pointermove', (event) => state.busy && event.stopImmediatePropagation(), {
  signal,
  capture: true,
});
surface.addEventListener('pointerdown', () => hideKeyPointer(editor), { signal, capture: true });
onMounted(() => surface.focus({ preventScroll: true }));
onBeforeUnmount(() => lifetime.abort());
</script>

<template>
  <template v-if="state.keyPointer && !state.editing">
    <svg
      class="key-pointer"
      :class="{ pressed }"
      :style="{ translate: state.keyPointer.at.map((each) => `${each}px`).join(' ') }"
      viewBox="-14 -14 28 28"
      aria-hidden="true"
    >
      <path class="halo" d="M-12 0H-6M6 0H12M0-12V-6M0 6V12" />
      <path d="M-12 0H-6M6 0H12M0-12V-6M0 6V12" />
      <circle r="3" />
    </svg>
    <p class="key-pointer-hint floating small" role="status" aria-atomic="false">
      <span class="heading row">
        <strong class="one-line grow">{{ under || 'Keyboard pointer' }}</strong>
        <span><kbd>Esc</kbd> {{ state.busy ? 'cancel' : 'leave' }}</span>
      </span>
      <span v-for="(effect, key) in hints" :key="key + effect"
        ><kbd>{{ key }}</kbd> {{ effect }}</span
      >
    </p>
  </template>
</template>

<style>
.key-pointer {
  position: absolute;
  top: -14px;
  left: -14px;
  width: 28px;
  height: 28px;
  fill: none;
  stroke: var(--mark);
  stroke-width: 2;
  stroke-linecap: round;
  pointer-events: none;
  & .halo {
    stroke: var(--paper);
    stroke-width: 5;
  }
  &.pressed circle {
    fill: var(--mark);
  }
}
.key-pointer-hint.floating {
  position: absolute;
  inset: 6px 6px auto;
  z-index: 1;
  display: flex;
  flex-wrap: wrap;
  gap: 0 6px;
  max-width: 400px;
  margin-inline: auto;
  padding: 2px 8px 4px;
  color: var(--muted);
  font-size: 11px;
  white-space: nowrap;
  pointer-events: none;
  & .heading {
    width: 100%;
  }
  & strong {
    color: var(--text);
  }
  & kbd {
    padding: 0 2px;
    color: var(--text);
  }
}
</style>
