<script setup lang="ts">
import { Plus, Search, Trash2 } from '@lucide/vue';
import { computed, ref, shallowRef } from 'vue';
import { listBoards, type BoardListing } from '@/lib/db/boards';
import { deleteForGood, setTrashed } from '@/lib/db/gallery';
import { useBoardStore } from '@/stores/board';
import { liveValue } from '@/stores/live-value';
import { runCommand } from '../shell/registry';
import AskDialog from '../ui/AskDialog.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import BoardTile from './BoardTile.vue';

const PAGE = 48;

const emit = defineEmits<{ close: [] }>();
const board = useBoardStore();
const all = liveValue(listBoards, []);
const inTrash = ref(false);
const count = ref(PAGE);
const doomed = shallowRef<BoardListing | null>(null);
const listed = computed(() => all.value.filter(({ row }) => !!row.trashedAt === inTrash.value));

async function closeAfter(action: Promise<void>): Promise<void> {
  await action;
  emit('close');
}

async function trash(id: string): Promise<void> {
  await board.flush();
  await setTrashed(id, true);
}

const destroy = (id: string) => (): Promise<void> => deleteForGood(id);
</script>

<template>
  <ModalDialog :title="inTrash ? 'Trash' : 'Boards'" wide @close="emit('close')">
    <div class="row">
      <button class="button primary" autofocus @click="closeAfter(board.create())">
        <Plus aria-hidden="true" /> New board
      </button>
      <button class="button" @click="runCommand('search')"><Search aria-hidden="true" /> Search</button>
      <span class="grow" />
      <button
        class="icon-button"
        aria-label="Trash"
        data-tip="Trash"
        :aria-pressed="inTrash"
        @click="inTrash = !inTrash"
      >
        <Trash2 aria-hidden="true" />
      </button>
    </div>
    <ul v-if="listed.length" class="gallery">
      <BoardTile
        v-for="each in listed.slice(0, count)"
        :key="each.row.id"
        :board="each"
        :current="each.row.id === board.id"
        @open="closeAfter(board.open(each.row.id))"
        @trash="trash(each.row.id)"
        @destroy="doomed = each"
      />
    </ul>
    <p v-else-if="inTrash" class="muted">The trash is empty. A board stays here until you delete it for good.</p>
    <button v-if="listed.length > count" class="button" @click="count += 2 * PAGE">Show more</button>
    <AskDialog
      v-if="doomed"
      title="Delete for good?"
      :message="`“${doomed.header.title}” and its history cannot be brought back.`"
      action="Delete for good"
      :run="destroy(doomed.row.id)"
      @close="doomed = null"
    />
  </ModalDialog>
</template>

<style>
.gallery {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(125px, 22%), 1fr));
  gap: 8px 12px;
  padding: 0;
  list-style: none;
}
</style>
