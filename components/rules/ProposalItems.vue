<script setup lang="ts">
import { Check, ChevronDown, ChevronRight, X } from '@lucide/vue';
import { computed, onBeforeUnmount, ref, useTemplateRef } from 'vue';
import { Draft } from '@/lib/board/draft';
import { describeItem, editsOf, isStale, withItems, type Item } from '@/lib/board/items';
import { plural } from '@/lib/board/naming';
import { Refused } from '@/lib/board/refusal';
import type { Scene } from '@/lib/board/scene';
import type { ParkedRow } from '@/lib/db/rows';
import { seatsOf } from '@/lib/floor/catalogue';
import { askWorker } from '@/lib/platform/messages';
import { guard } from '@/lib/rules/guard';
import { useRulePreviewStore } from '@/stores/rule-preview';
import { useArmed } from '../ui/armed';
import IconButton from '../ui/IconButton.vue';

const PAGE = 50;
const OUTCOMES = { accepted: 'Approved', rejected: 'Declined', stale: 'Out of date' } as const;

const { parked, scene, expanded } = defineProps<{ parked: ParkedRow; scene: Scene; expanded: boolean }>();
const preview = useRulePreviewStore();
const armed = useArmed();
const toggle = useTemplateRef('toggle');
const open = ref(expanded && parked.items.length > 1);
const listed = ref(PAGE);

const pending = computed(() => parked.items.filter(({ status }) => status === 'pending'));
const after = computed(() => withItems(scene, pending.value, pending.value));
const described = computed(() => Draft.of(scene, editsOf(parked.items)));
const textOf = (item: Item): string => describeItem(item, scene, described.value);

const tally = computed(() => {
  const seats = pending.value.reduce(
    (sum, { id }) => sum + seatsOf(after.value.element(id)) - seatsOf(scene.element(id)),
    0,
  );
  const count = plural(pending.value.length, 'change');
  return seats ? `${count}, ${seats > 0 ? '+' : '−'}${plural(Math.abs(seats), 'seat')}` : count;
});

/** Told before the click: the board may have changed since the proposal was checked. */
const warning = computed(() => {
  const stale = pending.value.filter((item) => isStale(scene, item)).length;
  const overtaken = stale ? `The board has changed under ${plural(stale, 'item')}, which will be left out.` : '';
  return guard(scene, after.value.edits())?.message ?? overtaken;
});

async function answer(accept: boolean, item?: Item): Promise<void> {
  // The item's buttons are about to go, and would take the focus with them.
  if (item) toggle.value?.focus();
  preview.pointedAt = null;
  const refusal = await askWorker('settle', { id: parked.id, accept, items: item && [item.id] });
  if (refusal) throw new Refused(refusal.reason, refusal.message, refusal.next_step);
}

onBeforeUnmount(() => (preview.pointedAt = null));
</script>

<template>
  <div class="stack tight" role="group" :aria-label="`${parked.actor.name} proposes`">
    <p role="alert">
      <span class="tag agent">Agent</span> {{ parked.actor.name }} proposes: <strong>{{ parked.label }}</strong>
    </p>
    <ul
      v-if="open"
      class="proposal-items scrolling"
      @pointerleave="preview.pointedAt = null"
      @focusout="preview.pointedAt = null"
    >
      <li
        v-for="item in parked.items.slice(0, listed)"
        :key="item.id"
        class="row"
        @pointerenter="preview.pointedAt = item.id"
        @focusin="preview.pointedAt = item.id"
      >
        <span class="grow" :class="{ muted: item.status !== 'pending' }">{{ textOf(item) }}</span>
        <template v-if="item.status === 'pending'">
          <IconButton :icon="X" :label="`Decline: ${textOf(item)}`" tip="Decline this" @click="answer(false, item)" />
          <IconButton
            :icon="Check"
            :label="`Approve: ${textOf(item)}`"
            tip="Approve this"
            @click="answer(true, item)"
          />
        </template>
        <span v-else class="muted small outcome">{{ OUTCOMES[item.status] }}</span>
      </li>
      <li v-if="parked.items.length > listed">
        <button class="button quiet" @click="listed += PAGE">Show more</button>
      </li>
    </ul>
    <p v-if="warning" class="notice warning small">{{ warning }}</p>
    <div class="row">
      <p v-if="parked.items.length === 1" class="grow muted small">{{ textOf(parked.items[0]!) }}</p>
      <button v-else ref="toggle" class="tally row grow small" :aria-expanded="open" @click="open = !open">
        <component :is="open ? ChevronDown : ChevronRight" aria-hidden="true" /> {{ tally }}
      </button>
      <button class="button" @click="answer(false)">Decline</button>
      <button class="button primary" :disabled="!armed" @click="answer(true)">Approve</button>
    </div>
  </div>
</template>

<style>
.proposal-items {
  max-height: 20vh;
  list-style: none;
  & > li {
    gap: 2px;
    min-height: 30px;
  }
  & .outcome {
    flex: none;
  }
}
.proposal-card .tally {
  gap: 2px;
  min-height: 30px;
  text-align: start;
}
</style>
