<script setup lang="ts">
import { plural } from '@/lib/board/naming';
import { backupState, type BackupState } from '@/lib/db/backup-reminder';
import { liveValue } from '@/stores/live-value';
import { runCommand } from '../shell/registry';
import { whenOf } from '../ui/when';

const state = liveValue<BackupState | null>(backupState, null);
</script>

<template>
  <section class="stack" aria-label="Backup">
    <div class="stack tight">
      <h3>Backup</h3>
      <p>Your boards and notes are only in this browser. <strong>Uninstalling Sideboard deletes them.</strong></p>
      <p class="muted small">
        A backup is one file with every board, image, note and rule, and no keys or shares. Restoring never overwrites
        newer work.
        <template v-if="state?.time">
          Last backup: {{ whenOf(state.time) }}, {{ plural(state.steps, 'change') }} since.
        </template>
        <template v-else-if="state">There is no backup yet.</template>
      </p>
    </div>
    <div class="row wrap">
      <button class="button" @click="runCommand('back-up')">Back up all</button>
      <button class="button" aria-label="Back up this board" @click="runCommand('download-board')">This board</button>
      <button class="button" @click="runCommand('restore')">Restore…</button>
    </div>
  </section>
</template>
