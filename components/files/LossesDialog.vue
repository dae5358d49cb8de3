<script setup lang="ts">
import ModalDialog from '../ui/ModalDialog.vue';

defineProps<{ title: string; losses: readonly string[] }>();
const emit = defineEmits<{ close: [] }>();
</script>

<template>
  <ModalDialog :title @close="emit('close')">
    <p class="muted">This was repaired, changed or left out:</p>
    <ul class="list">
      <li v-for="(loss, i) in losses" :key="i">{{ loss }}</li>
    </ul>
  </ModalDialog>
</template>
