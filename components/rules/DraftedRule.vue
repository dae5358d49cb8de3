<script setup lang="ts">
/** A rule that an agent drafted, for the person to adopt as it is or adjusted. */
import { computed, ref, shallowRef } from 'vue';
import type { Scene } from '@/lib/board/scene';
import type { ParkedRow } from '@/lib/db/rows';
import { askWorker } from '@/lib/platform/messages';
import type { Rule, RuleSpec } from '@/lib/rules/rule';
import { useArmed } from '../ui/armed';
import RuleForm from './RuleForm.vue';

const { parked, scene } = defineProps<{ parked: ParkedRow; scene: Scene }>();
const { kind, params } = parked.items[0]!.edits.added[0] as Rule;
const spec = shallowRef({ kind, params } as RuleSpec);
const adjusting = ref(false);
const armed = useArmed();
const note = computed(() => (adjusting.value ? undefined : (parked.result.note as string | undefined)));

const answer = (accept: boolean): Promise<unknown> =>
  askWorker('settle', { id: parked.id, accept, adjusted: spec.value });
</script>

<template>
  <div class="stack tight" role="group" :aria-label="`${parked.actor.name} drafted a rule`">
    <p role="alert"><span class="tag agent">Agent</span> {{ parked.actor.name }} drafted a rule</p>
    <RuleForm v-slot="{ valid }" v-model="spec" :scene :fields="adjusting" :note>
      <button class="button quiet" :aria-pressed="adjusting" @click="adjusting = !adjusting">Adjust</button>
      <span class="grow" />
      <button class="button" @click="answer(false)">Decline</button>
      <button class="button primary" :disabled="!armed || !valid" @click="answer(true)">Approve</button>
    </RuleForm>
  </div>
</template>
