<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { computed, ref } from 'vue';
import type { ToolListing } from '@/lib/tools/listing';
import { useAgentStore } from '@/stores/agent';
import { useBoardStore } from '@/stores/board';
import { useViewStore } from '@/stores/view';
import CallLog from './CallLog.vue';
import ToolForm from './ToolForm.vue';

const [agent, board, view] = [useAgentStore(), useBoardStore(), useViewStore()];
const query = ref('');
const opened = ref<ToolListing | null>(null);
// The worker answers from what is stored, so this follows the stored row and not the scene.
const offered = computedAsync(() => agent.listTools('console', board.row?.id ?? board.id), [], {
  onError: view.complain,
});

const shown = computed(() => {
  const wanted = query.value.trim().toLowerCase();
  const tools = offered.value.filter(({ name, description }) =>
    `${name} ${description}`.toLowerCase().includes(wanted),
  );
  // A call can withdraw its own tool, as undo_last does. Its result stays on screen.
  const isWithdrawn = opened.value && !offered.value.some(({ name }) => name === opened.value!.name);
  return isWithdrawn ? [...tools, opened.value!].sort(byName) : tools.sort(byName);
});
const byName = (a: ToolListing, b: ToolListing): number => a.name.localeCompare(b.name);
</script>

<template>
  <CallLog />
  <input
    v-model="query"
    type="search"
    aria-label="Filter tools"
    :placeholder="`Filter ${offered.length} tools on offer`"
  />
  <ul class="tool-list list" aria-label="Tools on offer">
    <li v-for="tool in shown" :key="tool.name" class="stack tight">
      <button :aria-expanded="opened?.name === tool.name" @click="opened = opened?.name === tool.name ? null : tool">
        <span class="row">
          <code class="grow">{{ tool.name }}</code>
          <span v-if="tool.annotations.readOnlyHint" class="tag">reads</span>
          <span v-else-if="tool.annotations.consequentialHint" class="tag warning">can remove</span>
        </span>
        <span class="description muted small" :class="{ 'one-line': opened?.name !== tool.name }">{{
          tool.description
        }}</span>
      </button>
      <ToolForm v-if="opened?.name === tool.name" :tool />
    </li>
  </ul>
  <p v-if="offered.length && !shown.length" class="muted">
    No tool on offer matches. More appear as the board gains elements or a brief.
  </p>
</template>

<style>
.tool-list > li > button {
  text-align: start;
  & .description {
    display: block;
    &:not(.one-line) {
      white-space: pre-line;
    }
  }
}
</style>
