<script setup lang="ts">
import { computed } from 'vue';
import { useBoardStore } from '@/stores/board';
import { useViewStore } from '@/stores/view';
import { whenOf } from '../ui/when';
import { openSource } from './open-source';

const [board, view] = [useBoardStore(), useViewStore()];
const clip = computed(() => {
  const [only, another] = board.editor.selected;
  return only?.kind === 'clip' && !another ? only : null;
});

function drawOver(): void {
  const { editor } = board;
  editor.fit([clip.value!.id], 4);
  editor.useTool('pen');
}

async function blackOut(): Promise<void> {
  const file = clip.value!.file;
  await board.flush();
  view.openDialog(() => import('./BlackOutDialog.vue'), { file });
}
</script>

<template>
  <section v-if="clip && (clip.source || clip.file)" class="stack tight" aria-label="Clip">
    <p v-if="clip.source" class="row muted small">
      <span class="grow one-line" dir="auto" :data-tip="clip.source.url">{{
        clip.source.title || clip.source.url
      }}</span>
      <time>{{ whenOf(clip.source.capturedAt) }}</time>
    </p>
    <div class="row wrap small">
      <button v-if="clip.source" class="button" @click="openSource(clip)">Open source</button>
      <template v-if="clip.file">
        <button class="button" @click="drawOver">Draw over</button>
        <button class="button" @click="blackOut">Black out…</button>
      </template>
    </div>
  </section>
</template>
