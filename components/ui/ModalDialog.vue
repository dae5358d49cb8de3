<script setup lang="ts">
import { X } from '@lucide/vue';
import { onMounted, useId, useTemplateRef } from 'vue';
import IconButton from './IconButton.vue';

defineProps<{ title: string; wide?: boolean }>();
const emit = defineEmits<{ close: [] }>();
const dialog = useTemplateRef('dialog');
const titleId = useId();

onMounted(() => dialog.value!.showModal());
</script>

<template>
  <dialog
    ref="dialog"
    class="modal floating"
    :class="{ wide }"
    :aria-labelledby="titleId"
    closedby="any"
    @close="emit('close')"
  >
    <div class="row">
      <h2 :id="titleId" class="grow">{{ title }}</h2>
      <IconButton :icon="X" label="Close" :data-tip="null" @click="dialog!.close()" />
    </div>
    <div class="content stack"><slot /></div>
    <div v-if="$slots.actions" class="actions row wrap end"><slot name="actions" /></div>
  </dialog>
</template>

<style>
.modal {
  width: min(440px, 100vw - 16px);
  max-width: none;
  max-height: calc(100vh - 64px);
  margin: 52px auto auto;
  padding: 0;
  color: inherit;
  flex-direction: column;
  &[open] {
    display: flex;
  }
  &.wide {
    width: min(860px, 100vw - 16px);
  }
  &::backdrop {
    background: #10182866;
  }
  & > .row:first-child {
    padding: 8px 8px 2px 14px;
  }
  & > .content {
    padding: 4px 14px 14px;
    overflow: auto;
    & > * {
      flex-shrink: 0;
    }
  }
  & > .actions {
    padding: 10px 14px;
    border-top: 1px solid var(--line);
  }
}
</style>
