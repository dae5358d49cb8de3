<script setup lang="ts">
import ModalDialog from '../ui/ModalDialog.vue';
import ShareForm from './ShareForm.vue';

const emit = defineEmits<{ close: [] }>();
</script>

<template>
  <ModalDialog title="Share this board" @close="emit('close')">
    <ShareForm @done="emit('close')" @cancel="emit('close')" />
  </ModalDialog>
</template>
