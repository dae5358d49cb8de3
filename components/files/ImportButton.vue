<script setup lang="ts">
import { FileInput } from '@lucide/vue';
import { runCommand } from '../shell/registry';
</script>

<template>
  <button class="button" @click="runCommand('import')"><FileInput aria-hidden="true" /> Import</button>
</template>
