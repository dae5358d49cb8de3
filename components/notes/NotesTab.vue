<script setup lang="ts">
import { CheckCheck, Download, Search } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { plural } from '@/lib/board/naming';
import { mayBeAbout } from '@/lib/notes/note';
import type { Note } from '@/lib/notes/schema';
import { useNotesStore, type NoteFilter } from '@/stores/notes';
import { useSiteStore } from '@/stores/site';
import { useViewStore } from '@/stores/view';
import { runCommand } from '../shell/registry';
import IconButton from '../ui/IconButton.vue';
import { exportListed } from './note-actions';
import NoteCard from './NoteCard.vue';
import PageActions from './PageActions.vue';

const PAGE = 40;
const FILTERS: Record<NoteFilter, string> = { page: 'This page', site: 'This site', all: 'All' };
const NOTHING: Record<NoteFilter, string> = {
  page: 'No notes on this page.',
  site: 'No notes on this site.',
  all: 'No notes yet. Open Sideboard beside a page to pin one.',
};

const [notes, site, view] = [useNotesStore(), useSiteStore(), useViewStore()];
const count = ref(PAGE);
const related = computed(() => {
  const { page, filter, loaded } = notes;
  return page && filter === 'page' ? (loaded ?? []).filter((note) => mayBeAbout(note, page)).length : 0;
});
/** A note that was pointed at shows even if it is far down the list, without all that comes before it. */
const inList = computed(() => notes.listed.filter(({ id }, i) => i < count.value || id === notes.focused?.id));
const edited = computed<Note | undefined>((last) =>
  [...(notes.loaded ?? []), last].find((note) => note?.id === notes.editing),
);
/** The page may move on by itself. If the field went with it, the rest of a sentence would be taken for shortcuts. */
const shown = computed(() =>
  !edited.value || inList.value.some(({ id }) => id === notes.editing) ? inList.value : [edited.value, ...inList.value],
);

watch(
  () => notes.filter,
  () => (count.value = PAGE),
);
</script>

<template>
  <PageActions v-if="notes.url" />
  <p v-if="notes.page?.barrier" class="notice small">
    {{ notes.page.barrier }} You can still pin a note to the page as a whole.
  </p>
  <p v-else-if="site.isMuted" class="notice small row">
    <span class="grow">Highlights are off on this site.</span>
    <button class="button" @click="site.mute(false)">Turn on</button>
  </p>
  <div class="note-filters row wrap">
    <div class="row grow" role="group" aria-label="Notes to list">
      <template v-if="notes.url">
        <button
          v-for="(label, filter) in FILTERS"
          :key="filter"
          class="button quiet small"
          :aria-pressed="notes.filter === filter"
          @click="notes.chosenFilter = filter"
        >
          {{ label }}
        </button>
      </template>
      <h2 v-else>All notes</h2>
    </div>
    <IconButton
      :icon="CheckCheck"
      label="Hide resolved notes"
      :aria-pressed="!notes.showsResolved"
      @click="notes.showsResolved = !notes.showsResolved"
    />
    <IconButton :icon="Search" label="Search boards and notes" keys="Mod+F" @click="runCommand('search')" />
    <IconButton
      :icon="Download"
      label="Export these notes as Markdown"
      :disabled="notes.listed.length === 0"
      @click="exportListed().catch(view.complain)"
    />
  </div>
  <ul v-if="shown.length" class="note-list" aria-label="Notes">
    <NoteCard v-for="note in shown" :key="note.id" :note />
  </ul>
  <p v-else-if="notes.loaded" class="muted">
    {{ notes.showsResolved ? NOTHING[notes.filter] : 'No open notes here.' }}
    <template v-if="notes.showsResolved && notes.filter === 'page' && !notes.page?.barrier">
      Select some text and press Text; it is highlighted whenever you come back.
    </template>
  </p>
  <button v-if="notes.listed.length > count" class="button" @click="count += 2 * PAGE">
    Show more ({{ notes.listed.length - count }})
  </button>
  <p v-if="related" class="notice small row">
    <span class="grow">{{ plural(related, 'note') }} at another address may be about this page.</span>
    <button class="button" @click="notes.chosenFilter = 'site'">Show</button>
  </p>
</template>

<style>
.note-filters,
.note-filters > .row {
  gap: 0;
  & .button {
    padding-inline: 8px;
  }
}
.note-filters > .grow {
  min-width: max-content;
}
.note-list {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  margin-top: -4px;
  padding: 0;
  list-style: none;
}
</style>
