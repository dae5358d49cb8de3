<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue';
import { nextTick, useId, useTemplateRef } from 'vue';
import { drawStory } from '@/lib/layout/story';
import { LIMITS } from '@/lib/limits';
import { TONES } from '@/lib/render/colours';
import { useBoardStore } from '@/stores/board';
import { blankStep, useDiagramFormsStore } from '@/stores/diagram-forms';
import { useViewStore } from '@/stores/view';
import { runCommand } from '../shell/registry';
import IconButton from '../ui/IconButton.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import { editAndShow } from './actions';

const emit = defineEmits<{ close: [] }>();
const [board, view, forms] = [useBoardStore(), useViewStore(), useDiagramFormsStore()];
const formId = useId();
const headings = useTemplateRef('headings');

/** The button that was pressed may be gone or disabled afterwards, and the focus with it. */
async function focusLastStep(): Promise<void> {
  await nextTick();
  headings.value?.at(-1)?.focus();
}

async function addStep(): Promise<void> {
  forms.story.steps.push(blankStep());
  await focusLastStep();
}

async function removeStep(index: number): Promise<void> {
  forms.story.steps.splice(index, 1);
  await focusLastStep();
}

function draw(): void {
  let frames: string[] = [];
  editAndShow('Draw a story', (draft) => ({ frames } = drawStory(draft, forms.story)));
  forms.clearStory();
  emit('close');
  const present = (): Promise<void> => {
    board.editor.select(frames.slice(0, 1));
    return runCommand('present');
  };
  view.say(`Drew ${frames.length} panels.`, { action: { label: 'Step through', run: present } });
}
</script>

<template>
  <ModalDialog title="New story" @close="emit('close')">
    <form :id="formId" class="stack" @submit.prevent="draw">
      <label class="field">
        <span>Title</span>
        <input v-model="forms.story.title" dir="auto" :maxlength="LIMITS.titleLength" required autofocus />
      </label>
      <div v-for="(step, i) in forms.story.steps" :key="i" class="story-step stack tight">
        <div class="row">
          <input
            ref="headings"
            v-model="step.title"
            class="grow"
            dir="auto"
            :aria-label="`Heading of step ${i + 1}`"
            :placeholder="`Step ${i + 1}`"
            :maxlength="LIMITS.titleLength"
            required
          />
          <select v-model="step.tone" :aria-label="`Colour of step ${i + 1}`">
            <option v-for="(_, tone) in TONES" :key="tone">{{ tone }}</option>
          </select>
          <IconButton
            :icon="Trash2"
            :label="`Remove step ${i + 1}`"
            :disabled="forms.story.steps.length <= LIMITS.storySteps.min"
            @click="removeStep(i)"
          />
        </div>
        <textarea
          v-model="step.body"
          rows="2"
          dir="auto"
          :aria-label="`Text of step ${i + 1}`"
          placeholder="One idea"
          :maxlength="LIMITS.textLength"
          required
        />
      </div>
    </form>
    <template #actions>
      <button class="button" :disabled="forms.story.steps.length >= LIMITS.storySteps.max" @click="addStep">
        <Plus aria-hidden="true" /> Add a step
      </button>
      <button class="button primary" :form="formId">Draw story</button>
    </template>
  </ModalDialog>
</template>

<style>
.story-step {
  padding-top: 10px;
  border-top: 1px solid var(--line);
  & select {
    width: auto;
  }
}
</style>
