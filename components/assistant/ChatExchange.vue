<script setup lang="ts">
import { Ban, Check, Clock, Ellipsis, Paperclip, X } from '@lucide/vue';
import type { Exchange } from '@/lib/assistant/conversation';
import { MarkdownText } from './markdown';
import RetryCountdown from './RetryCountdown.vue';

const STATES = {
  running: { icon: Ellipsis, word: 'running' },
  done: { icon: Check, word: 'done' },
  pending: { icon: Clock, word: 'left for you to approve' },
  refused: { icon: X, word: 'refused' },
  cancelled: { icon: Ban, word: 'not run' },
  interrupted: { icon: Ban, word: 'cut off' },
};

defineProps<{ exchange: Exchange; running: boolean; /** Only the last exchange can go on. */ resumable: boolean }>();
defineEmits<{ resume: []; settings: [] }>();
</script>

<template>
  <article class="exchange stack tight" :aria-busy="running">
    <div class="prompt">
      <p v-if="exchange.page" class="row small" :title="exchange.page.url">
        <Paperclip aria-label="Attached" role="img" />
        <span class="one-line">{{ exchange.page.title || exchange.page.url }}</span>
      </p>
      <p dir="auto"><span class="visually-hidden">You: </span>{{ exchange.prompt }}</p>
    </div>
    <template v-for="(part, i) in exchange.parts" :key="i">
      <MarkdownText v-if="part.type === 'text'" :text="part.text" dir="auto" />
      <details v-else class="call small" :class="part.state">
        <summary class="row">
          <component :is="STATES[part.state].icon" aria-hidden="true" />
          <span class="one-line">{{ part.tool.replaceAll('_', ' ') }}</span>
          <span :class="part.state === 'done' ? 'visually-hidden' : 'state'">{{ STATES[part.state].word }}</span>
        </summary>
        <p v-if="part.message">{{ part.message }}</p>
        <pre v-if="part.input">{{ part.input }}</pre>
      </details>
    </template>
    <p v-if="running" class="muted small">Working…</p>
    <div v-else-if="exchange.notice" class="notice stack tight" :class="{ warning: resumable }">
      <p>
        <strong>{{ exchange.notice.what }}</strong> {{ resumable ? exchange.notice.advice : '' }}
      </p>
      <div v-if="resumable" class="row end">
        <RetryCountdown
          v-if="exchange.notice.retryAt"
          :key="exchange.notice.retryAt"
          :until="exchange.notice.retryAt"
        />
        <button v-if="exchange.notice.settings" class="button" @click="$emit('settings')">Set up a model</button>
        <button class="button" @click="$emit('resume')">Continue</button>
      </div>
    </div>
  </article>
</template>

<style>
.exchange {
  & > .prompt {
    align-self: flex-end;
    max-width: 88%;
    padding: 5px 10px;
    border-radius: 10px;
    background: var(--accent-soft);
    white-space: pre-wrap;
  }
  & .call {
    color: var(--muted);
    & > summary {
      min-height: 24px;
      cursor: pointer;
    }
    & svg {
      width: 14px;
      color: var(--agent);
    }
    & .state {
      flex: none;
      font-style: italic;
    }
    &.refused svg {
      color: var(--danger);
    }
  }
  & .markdown {
    & > * + * {
      margin-top: 6px;
    }
    & :is(ul, ol) {
      padding-inline-start: 20px;
    }
    & blockquote {
      margin-inline: 0;
      padding-inline-start: 8px;
      border-inline-start: 2px solid var(--line);
    }
    & table {
      display: block;
      overflow-x: auto;
      border-collapse: collapse;
      overflow-wrap: normal;
      scrollbar-width: thin;
    }
    & :is(th, td) {
      padding: 2px 6px;
      border: 1px solid var(--line);
      text-align: start;
    }
  }
}
</style>
