import '@/assets/styles/base.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import { browser } from 'wxt/browser';
import WelcomePage from '@/components/welcome/WelcomePage.vue';
import { loadTypesetter } from '@/lib/platform/fonts';

// A click can open the panel only before its first await, so the window's id must be at hand.
const [{ id: windowId }, commands] = await Promise.all([
  browser.windows.getCurrent(),
  browser.commands.getAll(),
  loadTypesetter(),
]);
const shortcuts = Object.fromEntries(commands.map(({ name, shortcut }) => [name, shortcut]));
createApp(WelcomePage, { windowId, shortcuts }).use(createPinia()).mount('#app');
