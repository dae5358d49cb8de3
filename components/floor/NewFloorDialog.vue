<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import { commitAsPerson, draftBoard } from '@/lib/db/boards';
import { buildFloor, type FloorSpec } from '@/lib/floor/new-floor';
import { isRoomAllowed, metres, PIXELS_PER_METRE, type Room } from '@/lib/floor/units';
import { LIMITS } from '@/lib/limits';
import { useBoardStore } from '@/stores/board';
import ModalDialog from '../ui/ModalDialog.vue';
import RoomFields from './RoomFields.vue';
import TemplateList from './TemplateList.vue';

const emit = defineEmits<{ close: [] }>();
const board = useBoardStore();
const name = ref('');
const room = shallowRef<Room>({ width: metres(20), height: metres(15), capacity: 150, units: 'metres' });
const creating = ref(false);

async function create(spec: FloorSpec): Promise<void> {
  creating.value = true;
  try {
    const draft = await draftBoard();
    buildFloor(draft, { ...spec, units: room.value.units });
    await commitAsPerson(draft, 'Create floor');
    await board.open(draft.document);
  } finally {
    emit('close');
  }
}

async function createEmpty(): Promise<void> {
  const { width, height, capacity } = room.value;
  if (!isRoomAllowed(width, height)) return;
  const size = { width_m: width / PIXELS_PER_METRE, height_m: height / PIXELS_PER_METRE };
  await create({ name: name.value.trim() || 'Floor plan', ...size, capacity });
}
</script>

<template>
  <ModalDialog title="New floor plan" @close="emit('close')">
    <form class="stack" @submit.prevent="createEmpty">
      <label class="field">
        <span>Name</span>
        <input v-model="name" placeholder="Floor plan" :maxlength="LIMITS.titleLength" dir="auto" autofocus />
      </label>
      <RoomFields v-model="room" />
      <button class="button primary" :disabled="creating">Create empty room</button>
    </form>
    <h3>Or start from a template</h3>
    <TemplateList :disabled="creating" @choose="create" />
  </ModalDialog>
</template>
