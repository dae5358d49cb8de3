<script setup lang="ts">
import { Play } from '@lucide/vue';
import { useViewStore } from '@/stores/view';
import { runCommand } from '../shell/registry';
import { DEMO_TITLES } from './demo-titles';

const view = useViewStore();
</script>

<template>
  <!-- The Brief tab has the same button. -->
  <button
    v-if="view.tab !== 'brief'"
    class="button"
    data-tip="A short demo, on a board of its own"
    @click="runCommand('find-the-gap')"
  >
    <Play aria-hidden="true" /> {{ DEMO_TITLES['find-the-gap'] }}
  </button>
</template>
