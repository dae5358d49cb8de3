<script setup lang="ts">
/** Chooses what a rule is about, or is measured from: kinds and elements, as chips. */
import { X } from '@lucide/vue';
import { computed } from 'vue';
import type { Kind } from '@/lib/board/records';
import type { Scene } from '@/lib/board/scene';
import { FLOOR_KINDS, isFloorKind } from '@/lib/floor/catalogue';
import { capitalised, isEverything, nameById, phraseOf, selector, type Selector } from '@/lib/rules/selector';
import { KINDS } from '@/lib/shapes/table';

/** On a larger board, select the element on the canvas: the selection is always listed. */
const ELEMENTS_LISTED = 200;

const {
  scene,
  takes,
  selection = [],
} = defineProps<{
  label: string;
  scene: Scene;
  takes: 'kinds' | 'elements and kinds' | 'one element and kinds' | 'one frame';
  /** What it reads as while nothing is chosen. */
  empty: string;
  selection?: readonly string[];
}>();
const chosen = defineModel<Selector>({ required: true });

const nameOfKind = (kind: Kind): string => capitalised(phraseOf(selector({ kinds: [kind] }), scene));
const kinds = computed(() => {
  const offered =
    takes === 'one frame' ? [] : scene.header.floor ? FLOOR_KINDS : KINDS.filter((kind) => !isFloorKind(kind));
  return offered.filter((kind) => !chosen.value.kinds.includes(kind));
});
const ids = computed(() => {
  const pool = takes === 'one frame' ? scene.all('frame') : scene.elements().filter(({ kind }) => kind !== 'arrow');
  const selected = selection.filter((id) => takes !== 'one frame' || scene.element(id)?.kind === 'frame');
  const offered =
    takes === 'kinds' ? [] : new Set([...selected, ...pool.slice(0, ELEMENTS_LISTED).map(({ id }) => id)]);
  return [...offered].filter((id) => !chosen.value.ids.includes(id)).slice(0, ELEMENTS_LISTED);
});

const chips = computed(() => {
  const { kinds, ids, label } = chosen.value;
  return [
    ...kinds.map((kind) => ({ text: nameOfKind(kind), without: { kinds: kinds.filter((each) => each !== kind) } })),
    ...ids.map((id) => ({ text: nameById(id, scene), without: { ids: ids.filter((each) => each !== id) } })),
    ...(label ? [{ text: phraseOf(selector({ label }), scene), without: { label: null } }] : []),
  ];
});

function add({ target }: Event): void {
  const menu = target as HTMLSelectElement;
  const [type, value] = menu.value.split(' ') as [string, string];
  const { kinds, ids } = chosen.value;
  const more =
    type === 'kind'
      ? { kinds: [...kinds, value as Kind] }
      : { ids: takes === 'elements and kinds' ? [...ids, value] : [value] };
  chosen.value = { ...chosen.value, ...more };
  menu.value = '';
}
</script>

<template>
  <div class="field" role="group" :aria-label="label">
    <span>{{ label }}</span>
    <div class="chips">
      <button
        v-for="{ text, without } in chips"
        :key="text"
        class="button chip"
        :aria-label="`Remove ${text}`"
        @click="chosen = { ...chosen, ...without }"
      >
        <span class="one-line">{{ text }}</span> <X aria-hidden="true" />
      </button>
      <select :aria-label="`${label}: add`" @change="add">
        <option value="">{{ isEverything(chosen) ? empty : 'Add…' }}</option>
        <optgroup v-if="kinds.length" label="Every one of a kind">
          <option v-for="kind in kinds" :key="kind" :value="`kind ${kind}`">{{ nameOfKind(kind) }}</option>
        </optgroup>
        <optgroup v-if="ids.length" label="One element">
          <option v-for="id in ids" :key="id" :value="`element ${id}`">{{ nameById(id, scene) }}</option>
        </optgroup>
      </select>
    </div>
  </div>
</template>
