<script setup lang="ts">
import { computed } from 'vue';
import type { ClientInfo } from '@/lib/bridge/protocol';
import { callerIdOf } from '@/lib/bridge/state';
import { isLiveBoard, listBoards } from '@/lib/db/boards';
import { useBoardStore } from '@/stores/board';
import { liveValue } from '@/stores/live-value';
import { useSiteStore } from '@/stores/site';

const { clients } = defineProps<{ clients: ClientInfo[] }>();
const [board, site] = [useBoardStore(), useSiteStore()];
const boards = liveValue(listBoards, []);
const rows = computed(() =>
  clients.map((client) => {
    const id = site.callers.find((caller) => caller.id === callerIdOf(client))?.board;
    return { ...client, on: boards.value.find(({ row }) => row.id === id && isLiveBoard(row)) };
  }),
);
</script>

<template>
  <ul class="list" aria-label="Connected MCP clients">
    <li v-for="{ key, name, transport, on } in rows" :key class="row">
      <div class="grow">
        <p class="one-line">
          <strong>{{ name }}</strong>
        </p>
        <p class="muted small one-line">
          {{ transport === 'http' ? 'HTTP' : 'stdio' }} ·
          {{ on ? `on “${on.header.title}”` : 'starts on the board shown here' }}
        </p>
      </div>
      <button
        v-if="on && on.row.id !== board.id"
        class="button"
        :aria-label="`Show the board of ${name}`"
        @click="board.open(on.row.id)"
      >
        Show
      </button>
    </li>
  </ul>
</template>
