<script setup lang="ts">
import { Check, Eye, Pin, WandSparkles, X } from '@lucide/vue';
import { watchDebounced } from '@vueuse/core';
import { onMounted, ref, useTemplateRef } from 'vue';
import type { Review } from '@/lib/brief/review';
import { FINDING_KINDS, noteTarget, type Finding, type Severity } from '@/lib/brief/review/finding';
import { useBoardStore } from '@/stores/board';
import { useReviewStore } from '@/stores/review';
import IconButton from '../ui/IconButton.vue';

const PAGE = 20;
const TAGS: Record<Severity, string> = { error: 'danger', warn: 'warning', info: '' };

defineProps<{ review: Review }>();
const [board, store] = [useBoardStore(), useReviewStore()];
const count = ref(PAGE);
const section = useTemplateRef('section');

/** The button that was pressed goes away, and the focus would go with it. */
function act(action: (finding: Finding) => void, finding: Finding): void {
  action(finding);
  section.value!.focus({ preventScroll: true });
}

watchDebounced(
  () => [board.scene],
  () => section.value && store.run(),
  { debounce: 250, immediate: true },
);
onMounted(() => section.value!.scrollIntoView({ block: 'nearest' }));
</script>

<template>
  <section ref="section" class="findings" aria-label="Review" tabindex="-1">
    <div class="row">
      <p class="grow" role="status">
        <strong>{{ review.summary }}</strong>
      </p>
      <IconButton :icon="X" label="Close the review" @click="store.latest = null" />
    </div>
    <ul class="list">
      <li v-for="finding in review.findings.slice(0, count)" :key="finding.id" class="stack tight">
        <p :id="`finding-${finding.id}`">
          <span class="tag" :class="TAGS[finding.severity]">{{ FINDING_KINDS[finding.code].title }}</span>
          {{ finding.message }}
        </p>
        <div class="row wrap" role="group" :aria-labelledby="`finding-${finding.id}`">
          <button v-if="finding.repair" class="button" @click="act(store.repair, finding)">
            <WandSparkles aria-hidden="true" /> {{ finding.repair.label }}
          </button>
          <button v-if="finding.elementIds.length" class="button quiet" @click="board.show(finding.elementIds)">
            <Eye aria-hidden="true" /> Show
          </button>
          <span v-if="store.isPinned(finding)" class="row muted"><Check aria-hidden="true" /> Pinned</span>
          <button
            v-else-if="noteTarget(finding.code, finding.elementIds)"
            class="button quiet"
            @click="act(store.pin, finding)"
          >
            <Pin aria-hidden="true" /> Pin
          </button>
        </div>
      </li>
    </ul>
    <button v-if="review.findings.length > count" class="button" @click="count += 2 * PAGE">
      Show more ({{ review.findings.length - count }} left)
    </button>
  </section>
</template>

<style>
.findings {
  &:focus {
    outline: none;
  }
  & .row:empty {
    display: none;
  }
  & .button {
    padding-inline: 8px;
    font-size: 12px;
  }
}
</style>
