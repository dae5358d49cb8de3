<script setup lang="ts">
/** Zones, haloes, violations and ghosts, on a canvas over the board's. It paints only when one of them changes. */
import { computed, onBeforeUnmount, onMounted, useTemplateRef, watch, watchEffect } from 'vue';
import { plural } from '@/lib/board/naming';
import type { ParkedRow } from '@/lib/db/rows';
import { revealing } from '@/lib/editor/camera';
import { union } from '@/lib/geometry/box';
import { CanvasSurface } from '@/lib/render/canvas-surface';
import { isDark, paperOf } from '@/lib/render/colours';
import { Ghosts } from '@/lib/rules/marks/ghosts';
import { paintMarkings, paintViolations } from '@/lib/rules/marks/rule-marks';
import { MARK_COLOURS, type MarkBrush } from '@/lib/rules/marks/strokes';
import type { Marking, RuleSpec } from '@/lib/rules/rule';
import { kindOf } from '@/lib/rules/table';
import { enabledRules, flagsOf, marginOf } from '@/lib/rules/violations';
import { useBoardStore } from '@/stores/board';
import { useRulePreviewStore } from '@/stores/rule-preview';
import { useThemeStore } from '@/stores/theme';
import { useViewStore } from '@/stores/view';
import { useViolationsStore } from '@/stores/violations';

const { parked } = defineProps<{ parked: ParkedRow[] }>();
const [{ editor, id }, theme, view] = [useBoardStore(), useThemeStore(), useViewStore()];
const [violations, preview] = [useViolationsStore(), useRulePreviewStore()];
const { state } = editor;
const canvas = useTemplateRef('canvas');
const paper = computed(() => paperOf(editor.scene.header, theme.dark));

const proposed = computed(() =>
  parked.flatMap(({ kind, status, items }) =>
    kind === 'rule' || status !== 'pending'
      ? []
      : new Ghosts(
          editor.scene,
          items.filter((item) => item.status === 'pending'),
        ),
  ),
);
const rejected = computed(() =>
  preview.rejected?.document === id ? new Ghosts(editor.scene, [preview.rejected.item]) : null,
);
const weighed = computed(() => (preview.weighed?.document === id ? preview.weighed.spec : null));
const wouldFlag = computed(() => (weighed.value ? flagsOf(weighed.value, editor.scene) : []));

/** Why the selection is marked, or else how much is. */
const caption = computed(() => {
  const { scene, violations: all } = violations.shown;
  const own = all.filter(({ elements }) => elements.some((element) => state.selection.has(element)));
  if (!own[0]) return all.length && !scene.header.floor ? plural(all.length, 'violation') : '';
  return marginOf(own[0], scene) + (own.length > 1 ? ` And ${own.length - 1} more.` : '');
});

function paint(): void {
  frame = 0;
  const { camera, viewport, selection } = state;
  const { scene, violations: marked } = violations.shown;
  const markingsOf = (spec: RuleSpec): Marking[] =>
    kindOf(spec).markings?.(spec.params, scene, scene.elementsOf(selection)) ?? [];
  const markings = enabledRules(scene).flatMap(markingsOf);
  // A canvas of no size costs a pan nothing.
  const density = markings.length || marked.length || parked.length || weighed.value ? devicePixelRatio : 0;
  const [width, height] = [Math.round(viewport.width * density), Math.round(viewport.height * density)];
  if (canvas.value!.width !== width || canvas.value!.height !== height) Object.assign(canvas.value!, { width, height });
  if (!density) return;
  const context = canvas.value!.getContext('2d')!;
  const scale = camera.zoom * devicePixelRatio;
  const colours = MARK_COLOURS[isDark(paper.value) ? 'dark' : 'light'];
  const newBrush = (): MarkBrush => {
    const surface = new CanvasSurface(context, scale, () => null);
    return { surface, scene, scale, colours, paper: paper.value, pixel: 1 / camera.zoom, area: editor.visible };
  };
  context.reset();
  context.setTransform(scale, 0, 0, scale, -camera.x * scale, -camera.y * scale);

  context.save();
  const { floor } = scene.header;
  if (floor) {
    context.rect(0, 0, floor.width, floor.height);
    context.clip();
  }
  const clipped = newBrush();
  paintMarkings(clipped, markings);
  if (weighed.value) paintMarkings(clipped, markingsOf(weighed.value), colours.agent);
  context.restore();

  const brush = newBrush();
  paintViolations(brush, marked, colours.danger);
  paintViolations(brush, wouldFlag.value, colours.warning);
  rejected.value?.paint(brush, colours.danger);
  for (const ghosts of proposed.value) ghosts.paint(brush, colours.agent, preview.pointedAt);
}

let frame = 0;
const request = (): void => void (frame ||= requestAnimationFrame(paint));
watch(() => [state.version, state.camera, state.viewport, state.preview, state.selection, preview.pointedAt], request, {
  flush: 'sync',
});
watch([paper, proposed, rejected, weighed], request);
onMounted(request);
watchEffect(() => (state.proposed = union(proposed.value.flatMap((ghosts) => ghosts.bounds() ?? []))));
onBeforeUnmount(() => {
  cancelAnimationFrame(frame);
  state.proposed = null;
});

// The card that comes with a proposal takes its room from the canvas, so a new size counts as its arrival too.
watch(
  [() => parked.map((row) => row.id).join(), () => preview.rejected, () => state.viewport, () => preview.pointedAt],
  () => {
    const ghosts = rejected.value ?? proposed.value[0];
    const box = (preview.pointedAt && proposed.value[0]?.bounds(preview.pointedAt)) || ghosts?.bounds();
    if (box && !editor.gesture && !state.editing) state.camera = revealing(state.camera, box, state.viewport);
  },
  { immediate: true },
);
</script>

<template>
  <canvas ref="canvas" class="rule-marks" aria-hidden="true" />
  <button v-if="caption" class="violation-caption floating small" :inert="state.busy" @click="view.tab = 'rules'">
    {{ caption }}
  </button>
</template>

<style>
.rule-marks {
  position: absolute;
  width: 100%;
  height: 100%;
}
.violation-caption {
  position: absolute;
  top: 40px;
  left: 6px;
  max-width: min(420px, 100% - 12px);
  padding: 4px 8px;
  color: var(--danger);
  text-align: start;
  box-shadow: none;
}
</style>
