<script setup lang="ts">
/** A rule of any kind: a field for each of its params, the sentence that they make, and what it would flag. */
import { PenLine } from '@lucide/vue';
import { computed, defineAsyncComponent, ref } from 'vue';
import type { Scene } from '@/lib/board/scene';
import { SIDES, type Side } from '@/lib/rules/kinds/distances';
import { WALL_NAMES, type WallName } from '@/lib/rules/kinds/walls';
import { problemWith } from '@/lib/rules/params';
import { displayUnit } from '@/lib/rules/quantities';
import type { Zone } from '@/lib/rules/regions';
import type { RuleSpec } from '@/lib/rules/rule';
import { asAnchor, capitalised, selectorsOf } from '@/lib/rules/selector';
import { flagsOf, statementOf } from '@/lib/rules/violations';
import IconButton from '../ui/IconButton.vue';
import ColoursField from './ColoursField.vue';
import { flagsText } from './flags';
import NumberField from './NumberField.vue';
import SelectorField from './SelectorField.vue';
import { showOnCanvas } from './weighing';
import ZoneField from './ZoneField.vue';

const SentenceField = defineAsyncComponent(() => import('./SentenceField.vue'));

type AnyParams = Partial<Zone> &
  Partial<{
    distance: number;
    limit: number | null;
    ratio: number;
    side: Side;
    wall: WallName;
    bothWays: boolean;
    colours: string[];
  }>;

const { scene, fields = true } = defineProps<{
  scene: Scene;
  /** False shows only the sentence. */
  fields?: boolean;
  /** No rewording may turn it into another kind of rule. */
  keepsKind?: boolean;
  note?: string;
  /** A caution about a rule that is valid, or nothing. */
  warn?: (spec: RuleSpec) => string;
  selection?: readonly string[];
}>();
const spec = defineModel<RuleSpec>({ required: true });

const params = computed(() => spec.value.params as AnyParams);
const sides = computed(() => selectorsOf(spec.value));
const rewording = ref(false);
const unread = ref('');
const problem = computed(() => unread.value || problemWith(spec.value, scene));
const unit = computed(() => displayUnit(scene));
const step = computed(() => (scene.header.floor ? 0.5 : 10));
const links = computed(() => spec.value.kind === 'never_connect');

/** Takes only what this kind of rule has. */
function set(changes: object): void {
  const own = Object.entries(changes).filter(([name]) => name in params.value);
  spec.value = { kind: spec.value.kind, params: { ...params.value, ...Object.fromEntries(own) } } as RuleSpec;
}

/** A capacity left blank is the room's. */
const setLimit = (limit: number | null): void =>
  set({ limit: spec.value.kind === 'capacity' && Number.isNaN(limit) ? null : limit });

showOnCanvas(scene.document, () => (problem.value ? null : spec.value));
</script>

<template>
  <div class="rule-form stack tight">
    <SentenceField v-if="rewording" v-model="spec" v-model:problem="unread" :scene :keeps-kind />
    <div v-else-if="fields" class="fields scrolling stack tight">
      <slot name="kind" />
      <SelectorField
        v-if="'kinds' in params"
        :label="links ? 'From' : 'Applies to'"
        :takes="'ids' in params ? 'elements and kinds' : 'kinds'"
        empty="Everything"
        :scene
        :selection
        :model-value="sides.subject"
        @update:model-value="set"
      />
      <label v-if="params.side" class="field">
        <span>Side</span>
        <select :value="params.side" @change="set({ side: ($event.target as HTMLSelectElement).value })">
          <option v-for="({ words }, side) in SIDES" :key="side" :value="side">{{ capitalised(words) }}</option>
        </select>
      </label>
      <label v-if="params.wall" class="field">
        <span>Wall</span>
        <select :value="params.wall" @change="set({ wall: ($event.target as HTMLSelectElement).value })">
          <option v-for="wall in WALL_NAMES" :key="wall" :value="wall">{{ capitalised(wall) }}</option>
        </select>
      </label>
      <NumberField
        v-if="params.distance !== undefined"
        :label="`Distance (${unit.symbol})`"
        :scale="unit.pixels"
        :step
        :min="0"
        :model-value="params.distance"
        @update:model-value="set({ distance: $event })"
      />
      <SelectorField
        v-if="'anchorId' in params"
        :label="links ? 'To' : 'fromKinds' in params ? 'Measured from' : 'Frame'"
        :takes="'fromKinds' in params ? 'one element and kinds' : 'one frame'"
        :empty="links ? 'Anything' : 'Choose…'"
        :scene
        :selection
        :model-value="sides.anchor"
        @update:model-value="set(asAnchor($event))"
      />
      <label v-if="links" class="row">
        <input type="checkbox" :checked="params.bothWays" @change="set({ bothWays: !params.bothWays })" /> In either
        direction
      </label>
      <ZoneField v-if="params.zone" :scene :step :model-value="params as Zone" @update:model-value="set" />
      <ColoursField
        v-if="params.colours"
        :model-value="params.colours"
        @update:model-value="set({ colours: $event })"
      />
      <NumberField
        v-if="params.limit !== undefined"
        label="At most"
        :min="0"
        :model-value="params.limit"
        @update:model-value="setLimit"
      />
      <NumberField
        v-if="params.ratio !== undefined"
        label="Clear floor (%)"
        :scale="0.01"
        :min="0"
        :model-value="params.ratio"
        @update:model-value="set({ ratio: $event })"
      />
    </div>
    <div class="reading row">
      <div class="grow" role="status">
        <p v-if="problem" class="muted">{{ problem }}</p>
        <template v-else>
          <p>
            <strong>{{ statementOf(spec, scene) }}</strong>
          </p>
          <p class="muted small">{{ note }} {{ flagsText(flagsOf(spec, scene), scene) }}</p>
          <p v-if="warn?.(spec)" class="notice warning small">{{ warn(spec) }}</p>
        </template>
      </div>
      <IconButton
        :icon="PenLine"
        label="Reword"
        :aria-pressed="rewording"
        :disabled="!rewording && !!problem"
        @click="[rewording, unread] = [!rewording, '']"
      />
    </div>
    <div class="row"><slot :valid="!problem" /></div>
  </div>
</template>

<style>
.proposal-card .rule-form > .fields {
  max-height: 24vh;
}
.rule-form > .reading {
  align-items: start;
}
.rule-form .fields > .field {
  flex: none;
}
.rule-form .chips {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  & > select {
    flex: 1 1 80px;
    width: 80px;
  }
  & > .chip {
    max-width: 100%;
    padding-inline: 8px 4px;
  }
}
</style>
