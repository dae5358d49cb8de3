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
import { useMarksView } from '../canvas/marks-view';
import SlidingMarks from '../canvas/SlidingMarks.vue';

const MOST_SHOWN = 200;

const { editor } = defineProps<{ editor: Editor }>();
const emit = defineEmits<{ open: [element: string] }>();
const view = useMarksView(editor);

const pinned = computed(() => {
  const open = editor.scene.all('pin').filter(({ resolved }) => !resolved);
  return [...groupBy(open, ({ element }) => element)];
});

const badges = computed(() => {
  if (pinned.value.length === 0) return [];
  const [{ preview }, { camera, area }] = [editor.state, view.value];
  const scene = preview && !preview.lifted ? preview.scene : editor.scene;
  const all = pinned.value.flatMap(([id, pins]) => {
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
    return containsPoint(area, at) ? { element, pins, at: toScreen(camera, at) } : [];
  });
  if (all.length <= MOST_SHOWN) return all;
  // A pan also lays out those around the view, and they must not crowd out those in it.
  const isInView = ({ at }: { at: Point }): number =>
    Number(containsPoint({ x: 0, y: 0, ...editor.state.viewport }, at));
  return all.sort((a, b) => isInView(b) - isInView(a)).slice(0, MOST_SHOWN);
});
</script>

<template>
  <SlidingMarks v-if="badges.length" :editor :view>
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
  </SlidingMarks>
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
