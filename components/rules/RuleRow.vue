<script setup lang="ts">
import { ChevronDown, ChevronRight, X } from '@lucide/vue';
import { computed, ref, shallowRef } from 'vue';
import type { Scene } from '@/lib/board/scene';
import { askWorker } from '@/lib/platform/messages';
import type { Rule, RuleSpec } from '@/lib/rules/rule';
import { nameById } from '@/lib/rules/selector';
import { isDormant, statementOf } from '@/lib/rules/violations';
import IconButton from '../ui/IconButton.vue';
import { whenOf } from '../ui/when';
import RuleForm from './RuleForm.vue';
import { saveRule } from './save-rule';
import WaiverForm from './WaiverForm.vue';

const { rule, scene } = defineProps<{
  rule: Rule;
  scene: Scene;
  selection: string[];
  /** The selected elements and those that break the rule. */
  waivable: () => string[];
}>();
const open = ref(false);
const waiving = ref(false);
const edited = shallowRef<RuleSpec | null>(null);

const origin = computed(() => {
  const { trigger, createdAt } = rule.origin;
  return rule.source === 'builtin' ? '' : `${trigger || 'Written by you'} · ${whenOf(createdAt)}`;
});
const waivers = computed(() => rule.waivers.filter(({ element }) => scene.element(element)));

async function saveEdit(): Promise<void> {
  await saveRule({ ...rule, ...edited.value } as Rule, 'Edit a rule');
  edited.value = null;
}

const reinstate = (fields: Partial<Pick<Rule, 'enabled' | 'waivedBecause' | 'waivers'>>): Promise<void> =>
  saveRule({ ...rule, ...fields }, 'Reinstate a rule');
</script>

<template>
  <li class="stack tight">
    <button class="row" :aria-expanded="open" @click="open = !open">
      <span class="grow wording">
        <span :class="{ waived: !rule.enabled }">{{ statementOf(rule, scene) }}</span>
        <span v-if="origin" class="muted small">{{ origin }}</span>
        <span v-if="!rule.enabled" class="muted small"
          >Waived{{ rule.waivedBecause ? `: ${rule.waivedBecause}` : '' }}</span
        >
        <span v-else-if="isDormant(rule, scene)" class="muted small">Dormant: its element has been deleted.</span>
      </span>
      <component :is="open ? ChevronDown : ChevronRight" class="muted" aria-hidden="true" />
    </button>
    <div v-for="{ element, reason } in waivers" :key="element" class="row">
      <span class="grow muted small">Waived for {{ nameById(element, scene) }}: {{ reason }}</span>
      <IconButton
        :icon="X"
        :label="`End the waiver for ${nameById(element, scene)}`"
        @click="reinstate({ waivers: rule.waivers.filter((waiver) => waiver.element !== element) })"
      />
    </div>
    <template v-if="open">
      <RuleForm
        v-if="edited"
        v-slot="{ valid }"
        v-model="edited"
        class="card"
        :scene
        :selection
        :keeps-kind="rule.source === 'builtin'"
      >
        <span class="grow" />
        <button class="button" @click="edited = null">Cancel</button>
        <button class="button primary" :disabled="!valid" @click="saveEdit">Save</button>
      </RuleForm>
      <WaiverForm v-else-if="waiving" :rule :scene :ids="waivable()" @close="waiving = false" />
      <div v-else class="row">
        <button
          v-if="Object.keys(rule.params).length"
          class="button"
          @click="edited = { kind: rule.kind, params: rule.params } as RuleSpec"
        >
          Edit
        </button>
        <button v-if="rule.enabled" class="button" @click="waiving = true">Waive…</button>
        <button v-else class="button" @click="reinstate({ enabled: true, waivedBecause: null })">Reinstate</button>
        <button
          v-if="rule.source !== 'builtin'"
          class="button"
          @click="askWorker('revokeRule', { document: scene.document, id: rule.id })"
        >
          Revoke
        </button>
      </div>
    </template>
  </li>
</template>

<style>
.rules-tab .waived {
  color: var(--muted);
  text-decoration: line-through;
}
</style>
