<script setup lang="ts">
/** Asks before something that is hard to take back. */
import ModalDialog from './ModalDialog.vue';

const { run } = defineProps<{ title: string; message: string; action: string; run: () => unknown }>();
const emit = defineEmits<{ close: [] }>();

async function proceed(): Promise<void> {
  emit('close');
  await run();
}
</script>

<template>
  <ModalDialog :title @close="emit('close')">
    <p>{{ message }}</p>
    <template #actions>
      <button class="button" autofocus @click="emit('close')">Cancel</button>
      <button class="button danger" @click="proceed">{{ action }}</button>
    </template>
  </ModalDialog>
</template>
