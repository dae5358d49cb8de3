<script setup lang="ts">
import { computed, type Component } from 'vue';
import IconButton from '../ui/IconButton.vue';
import { commandOf, runCommand } from './registry';

const { id } = defineProps<{ id: string; icon?: Component }>();
const command = computed(() => commandOf(id));
</script>

<template>
  <IconButton
    v-if="command"
    :icon="icon ?? command.icon!"
    :label="command.label"
    :keys="command.keys?.[0]"
    :disabled="command.available?.() === false"
    @click="runCommand(id)"
  />
</template>
