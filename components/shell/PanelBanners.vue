<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, defineAsyncComponent, ref } from 'vue';
import { plural } from '@/lib/board/naming';
import { useAgentStore } from '@/stores/agent';
import { useBoardStore } from '@/stores/board';
import { useSiteStore } from '@/stores/site';
import { useViewStore } from '@/stores/view';
import IconButton from '../ui/IconButton.vue';
import FeaturePlace from './FeaturePlace.vue';
import { runCommand } from './registry';

const ShareForm = defineAsyncComponent(() => import('../agent/ShareForm.vue'));

const [board, site, view, agent] = [useBoardStore(), useSiteStore(), useViewStore(), useAgentStore()];
const dismissed = ref<string | null>(null);

/** An outside agent's latest call was on another board. The panel never switches by itself. */
const elsewhere = computed(() => {
  const [call] = agent.log;
  const caller = site.callers.find(
    ({ actor, route }) => actor.id === call?.actor.id && (route === 'site' || route === 'mcp'),
  );
  return caller && call?.document && ![board.id, dismissed.value].includes(call.document)
    ? { name: call.actor.name, board: call.document }
    : null;
});

async function follow(id: string): Promise<void> {
  await board.open(id);
  dismissed.value = id;
}
</script>

<template>
  <div v-if="board.saveState.status === 'failed'" class="banner notice danger" role="alert">
    <p class="grow"><strong>Your latest changes are not saved.</strong> {{ board.saveState.error }}</p>
    <div :class="view.wide ? 'row' : 'stack tight'">
      <button class="button" @click="runCommand('download-board')">Download board</button>
      <button class="button" @click="board.source.save()">Try again</button>
    </div>
  </div>
  <p v-if="board.source.replica.unreadable" class="banner notice warning" role="alert">
    {{ plural(board.source.replica.unreadable, 'stored item') }} on this board could not be read. Nothing was removed,
    and the rest is shown.
  </p>
  <div v-if="site.request && !site.share && !view.dialog" class="banner access-request">
    <div class="stack grow">
      <p role="alert">
        <span class="tag agent">Agent</span> {{ site.name }} asks for this board<template v-if="site.request.reason"
          >: “{{ site.request.reason }}”</template
        >
      </p>
      <ShareForm :key="`${board.id} ${site.origin} ${site.tab?.id}`" unasked @cancel="site.declineRequest" />
    </div>
  </div>
  <div v-if="elsewhere" class="banner notice agent">
    <p class="grow">{{ elsewhere.name }} is working on another board.</p>
    <button class="button" @click="follow(elsewhere.board)">Show it</button>
    <IconButton :icon="X" label="Dismiss" @click="dismissed = elsewhere.board" />
  </div>
  <FeaturePlace name="banner" />
</template>

<style>
.access-request {
  padding: 10px max(12px, 50% - 280px);
}
</style>
