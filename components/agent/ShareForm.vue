<script setup lang="ts">
/** The one place where a share is made. The site and board are fixed when it opens, whatever the tab does next. */
import { ref } from 'vue';
import type { Share } from '@/lib/db/rows';
import { askWorker } from '@/lib/platform/messages';
import { useBoardStore } from '@/stores/board';
import { useSiteStore } from '@/stores/site';
import { useArmed } from '../ui/armed';

const { unasked } = defineProps<{ /** The site, not the person, put this on screen. */ unasked?: boolean }>();
const emit = defineEmits<{ done: []; cancel: [] }>();
const [board, site] = [useBoardStore(), useSiteStore()];
const { origin, name, tab } = site;
const { id, header } = board;
const armed = unasked ? useArmed() : ref(true);
const access = ref<Share['access']>('edit');
const lasting = ref(true);
const notes = ref(false);

async function share(): Promise<void> {
  await board.flush();
  await askWorker('share', {
    origin: origin!,
    board: id,
    access: access.value,
    tabId: lasting.value ? null : tab!.id,
    notes: notes.value,
  });
  emit('done');
}
</script>

<template>
  <form class="stack" @submit.prevent="share">
    <p>
      <strong>{{ name }}</strong> itself, not only an agent on it, will be able to read “{{ header.title }}”. Your other
      boards, and clips from other sites, stay private.
    </p>
    <div class="row">
      <select v-model="access" aria-label="Access">
        <option value="edit">Can edit</option>
        <option value="view">Can only view</option>
      </select>
      <select v-model="lasting" aria-label="How long">
        <option :value="true">Until I stop it</option>
        <option :value="false">This tab only</option>
      </select>
    </div>
    <label class="row"><input v-model="notes" type="checkbox" /> Also my notes on this site</label>
    <p class="muted small">The built-in assistant needs no share.</p>
    <div class="row end">
      <button type="button" class="button" @click="emit('cancel')">Not now</button>
      <button class="button primary" :disabled="!armed">Share</button>
    </div>
  </form>
</template>
