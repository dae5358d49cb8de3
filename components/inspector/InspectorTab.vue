<script setup lang="ts">
import {
  AlignCenterHorizontal,
  AlignCenterVertical,
  AlignEndHorizontal,
  AlignEndVertical,
  AlignHorizontalSpaceAround,
  AlignStartHorizontal,
  AlignStartVertical,
  AlignVerticalSpaceAround,
  ArrowDown,
  ArrowUp,
  RotateCw,
} from '@lucide/vue';
import { computed, useTemplateRef, watchPostEffect, type Component } from 'vue';
import { plural } from '@/lib/board/naming';
import type { Kind } from '@/lib/board/records';
import { chromeOf } from '@/lib/editor/pointer-input';
import { webOriginOf } from '@/lib/platform/origin';
import { PAPERS } from '@/lib/render/colours';
import { SHAPES, shapeOf } from '@/lib/shapes/table';
import { useBoardStore } from '@/stores/board';
import { useViewStore } from '@/stores/view';
import CommandButton from '../shell/CommandButton.vue';
import FeaturePlace from '../shell/FeaturePlace.vue';
import { runCommand } from '../shell/registry';
import ColourRow from './ColourRow.vue';
import PinList from './PinList.vue';
import PlacementFields from './PlacementFields.vue';
import StyleControls from './StyleControls.vue';

const ARRANGE: Record<string, [id: string, icon?: Component][]> = {
  Layer: [
    ['back'],
    ['backward', ArrowDown],
    ['forward', ArrowUp],
    ['front'],
    ['group'],
    ['ungroup'],
    ['turn', RotateCw],
  ],
  Arrange: [
    ['align-left', AlignStartVertical],
    ['align-center', AlignCenterVertical],
    ['align-right', AlignEndVertical],
    ['align-top', AlignStartHorizontal],
    ['align-middle', AlignCenterHorizontal],
    ['align-bottom', AlignEndHorizontal],
    ['distribute-x', AlignHorizontalSpaceAround],
    ['distribute-y', AlignVerticalSpaceAround],
  ],
};
const PINS_LISTED = 100;
/** Past this the number tells little, and finding it would sort the board after each edit. */
const LAYERS_COUNTED = 1_000;

const [board, view] = [useBoardStore(), useViewStore()];
const root = useTemplateRef('root');
const elements = computed(() => chromeOf(board.editor).elements);
const lone = computed(() => (elements.value.length === 1 ? elements.value[0] : undefined));
const locked = computed(() => elements.value.length > 0 && elements.value.every((element) => element.locked));
const layer = computed(() => {
  if (!lone.value || board.scene.count('element') > LAYERS_COUNTED) return '';
  const stack = board.scene.elements();
  return `Layer ${stack.findIndex(({ id }) => id === lone.value!.id) + 1} of ${stack.length}`;
});
const nextKind = computed((): Kind => {
  const { tool } = board.editor.state;
  return tool === 'pen' || tool === 'highlighter' ? 'freedraw' : tool in SHAPES ? (tool as Kind) : 'rectangle';
});
const pins = computed(() =>
  lone.value
    ? board.scene.pinsOf(lone.value.id)
    : elements.value.length
      ? []
      : board.scene.all('pin').slice(-PINS_LISTED),
);

watchPostEffect(() => {
  if (!view.wantedStyle || !root.value) return;
  // Free text has only its own colour.
  const row = root.value.querySelector(`[aria-label="${view.wantedStyle}"]`) ?? root.value.querySelector('.property');
  (row?.querySelector<HTMLElement>('[aria-pressed=true]') ?? row?.querySelector('button'))?.focus();
  view.wantedStyle = null;
});
</script>

<template>
  <div ref="root" class="inspector stack">
    <div v-if="elements.length" class="row">
      <h2 class="grow">{{ lone ? shapeOf(lone).name : plural(elements.length, 'element') }}</h2>
      <span v-if="layer" class="muted small">{{ layer }}</span>
      <button v-if="locked" class="button" @click="runCommand('lock')">Unlock to edit</button>
      <CommandButton v-else-if="lone?.kind === 'arrow'" id="reverse" />
    </div>
    <FeaturePlace name="inspector" />
    <template v-if="elements.length === 0">
      <ColourRow
        label="Paper"
        :colours="{ 'Follow the theme': null, ...PAPERS }"
        :value="board.header.paper"
        @choose="board.editHeader('Change the paper', { paper: $event })"
      />
      <h2>Next {{ SHAPES[nextKind].name.toLowerCase() }}</h2>
    </template>
    <template v-if="!locked">
      <StyleControls :editor="board.editor" :kind="nextKind" />
      <div
        v-for="(buttons, label) in elements.length ? ARRANGE : {}"
        :key="label"
        class="property arrange"
        role="group"
        :aria-label="label"
      >
        <span>{{ label }}</span>
        <CommandButton v-for="[id, icon] in buttons" :id :key="id" :icon />
      </div>
      <FeaturePlace name="arrange" />
      <PlacementFields v-if="lone" :key="lone.id" :element="lone" />
    </template>
    <a
      v-if="lone?.link && webOriginOf(lone.link)"
      class="one-line"
      :href="lone.link"
      target="_blank"
      rel="noreferrer"
      >{{ lone.link }}</a
    >
    <template v-if="pins.length">
      <h2>Pins</h2>
      <PinList :pins :located="!lone" />
    </template>
  </div>
</template>

<style>
.inspector .arrange {
  gap: 0;
  margin-block: -3px;
  & .icon-button {
    flex: 0 1 30px;
  }
}
</style>
