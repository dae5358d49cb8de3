<script setup lang="ts">
import { computed } from 'vue';
import { editsOf } from '@/lib/board/items';
import { plural } from '@/lib/board/naming';
import type { Refusal } from '@/lib/board/refusal';
import type { ParkedRow } from '@/lib/db/rows';
import { askWorker } from '@/lib/platform/messages';
import { useArmed } from '../ui/armed';

const { parked } = defineProps<{ parked: ParkedRow }>();
const emit = defineEmits<{ refused: [refusal: Refusal] }>();
const armed = useArmed();

const losses = computed(() => {
  const counts = new Map<string, number>();
  for (const record of editsOf(parked.items).removed) {
    const noun = record.type !== 'element' ? record.type : record.kind === 'arrow' ? 'arrow' : 'shape';
    counts.set(noun, (counts.get(noun) ?? 0) + 1);
  }
  return new Intl.ListFormat('en').format([...counts].map(([noun, count]) => plural(count, noun)));
});

async function answer(accept: boolean): Promise<void> {
  const refusal = await askWorker('settle', { id: parked.id, accept });
  if (refusal) emit('refused', refusal);
}
</script>

<template>
  <div class="stack tight" role="group" :aria-label="`${parked.actor.name} asks`">
    <p role="alert">
      <span class="tag agent">Agent</span> {{ parked.actor.name }} asks: <strong>{{ parked.label }}</strong>
    </p>
    <div class="row">
      <p class="grow muted small">Removes {{ losses }}.</p>
      <button class="button" @click="answer(false)">Decline</button>
      <button class="button primary" :disabled="!armed" @click="answer(true)">Approve</button>
    </div>
  </div>
</template>
