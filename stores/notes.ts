import { computedAsync } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { asSection, pageKeyOf, siteOf } from '@/lib/anchors/page-identity';
import { PLACES_CHANNEL } from '@/lib/notes/cue';
import { notesIn, siteRows } from '@/lib/notes/library';
import type { Places } from '@/lib/notes/marks';
import { showsOn } from '@/lib/notes/note';
import type { Note } from '@/lib/notes/schema';
import { askPage, askRunningPage, pageIn, type TabPage } from '@/lib/notes/tab';
import { liveValue } from './live-value';
import { useSiteStore } from './site';

export type NoteFilter = 'page' | 'site' | 'all';

/** The page beside the panel and the notes that the Notes tab lists. */
export const useNotesStore = defineStore('notes', () => {
  const site = useSiteStore();
  const page = computedAsync<TabPage | null>(() => (site.tab ? pageIn(site.tab.id) : null), null, {
    onError: () => undefined,
  });
  /** The tab's address is known at once. Only the page can say that its fragment names a section. */
  const url = computed(() => {
    const address = site.tab?.url || null;
    return address && page.value?.url === asSection(address) ? page.value.url : address;
  });
  const chosenFilter = ref<NoteFilter>('page');
  const filter = computed(() => (url.value ? chosenFilter.value : 'all'));
  const showsResolved = ref(true);
  /** A new object each time, so that pointing at the same note again scrolls to it again. */
  const focused = shallowRef<{ id: string } | null>(null);
  const editing = ref<string | null>(null);
  const places = shallowRef<Places>({});

  const rows = liveValue(
    (name) => siteRows(name),
    [],
    () => (filter.value === 'all' ? undefined : siteOf(url.value!)),
  );
  const loaded = computedAsync<Note[] | null>(() => notesIn(rows.value), null);
  const here = computed(() => (url.value ? (loaded.value ?? []).filter((note) => showsOn(note, url.value!)) : []));
  const listed = computed(() =>
    (filter.value === 'page' ? here.value : (loaded.value ?? []))
      .filter(({ resolved }) => showsResolved.value || !resolved)
      .sort((a, b) => b.createdAt - a.createdAt),
  );

  async function readPlaces(place: boolean): Promise<void> {
    const asked = page.value;
    if (!asked || asked.barrier || !here.value.some(({ anchor }) => anchor)) return;
    const found = await (place ? askPage(asked.tabId, 'sync') : askRunningPage(asked.tabId, 'places')).catch(
      () => undefined,
    );
    if (asked === page.value) places.value = found ?? {};
  }

  watch(
    () => url.value && `${site.tab!.id} ${pageKeyOf(url.value)}`,
    () => (places.value = {}),
  );
  watch([page, here], () => readPlaces(true));
  new BroadcastChannel(PLACES_CHANNEL).onmessage = ({ data }): void =>
    void (data === site.tab?.id && readPlaces(false));

  return { url, page, chosenFilter, filter, showsResolved, focused, editing, places, loaded, here, listed };
});
