<script setup lang="ts">
import { Copy, Play } from '@lucide/vue';
import { PROMPTS, type Prompt } from '@/lib/brief/prompts';
import { useBriefStore } from '@/stores/brief';
import { useViewStore } from '@/stores/view';
import { runCommand } from '../shell/registry';
import IconButton from '../ui/IconButton.vue';
import { DEMO_TITLES } from './demo-titles';

const [brief, view] = [useBriefStore(), useViewStore()];

async function copy(prompt: Prompt): Promise<void> {
  await navigator.clipboard.writeText(prompt.text);
  const fitting = brief.text.trim() ? undefined : prompt.brief;
  if (fitting) brief.type(fitting);
  view.say(`Copied${fitting ? ', and set the brief' : ''}. Paste it to your agent.`);
}
</script>

<template>
  <section class="stack tight">
    <h3>Demos <span class="muted small demo-note">each on a board of its own</span></h3>
    <div class="row wrap">
      <button v-for="(title, id) in DEMO_TITLES" :key="id" class="button" @click="runCommand(id)">
        <Play aria-hidden="true" /> {{ title }}
      </button>
    </div>
  </section>
  <section>
    <h3>Prompts for an agent</h3>
    <ul class="prompts list">
      <li v-for="prompt in PROMPTS" :key="prompt.title" class="row">
        <details class="grow">
          <summary>{{ prompt.title }}</summary>
          <p class="muted small">{{ prompt.text }}</p>
        </details>
        <IconButton
          :icon="Copy"
          :label="`Copy prompt: ${prompt.title}`"
          tip="Copy"
          @click="copy(prompt).catch(view.complain)"
        />
      </li>
    </ul>
  </section>
</template>

<style>
.demo-note {
  margin-inline-start: 4px;
  font-weight: 400;
}
.prompts > li {
  align-items: start;
  padding: 2px 0;
  & summary {
    padding: 6px 0;
    cursor: pointer;
  }
}
</style>
