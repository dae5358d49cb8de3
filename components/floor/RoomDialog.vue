<script setup lang="ts">
import { shallowRef } from 'vue';
import { PLANNING_NOTE } from '@/lib/floor/catalogue';
import { resizeRoom } from '@/lib/floor/placing';
import { isRoomAllowed } from '@/lib/floor/units';
import { useBoardStore } from '@/stores/board';
import { runCommand } from '../shell/registry';
import ModalDialog from '../ui/ModalDialog.vue';
import RoomFields from './RoomFields.vue';

const emit = defineEmits<{ close: [] }>();
const board = useBoardStore();
const room = shallowRef(board.header.floor!);

function save(): void {
  const { width, height } = room.value;
  if (!isRoomAllowed(width, height)) return;
  const resized = width !== board.header.floor!.width || height !== board.header.floor!.height;
  board.edit('Change the room', (draft) => resizeRoom(draft, room.value));
  if (resized) board.editor.fit();
  emit('close');
}
</script>

<template>
  <ModalDialog title="Room" @close="emit('close')">
    <form id="room" class="stack" @submit.prevent="save"><RoomFields v-model="room" /></form>
    <p class="muted small">For an L shape, put an obstacle in the missing corner. {{ PLANNING_NOTE }}</p>
    <template #actions>
      <button class="button quiet" @click="runCommand('floor.reset')">Reset…</button>
      <span class="grow" />
      <button class="button" @click="emit('close')">Cancel</button>
      <button class="button primary" form="room">Save</button>
    </template>
  </ModalDialog>
</template>
