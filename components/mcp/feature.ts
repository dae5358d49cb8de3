import { defineAsyncComponent, h } from 'vue';
import { useMcpStore } from '@/stores/mcp';
import type { Feature } from '../shell/feature';

const McpConnection = defineAsyncComponent(() => import('./McpConnection.vue'));

export const mcpFeature: Feature = {
  places: {
    settings: () => h(McpConnection, { heading: 'h3' }),
    'agent-connect': () => h(McpConnection, { heading: 'h2' }),
  },
  start: () => void useMcpStore(),
};
