<script setup lang="ts">
/** Rewords a rule. What is typed is read as the rule anew, and what cannot be read is a problem. */
import { onMounted, ref, useTemplateRef, watch } from 'vue';
import type { Scene } from '@/lib/board/scene';
import type { RuleSpec } from '@/lib/rules/rule';
import { LONGEST_SENTENCE, readSentence } from '@/lib/rules/sentences/read-sentence';
import { sentenceToReword } from '@/lib/rules/sentences/rewording';

const { scene, keepsKind } = defineProps<{ scene: Scene; keepsKind?: boolean }>();
const spec = defineModel<RuleSpec>({ required: true });
const problem = defineModel<string>('problem', { required: true });
const field = useTemplateRef('field');
const sentence = ref('');
const assumed = ref('');
let reworded = spec.value;
let lastRead: RuleSpec | undefined;

// A rule that comes from elsewhere, such as another sentence, starts this one afresh.
watch(
  spec,
  (current) => {
    if (current === lastRead) return;
    reworded = current;
    [sentence.value, problem.value, assumed.value] = [sentenceToReword(current, scene), '', ''];
  },
  { immediate: true },
);
onMounted(() => field.value!.focus());

function read(): void {
  const isAsBefore = sentence.value.trim() === sentenceToReword(reworded, scene);
  const reading = isAsBefore ? { spec: reworded, assumed: null } : readSentence(sentence.value, scene, reworded);
  assumed.value = '';
  if ('problem' in reading) problem.value = reading.problem;
  else if (keepsKind && reading.spec.kind !== reworded.kind)
    problem.value = 'A built-in rule keeps its kind. Write this one as a new rule.';
  else {
    [problem.value, assumed.value] = ['', reading.assumed ?? ''];
    spec.value = lastRead = reading.spec;
  }
}
</script>

<template>
  <textarea ref="field" v-model="sentence" aria-label="The rule in words" :maxlength="LONGEST_SENTENCE" @input="read" />
  <p v-if="assumed" class="muted small">{{ assumed }}</p>
</template>
