<script setup lang="ts">
/** Writes a new rule, from a sentence or from the form. Either way the person sees the exact rule before adding it. */
import { computed, ref, shallowRef } from 'vue';
import type { Scene } from '@/lib/board/scene';
import { builtInKinds } from '@/lib/floor/built-in-rules';
import { LIMITS } from '@/lib/limits';
import { newRule, type RuleKindName, type RuleSpec } from '@/lib/rules/rule';
import { selectorsOf } from '@/lib/rules/selector';
import { LONGEST_SENTENCE, readSentence } from '@/lib/rules/sentences/read-sentence';
import { RULE_KINDS, ruleKindsFor } from '@/lib/rules/table';
import { useBoardStore } from '@/stores/board';
import { blankRule } from './blank-rule';
import RuleForm from './RuleForm.vue';
import { saveRule } from './save-rule';

const { scene, selection } = defineProps<{ scene: Scene; selection: string[] }>();
const board = useBoardStore();
const sentence = ref('');
const spec = shallowRef<RuleSpec | null>(null);
const showsFields = ref(false);
const note = ref('');

/** A floor has one of each built-in kind already, and that one is edited. */
const kinds = computed(() =>
  ruleKindsFor(scene).filter((kind) => !(kind in builtInKinds) || kind === spec.value?.kind),
);

function read(): void {
  const reading = readSentence(sentence.value, scene);
  [spec.value, note.value] = 'spec' in reading ? [reading.spec, reading.assumed ?? ''] : [null, reading.problem];
  showsFields.value = false;
}

function start(kind: RuleKindName): void {
  const subject = spec.value && selectorsOf(spec.value).subject;
  const blank = blankRule(kind, scene, board.editor.visible, selection.slice(0, LIMITS.listPage));
  spec.value = { kind, params: { ...blank.params, ...('ids' in blank.params && subject) } } as RuleSpec;
  [showsFields.value, note.value] = [true, ''];
}

function close(): void {
  [spec.value, note.value] = [null, ''];
}

async function add(): Promise<void> {
  const rule = newRule(spec.value!, 'human');
  close();
  await saveRule(rule, 'Add a rule');
  sentence.value = '';
}
</script>

<template>
  <form class="row" @submit.prevent="sentence.trim() ? read() : start('keep_out_zone')">
    <input
      v-model="sentence"
      class="grow"
      aria-label="A rule in a sentence"
      :maxlength="LONGEST_SENTENCE"
      :placeholder="scene.header.floor ? 'No bars within 4 m of an exit' : 'Keep Cart left of Payment'"
    />
    <button class="button">{{ sentence.trim() ? 'Read it' : 'New rule' }}</button>
  </form>
  <RuleForm
    v-if="spec"
    v-model="spec"
    class="card"
    :scene
    :selection
    :fields="showsFields"
    :note="showsFields ? '' : note"
  >
    <template #kind>
      <label class="field">
        <span>Kind of rule</span>
        <select :value="spec.kind" @change="start(($event.target as HTMLSelectElement).value as RuleKindName)">
          <option v-for="kind in kinds" :key="kind" :value="kind">{{ RULE_KINDS[kind].title }}</option>
        </select>
      </label>
    </template>
    <template #default="{ valid }">
      <button v-if="!showsFields" class="button quiet" @click="showsFields = true">Adjust</button>
      <span class="grow" />
      <button class="button" @click="close">Cancel</button>
      <button class="button primary" :disabled="!valid" @click="add">Add rule</button>
    </template>
  </RuleForm>
  <div v-else-if="note" class="notice warning stack tight small" role="alert">
    <p>{{ note }}</p>
    <div><button class="button" @click="start('keep_out_zone')">Use the form</button></div>
  </div>
</template>
