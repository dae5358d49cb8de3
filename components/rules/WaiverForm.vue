<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue';
import type { Scene } from '@/lib/board/scene';
import { LIMITS } from '@/lib/limits';
import type { Rule } from '@/lib/rules/rule';
import { nameById } from '@/lib/rules/selector';
import { saveRule } from './save-rule';

const { rule, first = '' } = defineProps<{
  rule: Rule;
  scene: Scene;
  /** The elements that it can be waived for, and the one that is chosen at first. */
  ids: readonly string[];
  first?: string;
}>();
const emit = defineEmits<{ close: [] }>();
const element = ref(first);
const reason = ref('');
const field = useTemplateRef('field');
onMounted(() => field.value!.focus());

async function waive(): Promise<void> {
  const because = reason.value.trim();
  const others = rule.waivers.filter((waiver) => waiver.element !== element.value);
  const waived = element.value
    ? { waivers: [...others, { element: element.value, reason: because }] }
    : { enabled: false, waivedBecause: because };
  await saveRule({ ...rule, ...waived }, 'Waive a rule');
  emit('close');
}
</script>

<template>
  <form class="card stack tight" @submit.prevent="waive">
    <label class="field">
      <span>Waive for</span>
      <select v-model="element">
        <option value="">Everything</option>
        <option v-for="id in ids" :key="id" :value="id">{{ nameById(id, scene) }}</option>
      </select>
    </label>
    <label class="field">
      <span>Reason</span>
      <input ref="field" v-model="reason" required :maxlength="LIMITS.titleLength" />
    </label>
    <div class="row">
      <span class="grow muted small">Agents can read the reason.</span>
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <button class="button primary" :disabled="!reason.trim()">Waive</button>
    </div>
  </form>
</template>
