<script setup lang="ts">
import { ref, useId } from 'vue';
import { messageOf } from '@/lib/board/refusal';
import { requireConsent } from '@/lib/platform/data-consent';
import { askWorker } from '@/lib/platform/messages';
import CopyableText from './CopyableText.vue';

const code = ref('');
const problem = ref('');
const problemId = useId();

async function pair(): Promise<void> {
  try {
    await requireConsent('mcp');
    await askWorker('pairBridge', code.value);
    code.value = problem.value = '';
  } catch (error) {
    problem.value = messageOf(error);
  }
}
</script>

<template>
  <form class="stack" @submit.prevent="pair">
    <p class="small">
      Run this in a terminal, and paste the code that it prints. To get the command, run
      <code>npm install -g .</code> in Sideboard’s source folder.
    </p>
    <CopyableText text="sideboard pair" label="the command" />
    <div class="row">
      <input
        v-model="code"
        class="grow"
        aria-label="Pairing code"
        placeholder="Pairing code"
        autocomplete="off"
        spellcheck="false"
        :aria-invalid="!!problem"
        :aria-describedby="problem ? problemId : undefined"
      />
      <button class="button primary" :disabled="!code.trim()">Pair</button>
    </div>
    <p v-if="problem" :id="problemId" class="small danger" role="alert">{{ problem }}</p>
    <p class="small muted">A paired client can read all your boards and notes. It must ask before it deletes.</p>
  </form>
</template>
