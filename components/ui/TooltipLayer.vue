<script setup lang="ts">
/** One tooltip for every element with `data-tip`, on hover and on keyboard focus. */
import { nextTick, onBeforeUnmount, ref, useTemplateRef } from 'vue';
import { clamp } from '@/lib/geometry/point';

const DELAY_MS = 450;
const GAP = 6;

const text = ref('');
const tip = useTemplateRef('tip');
const lifetime = new AbortController();
let timer: ReturnType<typeof setTimeout> | undefined;

async function show(owner: HTMLElement): Promise<void> {
  if (!owner.isConnected) return;
  text.value = owner.dataset.tip!;
  await nextTick();
  const element = tip.value!;
  element.showPopover();
  const [box, { width, height }] = [owner.getBoundingClientRect(), element.getBoundingClientRect()];
  element.style.left = `${clamp(box.x + (box.width - width) / 2, GAP, innerWidth - width - GAP)}px`;
  element.style.top = `${box.top > innerHeight / 2 ? box.top - height - GAP : box.bottom + GAP}px`;
}

function follow({ type, target }: Event): void {
  clearTimeout(timer);
  if (text.value) tip.value?.hidePopover();
  text.value = '';
  const owner = target instanceof Element ? target.closest<HTMLElement>('[data-tip]') : null;
  if (owner && (type === 'pointerover' || (type === 'focusin' && owner.matches(':focus-visible'))))
    timer = setTimeout(show, DELAY_MS, owner);
}

for (const type of ['pointerover', 'pointerout', 'focusin', 'focusout', 'pointerdown', 'keydown']) {
  document.addEventListener(type, follow, { signal: lifetime.signal, capture: true });
}
onBeforeUnmount(() => lifetime.abort());
</script>

<template>
  <div ref="tip" class="tooltip" popover="manual" aria-hidden="true">{{ text }}</div>
</template>

<style>
.tooltip {
  inset: auto;
  width: max-content;
  max-width: min(280px, 100vw - 12px);
  margin: 0;
  padding: 3px 8px;
  border: 0;
  border-radius: 6px;
  background: var(--text);
  color: var(--surface);
  font-size: 12px;
  pointer-events: none;
}
</style>
