<script setup lang="ts">
import ModalDialog from '../ui/ModalDialog.vue';
import SearchPane from './SearchPane.vue';

const emit = defineEmits<{ close: [] }>();
</script>

<template>
  <ModalDialog title="Search" @close="emit('close')">
    <SearchPane @done="emit('close')" />
  </ModalDialog>
</template>
