<script setup lang="ts">
/** Stands in for the panel when no board could be opened, which would otherwise leave it blank. */
defineProps<{ problem: string }>();
const reload = (): void => location.reload();
</script>

<template>
  <main class="banner notice danger" role="alert">
    <p class="grow">
      <strong>Sideboard could not open your boards.</strong> Nothing was removed. If the disk is full, make some room.
      {{ problem.split('\n')[0] }}
    </p>
    <button class="button" @click="reload">Try again</button>
  </main>
</template>
