<script setup lang="ts">
import { computed, ref } from 'vue';
import { clientConfigs } from '@/lib/bridge/client-configs';
import { knownLaunch } from '@/lib/bridge/state';
import { liveValue } from '@/stores/live-value';
import CopyableText from './CopyableText.vue';

const launch = liveValue(knownLaunch.get, null);
const configs = computed(() => clientConfigs(launch.value));
const chosen = ref(configs.value[0]!.name);
const config = computed(() => configs.value.find(({ name }) => name === chosen.value) ?? configs.value[0]!);
</script>

<template>
  <label class="row">
    Set up
    <select v-model="chosen" class="grow">
      <option v-for="{ name } in configs" :key="name">{{ name }}</option>
    </select>
  </label>
  <p class="small muted">{{ config.hint }}</p>
  <CopyableText :text="config.text" :label="`the configuration for ${config.name}`" />
</template>
