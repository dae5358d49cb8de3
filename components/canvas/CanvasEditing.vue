<script setup lang="ts">
/** What makes a canvas editable: its input, the marks of the selection and the text field. No picture needs it. */
import { onBeforeUnmount, watch } from 'vue';
import type { Editor } from '@/lib/editor/editor';
import { bindInput, type InputEvents } from './dom-input';
import KeyPointer from './KeyPointer.vue';
import SelectionOverlay from './SelectionOverlay.vue';
import SnapGuides from './SnapGuides.vue';
import TextField from './TextField.vue';

const { editor, surface, events } = defineProps<{
  editor: Editor;
  surface: HTMLElement;
  paper: string;
  events: InputEvents;
}>();
const emit = defineEmits<{ listening: [] }>();
const { state } = editor;
const lifetime = new AbortController();

bindInput(surface, editor, events, lifetime.signal);
emit('listening');
watch(
  () => state.cursor,
  (cursor) => surface.style.setProperty('cursor', cursor),
);
onBeforeUnmount(() => lifetime.abort());
</script>

<template>
  <SelectionOverlay :editor />
  <SnapGuides v-if="state.preview" :editor />
  <KeyPointer v-if="state.keyPointer" :editor :surface />
  <TextField
    v-if="state.editing"
    :key="state.editing.element.id"
    :editor
    :paper
    @done="surface.focus({ preventScroll: true })"
  />
</template>
