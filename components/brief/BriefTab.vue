<script setup lang="ts">
import { ListChecks, Workflow } from '@lucide/vue';
import { refDebounced } from '@vueuse/core';
import { computed, onBeforeUnmount, toRef } from 'vue';
import { plural, shorten } from '@/lib/board/naming';
import { EXAMPLE_BRIEF } from '@/lib/brief/flow';
import { parseBrief } from '@/lib/brief/parse';
import { LIMITS } from '@/lib/limits';
import { useBoardStore } from '@/stores/board';
import { useBriefStore } from '@/stores/brief';
import { useReviewStore } from '@/stores/review';
import { useViewStore } from '@/stores/view';
import { commandOf, runCommand } from '../shell/registry';
import { vShownValue } from '../ui/shown-value';
import DemoList from './DemoList.vue';
import FindingList from './FindingList.vue';

const SHOWN_STEPS = 12;

const [board, brief, review, view] = [useBoardStore(), useBriefStore(), useReviewStore(), useViewStore()];
const settledText = refDebounced(toRef(brief, 'text'), 150);
const reading = computed(() => {
  if (!settledText.value.trim()) return 'Name the steps, with commas, “then”, arrows or a list.';
  const { steps } = parseBrief(settledText.value);
  if (steps.length === 0) return 'No steps yet. Part them with commas, “then” or new lines.';
  const names = steps.slice(0, SHOWN_STEPS).map(({ label }) => `\u2068${shorten(label, 28)}\u2069`);
  return `${plural(steps.length, 'step')}: ${names.join(' · ')}${steps.length > SHOWN_STEPS ? ' …' : ''}`;
});

function onInput({ target }: Event): void {
  const { value } = target as HTMLTextAreaElement;
  if (value.length <= LIMITS.briefLength) brief.type(value);
  else view.complain(`A brief holds at most ${LIMITS.briefLength} characters. Shorten it to have it saved.`);
}

onBeforeUnmount(brief.save);
</script>

<template>
  <div class="stack tight">
    <textarea
      :key="board.id"
      v-shown-value="brief.text"
      class="brief-field"
      aria-label="Brief"
      aria-describedby="brief-reading"
      dir="auto"
      :placeholder="EXAMPLE_BRIEF"
      @input="onInput"
      @blur="brief.save"
      @keydown.enter.ctrl.prevent="runCommand('brief.draft')"
      @keydown.enter.meta.prevent="runCommand('brief.draft')"
    />
    <p id="brief-reading" class="muted small">{{ reading }}</p>
  </div>
  <div class="row">
    <button
      class="button primary grow"
      :disabled="!commandOf('brief.draft')!.available!()"
      @click="runCommand('brief.draft')"
    >
      <Workflow aria-hidden="true" /> Draft from brief
    </button>
    <button class="button grow" @click="runCommand('brief.review')">
      <ListChecks aria-hidden="true" /> Review board
    </button>
  </div>
  <FindingList v-if="review.latest?.board === board.id" :review="review.latest" />
  <DemoList />
</template>

<style>
.brief-field {
  min-height: 66px;
  max-height: 200px;
  resize: none;
  field-sizing: content;
}
#brief-reading {
  /* A fixed height, so that the buttons below do not move from under the pointer. */
  display: -webkit-box;
  height: 2lh;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
</style>
