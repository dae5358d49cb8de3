<script setup lang="ts">
import ModalDialog from '../ui/ModalDialog.vue';
import ModelForm from './ModelForm.vue';

const emit = defineEmits<{ close: [] }>();
</script>

<template>
  <ModalDialog title="The assistant’s model" @close="emit('close')">
    <ModelForm />
    <template #actions>
      <form method="dialog"><button class="button primary">Done</button></form>
    </template>
  </ModalDialog>
</template>
