<script setup lang="ts">
import { Check, Pencil, Pin, RotateCcw, SquarePlus, Trash2 } from '@lucide/vue';
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import { siteOf } from '@/lib/anchors/page-identity';
import { quoteOf, scopeOf, showsOn, type Scope } from '@/lib/notes/note';
import type { Note } from '@/lib/notes/schema';
import { useNotesStore } from '@/stores/notes';
import { useViewStore } from '@/stores/view';
import IconButton from '../ui/IconButton.vue';
import { whenOf } from '../ui/when';
import { remove, repin, reveal, toggleResolved } from './note-actions';
import NoteEditor from './NoteEditor.vue';

const SCOPES: Record<Scope, string> = { text: '', element: 'Element', page: 'Whole page', site: 'Whole site' };

const { note } = defineProps<{ note: Note }>();
const [notes, view] = [useNotesStore(), useViewStore()];
const [card, body] = [useTemplateRef('card'), useTemplateRef('body')];

const isHere = computed(() => !!notes.url && showsOn(note, notes.url));
const place = computed(() => (isHere.value ? notes.places[note.id] : undefined));
const isEditing = computed(() => notes.editing === note.id);
const isFocused = computed(() => notes.focused?.id === note.id);
const where = computed(() => (note.wholeSite ? siteOf(note.url) : note.title || note.url));

async function act(action: (note: Note) => unknown): Promise<void> {
  try {
    await action(note);
  } catch (error) {
    view.complain(error);
  }
}

const putOnBoard = async (): Promise<void> => (await import('./clip-actions')).putNote(note);

async function stopEditing(refocus: boolean): Promise<void> {
  if (isEditing.value) notes.editing = null;
  await nextTick();
  if (refocus) body.value?.focus();
}

watch([() => notes.focused, card], () => isFocused.value && card.value?.scrollIntoView({ block: 'nearest' }), {
  flush: 'post',
});
</script>

<template>
  <li
    ref="card"
    class="note-card"
    :class="[note.actor.kind, place?.state, { resolved: note.resolved }]"
    :aria-current="isFocused"
  >
    <button
      v-if="note.anchor || !isEditing"
      ref="body"
      class="body stack tight"
      @click="((notes.focused = { id: note.id }), act(reveal))"
    >
      <span v-if="!isHere" class="where one-line small" dir="auto">{{ where }}</span>
      <span v-if="note.anchor" class="quote small" dir="auto">{{ quoteOf(note.anchor) }}</span>
      <span v-if="place?.state === 'changed' && place.text" class="now small muted" dir="auto"
        >Now: {{ place.text }}</span
      >
      <span v-if="!isEditing && note.note" class="text" dir="auto">{{ note.note }}</span>
      <span v-else-if="!note.anchor" class="muted">Empty note</span>
    </button>
    <NoteEditor v-if="isEditing" :note @done="stopEditing" />
    <div v-else class="footer row wrap">
      <span v-if="note.actor.kind === 'agent'" class="tag agent" :data-tip="note.actor.name">Agent</span>
      <span v-if="place?.state === 'lost'" class="tag danger" data-tip="This is no longer on the page">Lost</span>
      <span v-else-if="place?.state === 'changed'" class="tag warning" data-tip="The page’s text has changed"
        >Changed</span
      >
      <span v-if="note.resolved" class="tag good">Resolved</span>
      <span v-if="SCOPES[scopeOf(note)]" class="tag">{{ SCOPES[scopeOf(note)] }}</span>
      <time class="muted small">{{ whenOf(note.createdAt) }}</time>
      <span class="actions">
        <IconButton
          v-if="place && place.state !== 'exact'"
          :icon="Pin"
          label="Pin again"
          tip="Pin again: to the selected text, or pick an element"
          @click="act(repin)"
        />
        <IconButton :icon="Pencil" label="Edit note" @click="notes.editing = note.id" />
        <IconButton :icon="SquarePlus" label="Put note on the board" @click="act(putOnBoard)" />
        <IconButton
          :icon="note.resolved ? RotateCcw : Check"
          :label="note.resolved ? 'Reopen note' : 'Resolve note'"
          @click="act(toggleResolved)"
        />
        <IconButton :icon="Trash2" label="Delete note" @click="act(remove)" />
      </span>
    </div>
  </li>
</template>

<style>
.note-card {
  --mark: #e0a800;
  padding: 8px 8px 2px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  scroll-margin: 8px;
  & .body:focus-visible {
    border-radius: 2px;
    outline-offset: 2px;
  }
  &.agent {
    --mark: var(--agent);
  }
  &:is(.lost, .resolved) {
    --mark: var(--line-strong);
  }
  &.resolved .text {
    color: var(--muted);
  }
  &[aria-current='true'] {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  & .body {
    width: 100%;
    align-items: stretch;
    text-align: start;
  }
  & .where {
    color: var(--accent);
  }
  & .quote {
    padding-inline-start: 7px;
    border-inline-start: 3px solid var(--mark);
    color: var(--muted);
  }
  & .text {
    white-space: pre-wrap;
  }
  &:not([aria-current='true']) :is(.quote, .now, .text) {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }
  & .footer {
    gap: 0 4px;
  }
  & .actions {
    display: flex;
    margin: 0 -5px 0 auto;
    color: var(--muted);
    & .icon-button {
      width: 28px;
    }
  }
}
</style>
