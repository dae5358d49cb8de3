<script setup lang="ts">
import { computed, ref } from 'vue';
import { shorten } from '@/lib/board/naming';
import { messageOf } from '@/lib/board/refusal';
import { FORMATS, type ExportOptions, type Format } from '@/lib/platform/exports';
import { DEFAULT_SCALE, planPicture } from '@/lib/render/picture';
import { useBoardStore } from '@/stores/board';
import { preference } from '@/stores/preference';
import ModalDialog from '../ui/ModalDialog.vue';
import { canChooseFolder, copyExport, downloadExport, saveExport } from './exporting';
import ExportPreview from './ExportPreview.vue';
import { sizeOf } from './picture-size';

const SCALES = [1, 2, 3, 4];

const emit = defineEmits<{ close: [] }>();
const board = useBoardStore();
const selection = [...board.editor.state.selection];
const frames = board.scene.elements().filter(({ kind }) => kind === 'frame');
const formats = (Object.keys(FORMATS) as Format[]).filter((each) => each !== 'plan' || board.header.floor);

const format = preference<Format>('export-format', 'png');
if (!formats.includes(format.value)) format.value = 'png';
const scale = preference('export-scale', DEFAULT_SCALE);
const transparent = preference('export-transparent', false);
/** "board", "selection" or a frame's id. */
const part = ref(selection.length ? 'selection' : 'board');
// These two are never remembered: they put into a file what its sender may not expect there.
const [pins, editable] = [ref(false), ref(false)];
const problem = ref('');

const isPicture = computed(() => format.value === 'png' || format.value === 'svg');
const options = computed<ExportOptions>(() => ({
  ids:
    part.value === 'board' || format.value === 'plan'
      ? undefined
      : part.value === 'selection'
        ? selection
        : [part.value],
  scale: format.value === 'png' ? scale.value : 1,
  transparent: isPicture.value && transparent.value,
  pins: pins.value,
  editable: editable.value,
}));
const picture = computed(() => (isPicture.value ? planPicture(board.scene, options.value) : null));
const isEmpty = computed(() => isPicture.value && !picture.value);

async function send(way: (format: Format, options: ExportOptions) => Promise<unknown>): Promise<void> {
  problem.value = '';
  try {
    if ((await way(format.value, options.value)) !== false) emit('close');
  } catch (error) {
    problem.value = messageOf(error);
  }
}
</script>

<template>
  <ModalDialog title="Export" @close="emit('close')">
    <div class="row">
      <label class="field grow">
        <span>Format</span>
        <select v-model="format">
          <option v-for="each in formats" :key="each" :value="each">{{ FORMATS[each].name }}</option>
        </select>
      </label>
      <label class="field grow">
        <span>Part</span>
        <select v-model="part" :disabled="format === 'plan'">
          <option value="board">Whole board</option>
          <option v-if="selection.length" value="selection">Selection ({{ selection.length }})</option>
          <option v-for="(frame, i) in frames" :key="frame.id" :value="frame.id">
            Frame: {{ shorten(frame.text, 32) || i + 1 }}
          </option>
        </select>
      </label>
    </div>
    <p v-if="isEmpty" class="notice">The board is empty, so there is no picture to make.</p>
    <ExportPreview v-else :format :options />
    <div v-if="format === 'png' && picture" class="stack tight">
      <div class="row" role="group" aria-label="Scale">
        <span class="grow">Scale</span>
        <button v-for="each in SCALES" :key="each" class="button" :aria-pressed="scale === each" @click="scale = each">
          {{ each }}×
        </button>
      </div>
      <p class="small" :class="picture.scale < scale ? 'notice warning' : 'muted'" role="status">
        {{ sizeOf(picture) }}<template v-if="picture.scale < scale">. An SVG has no such limit.</template>
      </p>
    </div>
    <div v-if="isPicture || format === 'excalidraw'" class="stack tight">
      <label v-if="isPicture" class="row"><input v-model="transparent" type="checkbox" /> Transparent paper</label>
      <label class="row">
        <input v-model="pins" type="checkbox" :disabled="board.scene.count('pin') === 0" />
        With pins
        <span class="muted">({{ board.scene.count('pin') }})</span>
      </label>
      <label v-if="isPicture" class="row"><input v-model="editable" type="checkbox" /> Carry the editable board</label>
      <p v-if="isPicture && editable" class="muted small">
        Sideboard and Excalidraw can open the picture again. Whoever has it can also read the brief, the links and where
        each clip came from.
      </p>
    </div>
    <p v-if="problem" class="notice danger" role="alert">{{ problem }}</p>
    <template #actions>
      <button class="button" :disabled="isEmpty" @click="send(copyExport)">Copy</button>
      <button v-if="canChooseFolder" class="button" :disabled="isEmpty" @click="send(saveExport)">
        Save to folder…
      </button>
      <button class="button primary" autofocus :disabled="isEmpty" @click="send(downloadExport)">Download</button>
    </template>
  </ModalDialog>
</template>
