<script setup lang="ts">
/** The part of a board that a parked Change touches, with its ghosts, for a window that has no canvas. */
import { useElementSize } from '@vueuse/core';
import { onScopeDispose, shallowRef, triggerRef, useTemplateRef, watchPostEffect } from 'vue';
import { db } from '@/lib/db/database';
import type { ParkedRow } from '@/lib/db/rows';
import { boxAt, centreOf, grow } from '@/lib/geometry/box';
import { bitmapOf } from '@/lib/platform/images';
import { CanvasSurface } from '@/lib/render/canvas-surface';
import { isDark, paperOf } from '@/lib/render/colours';
import { paintBackdrop, paintElements } from '@/lib/render/painter';
import { Ghosts } from '@/lib/rules/marks/ghosts';
import { MARK_COLOURS } from '@/lib/rules/marks/strokes';
import { useRulePreviewStore } from '@/stores/rule-preview';
import { useThemeStore } from '@/stores/theme';
import { PictureCache } from '../canvas/picture-cache';
import { useStoredScene } from '../rules/stored-scene';

/** On the board, so that some neighbours show. */
const MARGIN = 32;

const { parked } = defineProps<{ parked: ParkedRow }>();
const [theme, preview, stored] = [useThemeStore(), useRulePreviewStore(), useStoredScene(parked.document)];
const canvas = useTemplateRef('canvas');
const { width, height } = useElementSize(canvas);
const loadFile = async (id: string): ReturnType<typeof bitmapOf> => bitmapOf(await db.files.get(id));
const pictures = shallowRef<PictureCache>(new PictureCache({ loadFile }, () => triggerRef(pictures)));
onScopeDispose(() => pictures.value.clear());

watchPostEffect(() => {
  const scene = stored.value;
  if (!scene || !canvas.value || !width.value) return;
  const ghosts = new Ghosts(
    scene,
    parked.items.filter(({ status }) => status === 'pending'),
  );
  const box = grow(ghosts.bounds() ?? scene.extent() ?? { x: 0, y: 0, width: 0, height: 0 }, MARGIN);
  const zoom = Math.min(1, width.value / box.width, height.value / box.height);
  const area = boxAt(centreOf(box), { width: width.value / zoom, height: height.value / zoom });
  const scale = zoom * devicePixelRatio;
  const paper = paperOf(scene.header, theme.dark);
  const colours = MARK_COLOURS[isDark(paper) ? 'dark' : 'light'];
  Object.assign(canvas.value, { width: area.width * scale, height: area.height * scale }).style.background = paper;
  const context = canvas.value.getContext('2d')!;
  context.setTransform(scale, 0, 0, scale, -area.x * scale, -area.y * scale);
  const brush = {
    surface: new CanvasSurface(context, scale, pictures.value.get),
    scene,
    scale,
    colours,
    paper,
    area,
    pixel: 1 / zoom,
  };
  paintBackdrop(brush, area);
  paintElements(brush, scene.search(area));
  ghosts.paint(brush, colours.agent, preview.pointedAt);
});
</script>

<template>
  <canvas ref="canvas" class="parked-picture" role="img" aria-label="The board as it would be" />
</template>

<style>
.parked-picture {
  width: 100%;
  height: 38vh;
  margin-bottom: 6px;
  border-radius: var(--radius);
  outline: 1px solid var(--line);
}
</style>
