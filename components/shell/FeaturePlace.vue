<script setup lang="ts">
import { computed } from 'vue';
import type { Place } from './feature';
import { features } from './registry';

const { name } = defineProps<{ name: Place }>();
const components = computed(() => features.value.flatMap((feature) => feature.places?.[name] ?? []));
</script>

<template>
  <component :is="component" v-for="(component, i) in components" :key="i" />
</template>
