<script setup lang="ts">
import { watchDebounced } from '@vueuse/core';
import { onBeforeUnmount, onMounted, ref, useTemplateRef, watch } from 'vue';
import { LIMITS } from '@/lib/limits';
import { deleteNote, writeInNote } from '@/lib/notes/editing';
import type { Note } from '@/lib/notes/schema';
import { useViewStore } from '@/stores/view';
import { keepTyped } from './typed-note';

/** Typing is stored as it goes, since a panel gets no warning before it closes. */
const SAVE_DELAY_MS = 400;

const { note } = defineProps<{ note: Note }>();
const emit = defineEmits<{ done: [refocus: boolean] }>();
const view = useViewStore();
const field = useTemplateRef('field');
const original = note.note;
const text = ref(original);
/** No browser lets a panel that is already open take the keyboard from the page. */
const hasFocus = ref(false);
let isDone = false;

async function store(wanted: string): Promise<void> {
  await writeInNote(note, wanted.trim());
  if (wanted === text.value) keepTyped(note, null);
}

async function finish(wanted: string, refocus = false): Promise<void> {
  if (isDone) return;
  isDone = true;
  try {
    // A bare highlight is worth keeping; a new note with neither text nor place is not.
    await (wanted.trim() || original || note.anchor ? store(wanted) : deleteNote(note));
    keepTyped(note, null);
    emit('done', refocus);
  } catch (error) {
    isDone = false;
    view.complain(error);
  }
}

function onKey(event: KeyboardEvent): void {
  if (event.isComposing || !(event.key === 'Escape' || (event.key === 'Enter' && !event.shiftKey))) return;
  event.preventDefault();
  event.stopPropagation();
  void finish(event.key === 'Enter' ? text.value : original, true);
}

watch(text, (now) => keepTyped(note, now), { flush: 'sync' });
watchDebounced(text, () => isDone || store(text.value).catch(view.complain), {
  debounce: SAVE_DELAY_MS,
  maxWait: 5 * SAVE_DELAY_MS,
});
onMounted(() => field.value!.focus());
onBeforeUnmount(() => finish(text.value));
</script>

<template>
  <div class="note-editor stack tight">
    <textarea
      ref="field"
      v-model="text"
      dir="auto"
      aria-label="Note"
      :placeholder="hasFocus ? 'Write a note' : 'Click here to write the note'"
      :maxlength="LIMITS.noteLength"
      @keydown="onKey"
      @focus="hasFocus = true"
      @blur="hasFocus = false"
    />
    <div class="row end">
      <button class="button quiet" @click="finish(original, true)">Cancel</button>
      <button class="button primary" @click="finish(text, true)">Save</button>
    </div>
  </div>
</template>

<style>
.note-editor {
  margin-bottom: 6px;
  .body + & {
    margin-top: 6px;
  }
  & textarea {
    min-height: 48px;
    max-height: 30vh;
    resize: none;
    field-sizing: content;
  }
}
</style>
