<script setup lang="ts">
import { clamp, computedAsync, useObjectUrl } from '@vueuse/core';
import { ref, useTemplateRef } from 'vue';
import { db } from '@/lib/db/database';
import { boxAround, type Box } from '@/lib/geometry/box';
import type { Point } from '@/lib/geometry/point';
import { blackOut } from '@/lib/notes/black-out';
import { useViewStore } from '@/stores/view';
import { ARROW_KEYS } from '../ui/keys';
import ModalDialog from '../ui/ModalDialog.vue';

/** Boxes are shares of the picture's width and height. */
const STEP = 0.02;
const FIRST_BOX: Box = { x: 0.3, y: 0.4, width: 0.4, height: 0.2 };

const { file } = defineProps<{ file: string }>();
const emit = defineEmits<{ close: [] }>();
const view = useViewStore();
const url = useObjectUrl(computedAsync(() => db.files.get(file).then((row) => row?.raster ?? row?.original)));
const picture = useTemplateRef('picture');
const boxes = ref<Box[]>([]);
const busy = ref(false);
let from: Point | null = null;

function shareAt({ clientX, clientY }: PointerEvent): Point {
  const { x, y, width, height } = picture.value!.getBoundingClientRect();
  return [clamp((clientX - x) / width, 0, 1), clamp((clientY - y) / height, 0, 1)];
}

function press(event: PointerEvent): void {
  picture.value!.setPointerCapture(event.pointerId);
  boxes.value.push(boxAround([(from = shareAt(event))]));
}

function move(event: PointerEvent): void {
  if (from) boxes.value[boxes.value.length - 1] = boxAround([from, shareAt(event)]);
}

function release(): void {
  from = null;
  boxes.value = boxes.value.filter(({ width, height }) => width > 0 && height > 0);
}

function onKey(event: KeyboardEvent): void {
  const [box, arrow] = [boxes.value.at(-1), ARROW_KEYS[event.key]];
  if (event.key === 'Enter') boxes.value.push({ ...FIRST_BOX });
  if (!box || !arrow) return;
  event.preventDefault();
  for (const [axis, side, direction] of [
    ['x', 'width', arrow[0]],
    ['y', 'height', arrow[1]],
  ] as const) {
    if (event.shiftKey) box[side] = clamp(box[side] + STEP * direction, STEP, 1 - box[axis]);
    else box[axis] = clamp(box[axis] + STEP * direction, 0, 1 - box[side]);
  }
}

async function apply(): Promise<void> {
  busy.value = true;
  await blackOut(file, boxes.value).then(() => emit('close'), view.complain);
  busy.value = false;
}

const percent = (share: number): string => `${100 * share}%`;
</script>

<template>
  <ModalDialog title="Black out" wide @close="emit('close')">
    <p>
      Drag over what must go. It is erased from the stored picture, in copies of this clip too, and cannot be undone.
    </p>
    <div
      ref="picture"
      class="black-out"
      role="application"
      aria-label="Picture to black out"
      aria-describedby="black-out-keys"
      tabindex="0"
      @pointerdown.left="press"
      @pointermove="move"
      @lostpointercapture="release"
      @keydown="onKey"
    >
      <img v-if="url" :src="url" alt="" draggable="false" />
      <span
        v-for="({ x, y, width, height }, i) in boxes"
        :key="i"
        :style="{ left: percent(x), top: percent(y), width: percent(width), height: percent(height) }"
      />
    </div>
    <p id="black-out-keys" class="muted small">
      By keyboard: Enter adds a box, the arrow keys move it, and with Shift they resize it.
    </p>
    <template #actions>
      <button class="button" :disabled="boxes.length === 0" @click="boxes.pop()">Remove last box</button>
      <button class="button primary" :disabled="boxes.length === 0 || busy" @click="apply">Black out for good</button>
    </template>
  </ModalDialog>
</template>

<style>
.black-out {
  position: relative;
  align-self: center;
  box-shadow: 0 0 0 1px var(--line-strong);
  cursor: crosshair;
  touch-action: none;
  user-select: none;
  & img {
    display: block;
    max-width: 100%;
    max-height: 60vh;
  }
  & span {
    position: absolute;
    outline: 1px solid #fff;
    background: #000;
  }
}
</style>
