<script setup lang="ts">
/** A button over the source line of each clip in view, so that one click opens its page. */
import { computed } from 'vue';
import { byStacking, type Element } from '@/lib/board/records';
import { boxToScreen } from '@/lib/editor/camera';
import { centreOf, containsPoint } from '@/lib/geometry/box';
import { turned } from '@/lib/geometry/placement';
import { sourceLine } from '@/lib/shapes/clip';
import { shapeOf } from '@/lib/shapes/table';
import { useBoardStore } from '@/stores/board';
import { useMarksView } from '../canvas/marks-view';
import SlidingMarks from '../canvas/SlidingMarks.vue';
import { openSource } from './open-source';

const SMALLEST_ZOOM = 0.4;
const MOST_SHOWN = 60;

const { editor } = useBoardStore();
const { state } = editor;
const view = useMarksView(editor);

const links = computed(() => {
  const { scene } = editor;
  if (scene.count('clip') === 0 || state.tool !== 'select' || state.preview) return [];
  const { camera, area } = view.value;
  if (camera.zoom < SMALLEST_ZOOM) return [];
  const clips = scene.search(area).filter((element) => element.kind === 'clip');
  return clips.slice(0, MOST_SHOWN).flatMap((clip) => {
    const line = sourceLine(clip, scene.typesetter);
    if (!line) return [];
    const [x, y] = turned(clip.geometry, [centreOf(line.box)])[0]!;
    const covers = (other: Element): boolean =>
      other !== clip && byStacking(other, clip) > 0 && !shapeOf(other).linear && !shapeOf(other).container;
    if (!containsPoint(area, [x, y]) || scene.search({ x, y, width: 0, height: 0 }).some(covers)) return [];
    const box = boxToScreen(camera, { ...line.box, x: x - line.box.width / 2, y: y - line.box.height / 2 });
    const style = {
      translate: `${box.x}px ${box.y}px`,
      rotate: `${clip.geometry.angle}rad`,
      width: `${box.width}px`,
      height: `${box.height}px`,
    };
    return { clip, style, label: `Open source: ${clip.source!.title || line.text}` };
  });
});
</script>

<template>
  <SlidingMarks v-if="links.length" :editor :view>
    <button
      v-for="{ clip, style, label } in links"
      :key="clip.id"
      class="clip-link"
      tabindex="-1"
      :style
      :aria-label="label"
      :data-tip="label"
      @click="openSource(clip)"
    />
  </SlidingMarks>
</template>

<style>
.clip-link {
  position: absolute;
  top: 0;
  left: 0;
  border-radius: 4px;
  pointer-events: auto;
  &:hover {
    background: #2358d01f;
  }
}
</style>
