<script setup lang="ts">
import { useChatbotStore } from '@/stores/chatbot';
import { useViewStore } from '@/stores/view';

const [chatbot, view] = [useChatbotStore(), useViewStore()];

const take = (data: DataTransfer | null): Promise<void> =>
  chatbot.propose(data?.getData('text/plain') ?? '').catch(view.complain);
</script>

<template>
  <div class="card stack tight">
    <label class="field">
      <span>The chatbot’s reply</span>
      <textarea
        rows="2"
        placeholder="Paste the whole reply here. It shows as a proposal."
        @paste.prevent="take($event.clipboardData)"
        @drop.prevent="take($event.dataTransfer)"
      />
    </label>
    <div class="row end"><button class="button quiet" @click="chatbot.cancel">Cancel</button></div>
  </div>
</template>
