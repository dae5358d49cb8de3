import { Sparkles } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import { useBoardStore } from '@/stores/board';
import { useViewStore } from '@/stores/view';
import type { Feature } from '../shell/feature';

const chatbot = (): Promise<typeof import('@/stores/chatbot')> => import('@/stores/chatbot');

export const assistantFeature: Feature = {
  commands: [
    {
      id: 'assistant',
      label: 'Ask the assistant',
      group: 'Agent',
      icon: Sparkles,
      menus: ['selection'],
      run: () => useViewStore().showAgent('chat'),
    },
    {
      id: 'copy-for-chatbot',
      label: 'Copy for any chatbot',
      group: 'Agent',
      available: () => useBoardStore().header.kind === 'diagram',
      run: async () => (await chatbot()).useChatbotStore().copy(),
    },
  ],
  places: {
    'agent-chat': defineAsyncComponent(() => import('./AssistantChat.vue')),
    settings: defineAsyncComponent(() => import('./AssistantSettings.vue')),
  },
  async receive({ via, text }) {
    const pasted = via === 'paste' && text['text/plain'];
    return !!pasted && (await chatbot()).useChatbotStore().receive(pasted);
  },
};
