<script setup lang="ts">
import ModelForm from './ModelForm.vue';
</script>

<template>
  <section class="stack" aria-label="Assistant">
    <h3>Assistant</h3>
    <ModelForm />
  </section>
</template>
