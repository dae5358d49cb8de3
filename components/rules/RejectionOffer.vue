<script setup lang="ts">
/** After a rejection: the rules that would have prevented it, to confirm, adjust or dismiss. */
import {
  computed,
  defineAsyncComponent,
  onMounted,
  ref,
  shallowRef,
  useId,
  useTemplateRef,
  watch,
  watchEffect,
} from 'vue';
import { Draft } from '@/lib/board/draft';
import { describeItem, editsOf, type Item } from '@/lib/board/items';
import { shorten } from '@/lib/board/naming';
import type { Scene } from '@/lib/board/scene';
import { openRejection } from '@/lib/db/parked';
import type { ParkedRow } from '@/lib/db/rows';
import { askWorker } from '@/lib/platform/messages';
import { Trial } from '@/lib/rules/candidates/candidates';
import { newRule, type RuleSpec } from '@/lib/rules/rule';
import { statementOf } from '@/lib/rules/violations';
import { useRulePreviewStore } from '@/stores/rule-preview';
import { useViewStore } from '@/stores/view';
import { useArmed } from '../ui/armed';
import { flagsText } from './flags';
import { showOnCanvas } from './weighing';

const RuleForm = defineAsyncComponent(() => import('./RuleForm.vue'));

const ITEMS_OFFERED = 100;
const DEEDS = { add: 'an addition', move: 'a move', update: 'an edit', remove: 'a removal' } as const;

const { parked, scene, ids } = defineProps<{ parked: ParkedRow; scene: Scene; ids: string[] }>();
const rejectedIds = new Set(ids);
const all = Draft.of(scene, editsOf(parked.items));
const items = parked.items
  .filter(({ id }) => rejectedIds.has(id) && (all.element(id) ?? scene.element(id)))
  .slice(0, ITEMS_OFFERED);
const textOf = (item: Item): string => describeItem(item, scene, all);

const itemIndex = ref(0);
const item = computed(() => items[itemIndex.value]);
const trial = computed(() => item.value && new Trial(scene, item.value, parked.items));
/** Ranked once for each item, so that an edit to the board cannot swap them under the pointer. */
const candidates = shallowRef(trial.value?.candidates() ?? []);
const chosen = ref(0);
const adjusted = shallowRef<RuleSpec | null>(null);
const spec = computed(() => adjusted.value ?? candidates.value[chosen.value]?.spec ?? null);
const [armed, group, view, preview] = [useArmed(), useId(), useViewStore(), useRulePreviewStore()];

// In a narrow panel, this card and an open sheet would leave no canvas on which to judge a rule.
if (!view.wide) view.tab = null;
watch(itemIndex, () => ([candidates.value, chosen.value] = [trial.value!.candidates(), 0]));
watchEffect(() => candidates.value.length === 0 && items.length < 2 && openRejection.clear());
watchEffect((onCleanup) => {
  const shown = (preview.rejected = item.value ? { document: parked.document, item: item.value } : null);
  onCleanup(() => preview.rejected === shown && (preview.rejected = null));
});
showOnCanvas(parked.document, () => (adjusted.value ? null : spec.value));

// Decline had the focus, and has gone.
const list = useTemplateRef('list');
onMounted(() => document.activeElement === document.body && list.value?.querySelector('input')?.focus());

async function confirm(): Promise<void> {
  const { id, op } = item.value!;
  const trigger = `Declined ${DEEDS[op]} proposed by ${shorten(parked.actor.name, 40)}`;
  // The id follows from the item, so a second click or a second window adds no second rule.
  const rule = newRule(
    spec.value!,
    'rejection',
    { trigger, proposal: parked.id, item: id },
    `${parked.id}.${id}`.slice(0, 80),
  );
  await askWorker('saveRule', { document: parked.document, rule, label: 'Add a rule' });
  await openRejection.clear();
}
</script>

<template>
  <div v-if="item" class="rejection-offer stack tight" role="group" aria-label="Make it a rule?">
    <p role="alert">
      <strong>Make it a rule? </strong>
      <span v-if="items.length === 1" class="muted">You declined: {{ textOf(item) }}</span>
    </p>
    <RuleForm
      v-if="adjusted"
      v-slot="{ valid }"
      v-model="adjusted"
      :scene
      :warn="(each) => (trial!.isBlockedBy(each) ? '' : 'This would no longer block what you declined.')"
    >
      <button class="button quiet" @click="adjusted = null">Back</button>
      <span class="grow" />
      <button class="button" @click="openRejection.clear()">Just this once</button>
      <button class="button primary" :disabled="!valid" @click="confirm">Add rule</button>
    </RuleForm>
    <template v-else>
      <select v-if="items.length > 1" v-model="itemIndex" aria-label="The declined change to learn from">
        <option v-for="(each, i) in items" :key="each.id" :value="i">{{ textOf(each) }}</option>
      </select>
      <div ref="list" class="candidates scrolling" role="radiogroup" aria-label="Rules that would have blocked it">
        <label v-for="(candidate, i) in candidates" :key="i" :class="{ chosen: i === chosen }">
          <input v-model="chosen" type="radio" :name="group" :value="i" />
          <span>
            {{ statementOf(candidate.spec, scene) }}
            <span class="muted small">{{ candidate.because }} {{ flagsText(candidate.flags, scene) }}</span>
          </span>
        </label>
      </div>
      <div class="row">
        <button class="button quiet" :disabled="!spec" @click="adjusted = spec">Adjust</button>
        <span class="grow" />
        <button class="button" @click="openRejection.clear()">Just this once</button>
        <button class="button primary" :disabled="!armed || !spec" @click="confirm">Add rule</button>
      </div>
    </template>
  </div>
</template>

<style>
.rejection-offer {
  &:not(:last-child) {
    padding-bottom: 8px;
    border-bottom: 1px solid var(--line);
  }
  & .candidates {
    max-height: 22vh;
  }
  /* The tray then holds a request as well. */
  :is(&:not(:last-child), .proposal-card:not(:last-child) > &) .candidates {
    max-height: 11vh;
  }
  & .candidates > label {
    display: flex;
    gap: 8px;
    align-items: start;
    padding: 5px 6px;
    border-radius: 6px;
    cursor: pointer;
    &.chosen {
      background: var(--hover);
    }
    & input {
      flex: none;
      margin: 2px 0 0;
    }
    & .small {
      display: block;
    }
  }
}
</style>
