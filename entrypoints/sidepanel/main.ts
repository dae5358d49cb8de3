import '@/assets/styles/base.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import PanelApp from '@/components/shell/PanelApp.vue';
import { startPanel } from '@/components/shell/start-panel';
import StartFailure from '@/components/shell/StartFailure.vue';
import { messageOf } from '@/lib/board/refusal';

const app = createApp(PanelApp, { onReadyOnce: () => afterFirstFrame() }).use(createPinia());
const afterFirstFrame = await startPanel().catch((error: unknown) => {
  createApp(StartFailure, { problem: messageOf(error) }).mount('#app');
  throw error;
});
app.mount('#app');
