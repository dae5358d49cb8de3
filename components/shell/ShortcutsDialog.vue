<script setup lang="ts">
import { commands } from './registry';
import ShortcutSheet from './ShortcutSheet.vue';
</script>

<template>
  <ShortcutSheet :commands />
</template>
