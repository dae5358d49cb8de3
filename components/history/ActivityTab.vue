<script setup lang="ts">
import { History, Undo2 } from '@lucide/vue';
import { ref, useTemplateRef, watch } from 'vue';
import { touchedIds } from '@/lib/board/change';
import { editsOf } from '@/lib/db/changes';
import { db } from '@/lib/db/database';
import { draftOfEarlierState } from '@/lib/db/earlier-state';
import { recentSteps } from '@/lib/db/history';
import type { StepRow } from '@/lib/db/rows';
import { useBoardStore } from '@/stores/board';
import { liveValue } from '@/stores/live-value';
import { useViewStore } from '@/stores/view';
import ActorTag from '../ui/ActorTag.vue';
import IconButton from '../ui/IconButton.vue';
import { whenOf } from '../ui/when';

const PAGE = 40;

const [board, view] = [useBoardStore(), useViewStore()];
const count = ref(PAGE);
const chosen = ref<string | null>(null);
const steps = liveValue(
  ([id, most]) => recentSteps(id, most),
  [],
  () => [board.id, count.value] as const,
);

const goBack = useTemplateRef('goBack');
// It appears below its step, which may be the last one in sight.
watch(chosen, () => goBack.value?.[0]?.scrollIntoView({ block: 'nearest' }), { flush: 'post' });

async function showTouched({ id: step, document, revision }: StepRow): Promise<void> {
  chosen.value = step;
  const change = await db.changes.get([document, revision]);
  const ids = (change ? touchedIds(editsOf(change)) : []).map((id) => {
    const record = board.scene.get(id);
    return record?.type === 'pin' ? record.element : id;
  });
  if (board.scene.elementsOf(ids).length) await board.show(ids);
  else view.say('Nothing that this step touched is on the canvas.');
}

async function goBackTo({ revision, label }: StepRow): Promise<void> {
  const { source } = board;
  await board.flush();
  source.submit(await draftOfEarlierState(source.replica, revision), `Go back to “${label}”`);
  chosen.value = null;
}
</script>

<template>
  <ol class="activity list" aria-label="Activity">
    <li v-for="(step, i) in steps" :key="step.revision" class="row">
      <ActorTag :actor="step.actor" />
      <button
        class="grow one-line"
        :class="{ muted: !step.standing }"
        :data-tip="`Show what it touched: ${step.label}`"
        @click="showTouched(step)"
      >
        {{ step.label }}
      </button>
      <time class="muted small">{{ whenOf(step.time) }}</time>
      <IconButton
        :icon="Undo2"
        :label="`Revert: ${step.label}`"
        tip="Revert this step"
        :disabled="!step.standing"
        @click="board.undo(step.revision)"
      />
      <button
        v-if="step.id === chosen && i > 0"
        ref="goBack"
        class="button go-back"
        data-tip="Puts the whole board back as it was after this step. You can undo that."
        @click="goBackTo(step).catch(view.complain)"
      >
        <History aria-hidden="true" /> Go back to here
      </button>
    </li>
  </ol>
  <button v-if="steps.length === count" class="button" @click="count += 2 * PAGE">Show earlier steps</button>
</template>

<style>
.activity {
  & > li {
    flex-wrap: wrap;
    padding: 2px 0;
  }
  & .go-back {
    width: 100%;
    margin-bottom: 6px;
    scroll-margin: 6px;
  }
  & .tag {
    width: 45px;
    text-align: center;
  }
  & .grow {
    min-height: 28px;
    text-align: start;
  }
  & time {
    flex: none;
  }
}
</style>
