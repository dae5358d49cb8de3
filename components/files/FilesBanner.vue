<script setup lang="ts">
/** The progress of a long job, and the reminder to back up. */
import { X } from '@lucide/vue';
import { onMounted, useTemplateRef, watch } from 'vue';
import { backupState, putOffReminder } from '@/lib/db/backup-reminder';
import { useFileJobStore } from '@/stores/file-job';
import { runCommand } from '../shell/registry';
import IconButton from '../ui/IconButton.vue';

const files = useFileJobStore();
const card = useTemplateRef('card');

// Only when the panel opens, so that it never interrupts drawing.
onMounted(async () => (files.backupIsDue = (await backupState()).isDue));
// As a popover it lies above the dialog that started the job.
watch(card, (element) => element?.showPopover());

async function putOff(): Promise<void> {
  files.backupIsDue = false;
  await putOffReminder();
}
</script>

<template>
  <div v-if="files.backupIsDue" class="banner notice">
    <p class="grow">Much of your work is in no backup.</p>
    <button class="button" @click="runCommand('back-up')">Back up</button>
    <IconButton :icon="X" label="Remind me later" @click="putOff" />
  </div>
  <div v-if="files.job" ref="card" class="file-job floating stack tight" popover="manual" role="status">
    {{ files.job.label }}
    <progress v-if="files.job.share === undefined" :aria-label="files.job.label" />
    <progress v-else :value="files.job.share" :aria-label="files.job.label" />
  </div>
</template>

<style>
.file-job {
  inset: 88px 0 auto;
  width: min(280px, 100vw - 24px);
  padding: 10px 12px;
  color: inherit;
  /* A short job is over before this shows. */
  animation: file-job-in 0.1s 0.25s backwards;
  & progress {
    width: 100%;
  }
}
@keyframes file-job-in {
  from {
    opacity: 0;
  }
}
</style>
