<script setup lang="ts">
import { computed } from 'vue';
import type { BridgeState } from '@/lib/bridge/state';
import { askWorker } from '@/lib/platform/messages';
import { useMcpStore } from '@/stores/mcp';
import { useViewStore } from '@/stores/view';
import ClientList from './ClientList.vue';
import ClientSetup from './ClientSetup.vue';
import PairingForm from './PairingForm.vue';

const SUMMARIES: Record<BridgeState, string> = {
  off: 'Lets Claude, Codex or Cursor on this computer read and draw on your boards. Off until you pair.',
  waiting: 'Paired. The server is not running; a client starts it.',
  connected: 'Connected to the server.',
  wrongCode: 'The server has another code. Pair again.',
  otherBrowser: 'The server is connected to another browser. This one takes over when that one closes or unpairs.',
  otherVersion: 'The server is from another version of Sideboard. Update both, then restart your MCP clients.',
};

defineProps<{ heading: 'h2' | 'h3' }>();
const [mcp, view] = [useMcpStore(), useViewStore()];
const state = computed(() => mcp.status?.state);
</script>

<template>
  <section v-if="state" class="mcp-connection stack">
    <div class="row">
      <component :is="heading" class="grow">MCP server</component>
      <button v-if="state !== 'off'" class="button" @click="askWorker('unpairBridge', undefined).catch(view.complain)">
        Unpair
      </button>
    </div>
    <p class="muted" role="status"><span v-if="state !== 'off'" class="lamp" :class="state" />{{ SUMMARIES[state] }}</p>
    <PairingForm v-if="state === 'off' || state === 'wrongCode'" />
    <template v-else>
      <ClientList v-if="mcp.status!.clients.length" :clients="mcp.status!.clients" />
      <ClientSetup />
    </template>
  </section>
</template>

<style>
.mcp-connection .lamp {
  display: inline-block;
  width: 8px;
  height: 8px;
  margin-inline-end: 6px;
  border-radius: 50%;
  background: var(--warning);
  &.connected {
    background: var(--good);
  }
  &.waiting {
    background: currentColor;
  }
}
</style>
