<script setup lang="ts">
import { computed, ref } from 'vue';
import { plural } from '@/lib/board/naming';
import type { CallReport } from '@/lib/db/events';
import { useAgentStore } from '@/stores/agent';

const TAGS: Record<string, string> = { ok: 'good', pending: 'warning' };

const agent = useAgentStore();
const open = ref(agent.log.length > 0);
const onlyRefusals = ref(false);
const refusals = computed(() => agent.log.filter(({ outcome }) => !(outcome in TAGS)));
const timeOf = ({ time }: CallReport): string => new Date(time).toLocaleTimeString();
</script>

<template>
  <details class="call-log" :open @toggle="open = ($event.target as HTMLDetailsElement).open">
    <summary>
      <strong>Log</strong>
      <span class="muted"> {{ plural(agent.log.length, 'call') }}, {{ refusals.length }} refused</span>
    </summary>
    <template v-if="open">
      <p v-if="agent.log.length === 0" class="muted small">Every agent’s calls show here while the panel is open.</p>
      <label v-if="refusals.length || onlyRefusals" class="row small"
        ><input v-model="onlyRefusals" type="checkbox" /> Refusals only</label
      >
      <ol class="list" aria-label="Calls, newest first" tabindex="0">
        <li v-for="(call, i) in onlyRefusals ? refusals : agent.log" :key="i">
          <div class="row">
            <code class="grow one-line">{{ call.tool }}</code>
            <span class="tag" :class="TAGS[call.outcome] ?? 'danger'">{{ call.outcome }}</span>
          </div>
          <p v-if="call.message" class="small">{{ call.message }}</p>
          <details class="muted small">
            <summary class="one-line">{{ call.actor.name }}, {{ timeOf(call) }}</summary>
            <pre>{{ call.input }}</pre>
            <pre v-if="!call.message">{{ call.result }}</pre>
          </details>
        </li>
      </ol>
    </template>
  </details>
</template>

<style>
.call-log {
  & summary {
    padding: 3px 0;
    cursor: pointer;
  }
  & > summary > span {
    margin-inline-start: 6px;
  }
  & > ol {
    max-height: 28vh;
    overflow-y: auto;
    scrollbar-width: thin;
    & > li {
      padding: 4px 0 2px;
    }
  }
}
</style>
