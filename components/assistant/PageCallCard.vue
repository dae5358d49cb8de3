<script setup lang="ts">
import { siteNameOf } from '@/lib/platform/origin';
import type { Question } from '@/stores/assistant';
import { useArmed } from '../ui/armed';

defineProps<{ question: Question }>();
const armed = useArmed();
</script>

<template>
  <div class="card stack tight" role="group" aria-label="The assistant asks">
    <p role="alert">
      Let the assistant run <strong>{{ question.tool }}</strong> on {{ siteNameOf(question.origin) }}? It can change
      things there, and Sideboard cannot undo that.
    </p>
    <pre class="page-call-input" tabindex="0">{{ JSON.stringify(question.input, null, 1) }}</pre>
    <div class="row end">
      <button class="button" @click="question.answer(false)">Don’t allow</button>
      <button class="button primary" :disabled="!armed" @click="question.answer(true)">Allow</button>
    </div>
  </div>
</template>

<style>
.page-call-input {
  max-height: 72px;
  overflow: auto;
}
</style>
