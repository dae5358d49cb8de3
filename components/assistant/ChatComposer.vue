<script setup lang="ts">
import { ArrowUp, Paperclip, Square, X } from '@lucide/vue';
import { LIMITS } from '@/lib/limits';
import { useAssistantStore } from '@/stores/assistant';
import { useChatbotStore } from '@/stores/chatbot';
import { useSiteStore } from '@/stores/site';
import { useViewStore } from '@/stores/view';
import IconButton from '../ui/IconButton.vue';
import { attachPage, sendWithConsent } from './consent';

const [assistant, chatbot, site, view] = [useAssistantStore(), useChatbotStore(), useSiteStore(), useViewStore()];
const send = (): Promise<void> => sendWithConsent().catch(view.complain);

/** A chatbot's reply is as likely to be pasted here as in its own box. */
function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (!chatbot.isAwaiting || !chatbot.isReply(text)) return;
  event.preventDefault();
  chatbot.propose(text).catch(view.complain);
}

function onEnter(event: KeyboardEvent): void {
  // Enter also picks a word in an input method.
  if (event.isComposing) return;
  event.preventDefault();
  void send();
}
</script>

<template>
  <form class="composer" @submit.prevent="send">
    <div v-if="assistant.page" class="row small attached" :title="assistant.page.url">
      <Paperclip aria-hidden="true" />
      <span class="grow one-line">{{ assistant.page.title || assistant.page.url }}</span>
      <span v-if="assistant.page.truncated" class="tag warning">Start only</span>
      <IconButton :icon="X" label="Remove the page" @click="assistant.page = null" />
    </div>
    <textarea
      v-model="assistant.draft"
      aria-label="Message to the assistant"
      placeholder="Ask for a diagram or a change"
      rows="1"
      dir="auto"
      :maxlength="LIMITS.textLength"
      @keydown.enter.exact="onEnter"
      @paste="onPaste"
    />
    <div class="row">
      <IconButton
        v-if="site.tab"
        :icon="Paperclip"
        label="Attach page"
        tip="Attach this page’s text"
        @click="attachPage(site.tab.id).catch(view.complain)"
      />
      <slot />
      <span class="grow" />
      <button v-if="assistant.runningId" type="button" class="button" @click="assistant.stop">
        <Square aria-hidden="true" /> Stop
      </button>
      <button v-else class="button primary" :disabled="!assistant.draft.trim()">
        <ArrowUp aria-hidden="true" /> Send
      </button>
    </div>
  </form>
</template>

<style>
.composer {
  display: flex;
  flex-direction: column;
  gap: 4px;
  & > textarea {
    max-height: 96px;
    resize: none;
    field-sizing: content;
  }
  & > .attached {
    padding-left: 8px;
    border-radius: 6px;
    background: var(--sunken);
  }
}
</style>
