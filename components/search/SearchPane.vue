<script setup lang="ts">
/** One search over page notes and the text of all boards. It emits `done` once it has gone to a result. */
import { computed, ref, shallowRef, useId, watch } from 'vue';
import { plural } from '@/lib/board/naming';
import { showsOn } from '@/lib/notes/note';
import { excerptOf, readEntries, search, searchableRows, type Entry } from '@/lib/notes/search';
import { useBoardStore } from '@/stores/board';
import { liveValue } from '@/stores/live-value';
import { useNotesStore } from '@/stores/notes';
import { useViewStore } from '@/stores/view';
import { reveal, showInList } from '../notes/note-actions';

const PAGE = 30;

const emit = defineEmits<{ done: [] }>();
const [board, notes, view] = [useBoardStore(), useNotesStore(), useViewStore()];
const listId = useId();
const query = ref('');
const active = ref(0);
const count = ref(PAGE);
const documents = shallowRef<Entry[][]>([]);
const isReading = ref(true);

const rows = liveValue(searchableRows, null);
watch(rows, async (current) => {
  const take = (entries: Entry[][]): unknown => current === rows.value && (documents.value = entries);
  await readEntries(current!, take).then(take, view.complain);
  isReading.value = current !== rows.value;
});

const hits = computed(() => search(documents.value, query.value));
const shown = computed(() =>
  hits.value.slice(0, count.value).map((entry) => ({ entry, excerpt: excerptOf(entry, query.value) })),
);
const status = computed(() => {
  if (!query.value.trim()) return 'Finds text on every board and in every page note.';
  if (isReading.value) return `Searching… ${plural(hits.value.length, 'result')} so far`;
  return hits.value.length ? plural(hits.value.length, 'result') : 'Nothing found.';
});

watch(query, () => ([active.value, count.value] = [0, PAGE]));
watch(active, (i) => document.getElementById(`${listId}-${i}`)?.scrollIntoView({ block: 'nearest' }), {
  flush: 'post',
});

function move(by: number): void {
  active.value = Math.max(0, Math.min(hits.value.length - 1, active.value + by));
  if (active.value >= count.value) count.value += PAGE;
}

async function go({ target }: Entry): Promise<void> {
  if ('board' in target) {
    emit('done');
    await board.open(target.board);
    if (target.element) await board.show([target.element]);
    return;
  }
  const { note } = target;
  if (!notes.url || !showsOn(note, notes.url)) notes.chosenFilter = 'all';
  notes.showsResolved ||= note.resolved;
  showInList(note.id);
  emit('done');
  await reveal(note);
}

const open = (entry?: Entry): unknown => entry && go(entry).catch(view.complain);

function onKey(event: KeyboardEvent): void {
  // An input method picks its words with the same keys.
  if (event.isComposing || !['ArrowDown', 'ArrowUp', 'Enter'].includes(event.key)) return;
  event.preventDefault();
  if (event.key === 'Enter') open(hits.value[active.value]);
  else move(event.key === 'ArrowDown' ? 1 : -1);
}
</script>

<template>
  <div class="search-pane stack tight" role="search">
    <input
      v-model="query"
      autofocus
      dir="auto"
      role="combobox"
      aria-label="Search boards and notes"
      placeholder="Search boards and notes"
      maxlength="200"
      :aria-expanded="shown.length > 0"
      :aria-controls="listId"
      :aria-activedescendant="shown[active] ? `${listId}-${active}` : undefined"
      @keydown="onKey"
    />
    <p class="muted small" role="status">{{ status }}</p>
    <ul v-show="shown.length" :id="listId" role="listbox" aria-label="Results">
      <li
        v-for="({ entry, excerpt }, i) in shown"
        :id="`${listId}-${i}`"
        :key="entry.key"
        role="option"
        :aria-selected="i === active"
        @click="open(entry)"
      >
        <p class="excerpt" dir="auto">
          <component :is="matches ? 'mark' : 'span'" v-for="({ text, matches }, k) in excerpt" :key="k">{{
            text
          }}</component>
        </p>
        <p class="muted small one-line">{{ entry.what }} · {{ entry.where }}</p>
      </li>
    </ul>
    <button v-if="hits.length > count" class="button" @click="count += 3 * PAGE">Show more</button>
  </div>
</template>

<style>
.search-pane {
  & ul {
    max-height: 56vh;
    margin-inline: -6px;
    padding: 0;
    overflow: auto;
    list-style: none;
    scrollbar-width: thin;
  }
  & li {
    padding: 5px 6px;
    border-radius: 6px;
    cursor: pointer;
    &:hover {
      background: var(--sunken);
    }
    &[aria-selected='true'] {
      background: var(--accent-soft);
    }
  }
  & .excerpt {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  & mark {
    background: none;
    color: var(--accent);
    font-weight: 600;
  }
}
</style>
