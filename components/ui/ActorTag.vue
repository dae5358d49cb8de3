<script setup lang="ts">
import type { Actor } from '@/lib/board/records';

defineProps<{ actor: Actor }>();
</script>

<template>
  <span v-if="actor.kind === 'agent'" class="tag agent" :data-tip="actor.name">Agent</span>
  <span v-else class="tag">You</span>
</template>
