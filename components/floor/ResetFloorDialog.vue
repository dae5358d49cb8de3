<script setup lang="ts">
import { withdrawParked } from '@/lib/db/parked';
import { resetFloor, type FloorSpec } from '@/lib/floor/new-floor';
import { useBoardStore } from '@/stores/board';
import ModalDialog from '../ui/ModalDialog.vue';
import TemplateList from './TemplateList.vue';

const emit = defineEmits<{ close: [] }>();
const board = useBoardStore();

async function reset(template: FloorSpec): Promise<void> {
  const { id, editor } = board;
  board.edit(`Reset to ${template.name}`, (draft) => resetFloor(draft, template));
  editor.fit();
  emit('close');
  await withdrawParked(({ document }) => document === id);
}
</script>

<template>
  <ModalDialog title="Reset to a template" @close="emit('close')">
    <p class="muted">
      This replaces the room, all that is in it and its rules, and drops any proposal. Undo brings the floor back.
    </p>
    <TemplateList @choose="reset" />
  </ModalDialog>
</template>
