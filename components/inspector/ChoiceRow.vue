<script setup lang="ts" generic="Value">
import type { Component } from 'vue';
import IconButton from '../ui/IconButton.vue';

defineProps<{
  label: string;
  value: unknown;
  choices: readonly (readonly [value: Value, name: string, icon?: Component])[];
}>();
const emit = defineEmits<{ choose: [value: Value] }>();
</script>

<template>
  <div class="property" role="group" :aria-label="label">
    <span>{{ label }}</span>
    <template v-for="[choice, name, icon] in choices" :key="name">
      <IconButton v-if="icon" :icon :label="name" :aria-pressed="choice === value" @click="emit('choose', choice)" />
      <button v-else class="button quiet" :aria-pressed="choice === value" @click="emit('choose', choice)">
        {{ name }}
      </button>
    </template>
    <slot />
  </div>
</template>
