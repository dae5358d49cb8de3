<script setup lang="ts">
import type { ParkedRow } from '@/lib/db/rows';
import ConfirmCard from '../agent/ConfirmCard.vue';

defineProps<{ parked: ParkedRow }>();
</script>

<template>
  <ConfirmCard :parked />
</template>
