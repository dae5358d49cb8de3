<script setup lang="ts">
import { computed } from 'vue';
import { nameOf, plural } from '@/lib/board/naming';
import { toScreen } from '@/lib/editor/camera';
import type { Editor } from '@/lib/editor/editor';
import { centreOf, containsPoint, rightOf } from '@/lib/geometry/box';
import { add, type Point } from '@/lib/geometry/point';
import { firstHit, pointAlong } from '@/lib/geometry/polyline';
import { groupBy } from '@/lib/layout/collections';
import { PIN_COLOURS } from '@/lib/render/pin-key';
import { shapeOf } from '@/lib/shapes/table';

const MOST_SHOWN = 200;

const { editor } = defineProps<{ editor: Editor }>();
const emit = defineEmits<{ open: [element: string] }>();

const pinned = computed(() => {
  const open = editor.scene.all('pin').filter(({ resolved }) => !resolved);
  return [...groupBy(open, ({ element }) => element)];
});

const badges = computed(() => {
  if (pinned.value.length === 0) return [];
  const { preview, camera } = editor.state;
  const scene = preview && !preview.lifted ? preview.scene : editor.scene;
  return pinned.value
    .flatMap(([id, pins]) => {
      const element = scene.element(id);
      if (!element) return [];
      const box = scene.boxOf(element);
      const topRight: Point = [rightOf(box) - Math.min(18, box.width / 4), box.y];
      const outline = scene.outlineOf(element);
      // On the edge itself: the corner of the box is far from a diamond or an ellipse.
      const corner = shapeOf(element).linear
        ? pointAlong(outline, 0.7)
        : (firstHit(outline, centreOf(box), topRight) ?? topRight);
      const at = preview?.lifted?.ids.has(id) ? add(corner, preview.lifted.offset) : corner;
      return containsPoint(editor.visible, at) ? { element, pins, at: toScreen(camera, at) } : [];
    })
    .slice(0, MOST_SHOWN);
});
</script>

<template>
  <button
    v-for="{ element, pins, at } in badges"
    :key="element.id"
    class="pin-badge"
    :style="{ translate: `${at[0]}px ${at[1]}px`, background: PIN_COLOURS[pins.at(-1)!.actor.kind] }"
    :aria-label="`${plural(pins.length, 'pin')} on ${nameOf(element)}`"
    :data-tip="pins[0]!.note.slice(0, 200)"
    @click="emit('open', element.id)"
  >
    {{ pins.length }}
  </button>
</template>

<style>
.pin-badge {
  position: absolute;
  top: -16px;
  left: -10px;
  min-width: 21px;
  height: 21px;
  border: 1.5px solid var(--paper);
  border-radius: 11px 11px 11px 3px;
  color: #fff;
  font-size: 11px;
  font-weight: 600;
  line-height: 1;
  pointer-events: auto;
}
</style>
