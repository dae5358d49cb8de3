import { Camera, Footprints, MousePointerClick, Quote, Search, TextSelect } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import { browser } from 'wxt/browser';
import { receiveCues } from '@/lib/notes/cue';
import { useSiteStore } from '@/stores/site';
import { useViewStore } from '@/stores/view';
import type { Command, Feature } from '../shell/feature';
import { storeTyped } from './typed-note';

const notes = (): Promise<typeof import('./note-actions')> => import('./note-actions');
const clips = (): Promise<typeof import('./clip-actions')> => import('./clip-actions');

const onPage = (id: string, label: string, run: Command['run'], icon?: Command['icon']): Command => ({
  id,
  label,
  icon,
  run,
  group: 'Page',
  available: () => !!useSiteStore().tab,
});

export const notesFeature: Feature = {
  commands: [
    onPage('pin-text', 'Pin a note to the selected text', async () => (await notes()).pin('text'), TextSelect),
    onPage(
      'pin-element',
      'Pin a note to an element of the page',
      async () => (await notes()).pin('element'),
      MousePointerClick,
    ),
    onPage('pin-page', 'Pin a note to this page', async () => (await notes()).pin('page')),
    onPage('pin-site', 'Pin a note to this site', async () => (await notes()).pin('site')),
    onPage('clip-text', 'Clip the selected text', async () => (await clips()).putSelection(), Quote),
    {
      ...onPage('clip-region', 'Clip a region of the page', async () => (await clips()).putRegion(), Camera),
      menus: ['canvas'],
    },
    onPage('journey-step', 'Add this page to the journey', async () => (await clips()).putStep(), Footprints),
    {
      id: 'search',
      label: 'Search boards and notes',
      group: 'Board',
      icon: Search,
      keys: ['Mod+F'],
      menus: ['main'],
      run: () => useViewStore().openDialog(() => import('../search/SearchDialog.vue')),
    },
  ],
  places: {
    'notes-tab': defineAsyncComponent(() => import('./NotesTab.vue')),
    banner: defineAsyncComponent(() => import('./PageBanners.vue')),
    overlay: defineAsyncComponent(() => import('./ClipLinks.vue')),
    inspector: defineAsyncComponent(() => import('./ClipDetails.vue')),
  },
  receive: async (incoming) => incoming.via === 'drop' && (await clips()).putDropped(incoming),
  async start() {
    storeTyped().catch(useViewStore().complain);
    const [ownTab, { id }] = await Promise.all([browser.tabs.getCurrent(), browser.windows.getCurrent()]);
    if (!ownTab) receiveCues(id!, async (cue) => (await notes()).followCue(cue).catch(useViewStore().complain));
  },
};
