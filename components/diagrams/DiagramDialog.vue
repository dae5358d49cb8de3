<script setup lang="ts">
import { ref, useId } from 'vue';
import { messageOf } from '@/lib/board/refusal';
import { readConnections } from '@/lib/layout/connections';
import { drawDiagram } from '@/lib/layout/draw-diagram';
import { LIMITS } from '@/lib/limits';
import { useDiagramFormsStore } from '@/stores/diagram-forms';
import ModalDialog from '../ui/ModalDialog.vue';
import { editAndShow } from './actions';
import { DIRECTION_NAMES } from './direction-names';

const EXAMPLE = 'Order -> Paid?\nPaid? -> Ship: yes\nPaid? -> Remind: no\nRemind -> Paid?';

const emit = defineEmits<{ close: [] }>();
const forms = useDiagramFormsStore();
const [formId, hintId] = [useId(), useId()];
const problem = ref('');

function draw(): void {
  const { title, direction, lines } = forms.diagram;
  try {
    const spec = { title: title.trim(), direction, ...readConnections(lines) };
    editAndShow('Draw a diagram', (draft) => drawDiagram(draft, spec));
  } catch (error) {
    problem.value = messageOf(error);
    return;
  }
  forms.clearDiagram();
  emit('close');
}
</script>

<template>
  <ModalDialog title="New diagram" @close="emit('close')">
    <form :id="formId" class="diagram-form stack" @submit.prevent="draw">
      <div class="row">
        <label class="field grow">
          <span>Title</span>
          <input v-model="forms.diagram.title" dir="auto" :maxlength="LIMITS.titleLength" autofocus />
        </label>
        <label class="field">
          <span>Direction</span>
          <select v-model="forms.diagram.direction">
            <option v-for="(name, value) in DIRECTION_NAMES" :key="value" :value>{{ name }}</option>
          </select>
        </label>
      </div>
      <label class="field">
        <span>What connects to what</span>
        <textarea
          v-model="forms.diagram.lines"
          rows="7"
          :placeholder="EXAMPLE"
          :aria-describedby="hintId"
          @input="problem = ''"
        />
      </label>
      <p :id="hintId" class="muted small">
        Join names with <code>-></code> and put a label after a colon. A question becomes a decision.
        <code>Depot = Pack, Ship</code> draws a frame around names.
      </p>
      <p v-if="problem" class="notice danger" role="alert">{{ problem }}</p>
    </form>
    <template #actions>
      <button class="button primary" :form="formId" :disabled="!forms.diagram.lines.trim()">Draw diagram</button>
    </template>
  </ModalDialog>
</template>

<style>
/* Both fonts would join "->" into an arrow, and hide what to type. */
.diagram-form :is(code, textarea) {
  font-variant-ligatures: none;
}
</style>
