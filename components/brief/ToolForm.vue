<script setup lang="ts">
import { Play } from '@lucide/vue';
import { computed, ref, shallowRef } from 'vue';
import type { Result } from '@/lib/board/refusal';
import type { ToolListing } from '@/lib/tools/listing';
import { useAgentStore } from '@/stores/agent';
import { useBoardStore } from '@/stores/board';
import { useViewStore } from '@/stores/view';

interface Schema {
  type?: string;
  enum?: unknown[];
  required?: string[];
  properties?: Record<string, Schema>;
  items?: Schema;
}

const SHOWN_CHARACTERS = 20_000;

const { tool } = defineProps<{ tool: ToolListing }>();
const [agent, board, view] = [useAgentStore(), useBoardStore(), useViewStore()];

/** The required fields, blank. */
function outlineOf({ type, enum: choices, required = [], properties, items }: Schema): unknown {
  if (choices) return choices[0];
  if (type === 'object') return Object.fromEntries(required.map((name) => [name, outlineOf(properties?.[name] ?? {})]));
  if (type === 'array') return [outlineOf(items ?? {})];
  return type === 'number' || type === 'integer' ? 0 : '';
}

function firstArguments(): string {
  const outline = outlineOf(tool.inputSchema) as object;
  const [selected] = board.editor.state.selection;
  return JSON.stringify('id' in outline && selected ? { ...outline, id: selected } : outline, null, 2);
}

const input = ref(firstArguments());
const result = shallowRef<Result | null>(null);
const running = shallowRef<AbortController | null>(null);
const resultText = computed(() => JSON.stringify(result.value, null, 2));

async function run(): Promise<void> {
  if (running.value) return;
  running.value = new AbortController();
  try {
    // As text, so that faulty JSON gets the refusal that an agent would get.
    result.value = await agent.call(tool.name, input.value.trim() || '{}', { signal: running.value.signal });
  } catch (error) {
    view.complain(error);
  } finally {
    running.value = null;
  }
}
</script>

<template>
  <form class="tool-form stack tight" @submit.prevent="run">
    <details>
      <summary class="small">Schema</summary>
      <pre>{{ JSON.stringify(tool.inputSchema, null, 2) }}</pre>
    </details>
    <textarea
      v-model="input"
      aria-label="Arguments as JSON"
      spellcheck="false"
      @keydown.enter.ctrl.prevent="run"
      @keydown.enter.meta.prevent="run"
    />
    <div class="row">
      <button class="button primary"><Play aria-hidden="true" /> Run</button>
      <button v-if="running" type="button" class="button" @click="running.abort()">Cancel the call</button>
      <span role="status">
        <span v-if="result && !running" class="tag" :class="result.ok ? 'good' : 'danger'">
          {{ result.ok ? (result.status === 'pending' ? 'pending' : 'ok') : result.reason }}
        </span>
      </span>
    </div>
    <template v-if="result">
      <pre>{{ resultText.slice(0, SHOWN_CHARACTERS) }}</pre>
      <p v-if="resultText.length > SHOWN_CHARACTERS" class="muted small">
        {{ resultText.length - SHOWN_CHARACTERS }} more characters are not shown.
      </p>
    </template>
  </form>
</template>

<style>
.tool-form {
  & summary {
    padding: 3px 0;
    cursor: pointer;
  }
  & textarea {
    max-height: 180px;
    font: 12px/1.45 var(--mono);
    field-sizing: content;
  }
}
</style>
