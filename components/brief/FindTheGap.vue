<script setup lang="ts">
import { Play } from '@lucide/vue';
import { runCommand } from '../shell/registry';
import { DEMO_TITLES } from './demo-titles';
</script>

<template>
  <button class="button" data-tip="A short demo, on a board of its own" @click="runCommand('find-the-gap')">
    <Play aria-hidden="true" /> {{ DEMO_TITLES['find-the-gap'] }}
  </button>
</template>
