<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Scene } from '@/lib/board/scene';
import type { Violation } from '@/lib/rules/rule';
import { keyOf, marginOf, statementOf } from '@/lib/rules/violations';
import { useBoardStore } from '@/stores/board';
import WaiverForm from './WaiverForm.vue';

const PAGE = 10;

const { violations } = defineProps<{ violations: readonly Violation[]; scene: Scene }>();
const board = useBoardStore();
const listed = ref(PAGE);
const waiving = ref<string | null>(null);
const rows = computed(() =>
  violations.slice(0, listed.value).map((violation) => ({ violation, key: keyOf(violation) })),
);
</script>

<template>
  <ul class="list">
    <li v-for="{ violation, key } in rows" :key class="stack tight">
      <div class="row">
        <component
          :is="violation.elements.length ? 'button' : 'p'"
          class="grow wording"
          @click="violation.elements.length && board.show(violation.elements)"
        >
          <span class="danger">{{ marginOf(violation, scene) }}</span>
          <span class="muted small">{{ statementOf(violation.rule, scene) }}</span>
        </component>
        <button v-if="waiving !== key" class="button quiet" @click="waiving = key">Waive…</button>
      </div>
      <WaiverForm
        v-if="waiving === key"
        :rule="violation.rule"
        :scene
        :ids="violation.elements"
        :first="violation.elements[0]"
        @close="waiving = null"
      />
    </li>
    <li v-if="violations.length > listed">
      <button class="button quiet" @click="listed += 5 * PAGE">Show more</button>
    </li>
  </ul>
</template>
