<script setup lang="ts">
/** A lone element's text, position, size and angle, as fields. */
import { computed } from 'vue';
import { nameOf } from '@/lib/board/naming';
import { editElement, moveElements } from '@/lib/board/operations/edit';
import type { Element } from '@/lib/board/records';
import { turnBy } from '@/lib/editor/actions';
import { stretched } from '@/lib/geometry/placement';
import { clamp, round } from '@/lib/geometry/point';
import { LIMITS } from '@/lib/limits';
import { displayUnit } from '@/lib/rules/quantities';
import { shapeOf } from '@/lib/shapes/table';
import { useBoardStore } from '@/stores/board';
import { vShownValue } from '../ui/shown-value';

const DEGREE = Math.PI / 180;
const NAMES = { x: 'X', y: 'Y', width: 'Width', height: 'Height', angle: 'Angle' } as const;

const { element } = defineProps<{ element: Element }>();
const board = useBoardStore();
const shape = computed(() => shapeOf(element));
const fields = computed(() =>
  (Object.keys(NAMES) as (keyof typeof NAMES)[]).filter((name) => {
    if (name === 'angle') return !shape.value.container && !board.header.floor;
    if (name === 'height' && element.kind === 'round_table') return false;
    return name === 'x' || name === 'y' || shape.value.resize !== 'none';
  }),
);
const scaleOf = (name: keyof typeof NAMES): number => (name === 'angle' ? DEGREE : displayUnit(board.scene).pixels);

function set(name: keyof typeof NAMES, { target }: Event): void {
  const input = target as HTMLInputElement;
  const { geometry } = element;
  const value = clamp(input.valueAsNumber * scaleOf(name), -LIMITS.coordinate / 2, LIMITS.coordinate / 2);
  if (Number.isNaN(value)) input.valueAsNumber = round(geometry[name] / scaleOf(name));
  else if (name === 'angle') turnBy(board.editor, value - geometry.angle);
  else if (name === 'x' || name === 'y') {
    board.edit(`Move ${nameOf(element)}`, (draft) =>
      moveElements(draft, [element.id], name === 'x' ? [value - geometry.x, 0] : [0, value - geometry.y]),
    );
  } else {
    const side = clamp(value, 1, LIMITS.elementSize);
    const resized = stretched(geometry, {
      ...geometry,
      [name]: side,
      ...(element.kind === 'round_table' && { height: side }),
    });
    board.edit(`Resize ${nameOf(element)}`, (draft) =>
      editElement(draft, element, { geometry: resized, ...(element.kind === 'text' && { wraps: true }) }),
    );
  }
}

const relabel = ({ target }: Event): unknown =>
  board.edit(`Edit ${nameOf(element)}`, (draft) =>
    editElement(draft, element, { text: (target as HTMLTextAreaElement).value }),
  );
</script>

<template>
  <label v-if="shape.textArea" class="field">
    <span>Label</span>
    <textarea v-shown-value="element.text" rows="1" dir="auto" :maxlength="LIMITS.textLength" @change="relabel" />
  </label>
  <div v-if="element.kind !== 'arrow'" class="placement row">
    <label v-for="name in fields" :key="name" class="field grow">
      <span>{{ NAMES[name] }}{{ board.header.floor ? ` (${displayUnit(board.scene).symbol})` : '' }}</span>
      <input
        v-shown-value="round(element.geometry[name] / scaleOf(name))"
        type="number"
        step="any"
        @change="set(name, $event)"
      />
    </label>
  </div>
</template>

<style>
.placement input {
  padding-inline: 5px;
  appearance: textfield;
  &::-webkit-inner-spin-button {
    display: none;
  }
}
</style>
