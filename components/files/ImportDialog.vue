<script setup lang="ts">
import { FileInput } from '@lucide/vue';
import { ref } from 'vue';
import { messageOf } from '@/lib/board/refusal';
import { useBoardStore } from '@/stores/board';
import { typedDraft } from '@/stores/typed-draft';
import { pickFiles } from '../ui/pick-files';
import ModalDialog from '../ui/ModalDialog.vue';
import { importFiles, importText } from './importing';

const emit = defineEmits<{ close: [] }>();
const isFloor = useBoardStore().header.kind === 'floor';
const [text, problem] = [typedDraft('typed-import'), ref('')];
const [newBoard, busy] = [ref(isFloor), ref(false)];

async function attempt(work: () => Promise<unknown>): Promise<void> {
  if (busy.value) return;
  [busy.value, problem.value] = [true, ''];
  try {
    await work();
    emit('close');
  } catch (error) {
    problem.value = messageOf(error);
  } finally {
    busy.value = false;
  }
}

async function take(files: readonly File[]): Promise<void> {
  if (files.length) await attempt(() => importFiles(files, { newBoard: newBoard.value }));
}

async function takeText(): Promise<void> {
  await importText(text.value, { newBoard: newBoard.value });
  text.value = '';
}

const choose = async (): Promise<void> => take(await pickFiles('', true));

function drop(event: DragEvent): void {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  void take([...event.dataTransfer.files]);
}
</script>

<template>
  <ModalDialog title="Import" @close="emit('close')" @dragover.prevent @drop="drop">
    <label class="row"><input v-model="newBoard" type="checkbox" :disabled="isFloor" /> Into a new board</label>
    <div class="import-target stack tight">
      <button class="button primary" autofocus @click="choose"><FileInput aria-hidden="true" /> Choose files</button>
      <p class="muted small">
        Or drop them here: Excalidraw scenes, libraries and pictures, Mermaid, floor plans and backups. Nothing is
        replaced.
      </p>
    </div>
    <label class="field">
      <span>Or paste Mermaid or Excalidraw text</span>
      <textarea
        v-model="text"
        class="import-text"
        rows="5"
        spellcheck="false"
        :placeholder="'flowchart TB\n  Idea --> Sketch'"
      />
    </label>
    <p v-if="problem" class="notice danger" role="alert">{{ problem }}</p>
    <template #actions>
      <button class="button" :disabled="!text.trim()" @click="attempt(takeText)">Import text</button>
    </template>
  </ModalDialog>
</template>

<style>
.import-target {
  align-items: center;
  padding: 14px 12px 10px;
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius);
  text-align: center;
}
.import-text {
  font: 12px/1.45 var(--mono);
  font-variant-ligatures: none;
}
</style>
