import '@/assets/styles/base.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import ConfirmApp from '@/components/agent/ConfirmApp.vue';
import { loadTypesetter } from '@/lib/platform/fonts';

await loadTypesetter();
createApp(ConfirmApp).use(createPinia()).mount('#app');
