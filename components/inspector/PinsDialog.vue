<script setup lang="ts">
import { computed } from 'vue';
import { nameOf } from '@/lib/board/naming';
import { newPin, PERSON } from '@/lib/board/records';
import { LIMITS } from '@/lib/limits';
import { useBoardStore } from '@/stores/board';
import { typedDraft } from '@/stores/typed-draft';
import ModalDialog from '../ui/ModalDialog.vue';
import PinList from './PinList.vue';

const { element } = defineProps<{ element: string }>();
const emit = defineEmits<{ close: [] }>();
const board = useBoardStore();
const target = computed(() => board.scene.element(element));
const note = typedDraft(`pin ${element}`);

function add(): void {
  if (!note.value.trim() || !target.value) return;
  board.edit(`Pin a note to ${nameOf(target.value)}`, (draft) => draft.add(newPin(element, note.value.trim(), PERSON)));
  note.value = '';
  emit('close');
}

function onEnter(event: KeyboardEvent): void {
  if (event.isComposing || event.shiftKey) return;
  event.preventDefault();
  add();
}
</script>

<template>
  <ModalDialog :title="target ? `Pins on ${nameOf(target)}` : 'This element was removed'" @close="emit('close')">
    <PinList :pins="board.scene.pinsOf(element)" />
    <textarea
      v-model="note"
      rows="2"
      dir="auto"
      aria-label="New pin"
      placeholder="A question, a doubt, something to fix"
      :maxlength="LIMITS.noteLength"
      autofocus
      @keydown.enter="onEnter"
    />
    <template #actions>
      <button class="button primary" :disabled="!note.trim() || !target" @click="add">Add pin</button>
    </template>
  </ModalDialog>
</template>
