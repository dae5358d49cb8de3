<script setup lang="ts">
import { computed } from 'vue';
import { Draft } from '@/lib/board/draft';
import { plural } from '@/lib/board/naming';
import { PLANNING_NOTE } from '@/lib/floor/catalogue';
import type { Rule } from '@/lib/rules/rule';
import { kindOf } from '@/lib/rules/table';
import { rulebookOf } from '@/lib/rules/violations';
import { useBoardStore } from '@/stores/board';
import { useViolationsStore } from '@/stores/violations';
import RuleComposer from './RuleComposer.vue';
import RuleRow from './RuleRow.vue';
import { MODE_NAMES, switchMode } from './switch-mode';
import ViolationList from './ViolationList.vue';

const WAIVABLE_LISTED = 100;
const MODE_HINTS = {
  draw: 'Agents draw at once, and ask before deleting.',
  propose: 'Agents’ changes wait for your approval.',
};

const [board, violations] = [useBoardStore(), useViolationsStore()];
/** The board changes in place. A new wrapper for each change makes the components below follow it. */
const scene = computed(() => new Draft(board.scene));
const selection = computed(() => [...board.editor.state.selection]);
const groups = computed(() => Object.entries(rulebookOf(scene.value)).filter(([, rules]) => rules.length > 0));

function waivable(rule: Rule): string[] {
  const offenders = violations.atRest.flatMap((violation) => (violation.rule.id === rule.id ? violation.elements : []));
  // A rule about the whole board, such as its capacity, cannot let off an element that it does not name.
  const selected = kindOf(rule).breaches ? [] : selection.value;
  return [...new Set([...selected, ...offenders])].slice(0, WAIVABLE_LISTED);
}
</script>

<template>
  <div :key="board.id" class="rules-tab stack">
    <div v-if="!board.header.floor" class="row" role="group" aria-label="How agents work">
      <button
        v-for="(name, mode) in MODE_NAMES"
        :key="mode"
        class="button"
        :aria-pressed="mode === board.header.mode"
        @click="switchMode(mode)"
      >
        {{ name }}
      </button>
      <p class="grow muted small">{{ MODE_HINTS[board.header.mode] }}</p>
    </div>
    <RuleComposer :scene :selection />
    <p v-if="board.header.floor" class="muted small">{{ PLANNING_NOTE }} On a floor, agents only propose.</p>
    <section v-if="violations.atRest.length">
      <h2>{{ plural(violations.atRest.length, 'violation') }}</h2>
      <ViolationList :violations="violations.atRest" :scene />
    </section>
    <section v-for="[name, rules] in groups" :key="name">
      <h2>{{ name === 'authored' ? 'Your rules' : 'Built in' }}</h2>
      <ul class="list">
        <RuleRow v-for="rule in rules" :key="rule.id" :rule :scene :selection :waivable="() => waivable(rule)" />
      </ul>
    </section>
    <p v-if="groups.length === 0" class="muted">
      No rules yet. Write one above, or decline a proposal and keep the reason. No agent can break a rule; your own
      edits are only marked.
    </p>
  </div>
</template>

<style>
.rules-tab {
  padding-top: 2px;
  & .wording {
    display: flex;
    flex-direction: column;
    text-align: start;
  }
}
</style>
