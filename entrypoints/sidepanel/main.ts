import '@/assets/styles/base.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import PanelApp from '@/components/shell/PanelApp.vue';
import { startPanel } from '@/components/shell/start-panel';

const app = createApp(PanelApp, { onReady: () => afterFirstFrame() }).use(createPinia());
const afterFirstFrame = await startPanel();
app.mount('#app');
