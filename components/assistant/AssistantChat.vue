<script setup lang="ts">
import { ClipboardCopy, Eraser, SlidersHorizontal } from '@lucide/vue';
import { computed, onMounted, useTemplateRef, watch } from 'vue';
import { useAssistantStore } from '@/stores/assistant';
import { useBoardStore } from '@/stores/board';
import { useChatbotStore } from '@/stores/chatbot';
import { useViewStore } from '@/stores/view';
import IconButton from '../ui/IconButton.vue';
import ChatbotReply from './ChatbotReply.vue';
import ChatComposer from './ChatComposer.vue';
import ChatExchange from './ChatExchange.vue';
import { resumeWithConsent } from './consent';
import PageCallCard from './PageCallCard.vue';
import { STARTERS } from './starters';

const NEAR_END = 40;
const [assistant, board, chatbot, view] = [useAssistantStore(), useBoardStore(), useChatbotStore(), useViewStore()];
const log = useTemplateRef('log');
const isDiagram = computed(() => board.header.kind === 'diagram');
const isEmpty = computed(() => assistant.exchanges.length === 0);
const isElsewhere = computed(() => assistant.runningId && assistant.exchanges.at(-1)?.id !== assistant.runningId);

const openSettings = (): void => view.openDialog(() => import('./ModelDialog.vue'));
const copyForChatbot = (): Promise<void> => chatbot.copy(assistant.draft).catch(view.complain);
const askToClear = (): void =>
  view.openDialog(() => import('../ui/AskDialog.vue'), {
    title: 'Start a new conversation?',
    message: 'This one is deleted, with any page attached to it. The board stays as it is.',
    action: 'Delete conversation',
    run: assistant.clear,
  });

/** Fills the field and sends nothing, since a request costs the person money. */
function begin(request: string): void {
  assistant.draft = request;
  log.value!.parentElement!.querySelector<HTMLElement>('.composer textarea')!.focus();
}

/** A reply is followed as it grows, unless the person has scrolled up to read. */
let following = true;
const showEnd = (): void => log.value?.scrollTo({ top: log.value.scrollHeight });
function onScroll(): void {
  const { scrollHeight, scrollTop, clientHeight } = log.value!;
  following = scrollHeight - scrollTop - clientHeight < NEAR_END;
}
onMounted(showEnd);
watch([() => assistant.exchanges, () => assistant.runningId], () => following && showEnd(), { flush: 'post' });
watch([() => assistant.exchanges.length, () => assistant.question, () => chatbot.isAwaiting], showEnd, {
  flush: 'post',
});
</script>

<template>
  <div class="assistant-chat stack tight">
    <div ref="log" class="log stack" role="log" aria-label="Conversation" tabindex="0" @scroll="onScroll">
      <ChatExchange
        v-for="(exchange, i) in assistant.exchanges"
        :key="exchange.id"
        :exchange
        :running="exchange.id === assistant.runningId"
        :resumable="!assistant.runningId && i === assistant.exchanges.length - 1"
        @resume="resumeWithConsent(exchange).catch(view.complain)"
        @settings="openSettings"
      />
      <template v-if="isEmpty && !chatbot.isAwaiting">
        <template v-if="assistant.isSetUp">
          <p class="muted">
            Select something and say what to change, or attach the page to have it drawn. No page is read unless you
            attach it.
          </p>
          <div class="row wrap" role="group" aria-label="Things to ask">
            <button
              v-for="(request, label) in STARTERS[board.header.kind]"
              :key="label"
              class="button small"
              @click="begin(request)"
            >
              {{ label }}
            </button>
          </div>
        </template>
        <template v-else>
          <p class="muted">
            The assistant draws with your own Gemini, OpenAI or Anthropic key, or a local model. With no key, take the
            board to any chatbot and paste its reply.
          </p>
          <div class="row wrap">
            <button class="button" @click="openSettings">Set up a model</button>
            <button v-if="isDiagram" class="button" @click="copyForChatbot">Copy for any chatbot</button>
          </div>
        </template>
      </template>
      <p v-if="isElsewhere" class="notice agent">The assistant is working on another board.</p>
      <ChatbotReply v-if="chatbot.isAwaiting" />
      <PageCallCard v-if="assistant.question" :key="assistant.question.key" :question="assistant.question" />
    </div>
    <ChatComposer>
      <template v-if="assistant.isSetUp || !isEmpty || chatbot.isAwaiting">
        <IconButton v-if="isDiagram" :icon="ClipboardCopy" label="Copy for any chatbot" @click="copyForChatbot" />
        <IconButton :icon="SlidersHorizontal" label="Model settings" @click="openSettings" />
      </template>
      <IconButton
        v-if="!isEmpty"
        :icon="Eraser"
        label="New conversation"
        :disabled="!!assistant.runningId"
        @click="askToClear"
      />
    </ChatComposer>
  </div>
</template>

<style>
.assistant-chat {
  flex: 1;
  min-height: 150px;
  & > .log {
    position: relative;
    flex: 1 1 0;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
}
</style>
