<script setup lang="ts">
import { ArchiveRestore, Copy, Trash2 } from '@lucide/vue';
import { useElementVisibility, useObjectUrl } from '@vueuse/core';
import { shallowRef, useTemplateRef, watch } from 'vue';
import type { BoardListing } from '@/lib/db/boards';
import { duplicateBoard, renameBoard, setTrashed, thumbnailOf } from '@/lib/db/gallery';
import { LIMITS } from '@/lib/limits';
import { PAPERS } from '@/lib/render/colours';
import IconButton from '../ui/IconButton.vue';
import { vShownValue } from '../ui/shown-value';
import { whenOf } from '../ui/when';

const { board } = defineProps<{ board: BoardListing; current: boolean }>();
const emit = defineEmits<{ open: []; trash: []; destroy: [] }>();

const visible = useElementVisibility(useTemplateRef('tile'), { once: true });
const png = shallowRef<Blob | null>(null);
const url = useObjectUrl(png);
watch([visible, () => board.row.revision], async () => visible.value && (png.value = await thumbnailOf(board.row)));

async function rename({ target }: Event): Promise<void> {
  const input = target as HTMLInputElement;
  if (input.value.trim()) await renameBoard(board.row.id, input.value.trim());
  else input.value = board.header.title;
}
</script>

<template>
  <li ref="tile" class="board-tile" :class="{ current }">
    <button
      class="picture"
      :style="{ background: board.header.paper ?? PAPERS.White }"
      :aria-label="`Open ${board.header.title}`"
      :aria-current="current"
      :disabled="!!board.row.trashedAt"
      @click="emit('open')"
    >
      <img v-if="url" :src="url" alt="" />
    </button>
    <input
      v-shown-value="board.header.title"
      class="one-line"
      dir="auto"
      :aria-label="`Rename ${board.header.title}`"
      :maxlength="LIMITS.titleLength"
      @change="rename"
    />
    <div class="row">
      <time class="grow muted small one-line">{{ whenOf(board.row.updatedAt) }}</time>
      <template v-if="board.row.trashedAt">
        <IconButton
          :icon="ArchiveRestore"
          :label="`Restore ${board.header.title}`"
          tip="Restore"
          @click="setTrashed(board.row.id, false)"
        />
        <IconButton
          :icon="Trash2"
          class="danger"
          :label="`Delete ${board.header.title} for good`"
          tip="Delete for good"
          @click="emit('destroy')"
        />
      </template>
      <template v-else>
        <IconButton
          :icon="Copy"
          :label="`Duplicate ${board.header.title}`"
          tip="Duplicate"
          @click="duplicateBoard(board.row.id)"
        />
        <IconButton
          :icon="Trash2"
          :label="`Move ${board.header.title} to the trash`"
          tip="Move to the trash"
          @click="emit('trash')"
        />
      </template>
    </div>
  </li>
</template>

<style>
.board-tile {
  min-width: 0;
  & .picture {
    display: grid;
    place-items: center;
    width: 100%;
    aspect-ratio: 8 / 5;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    contain: size;
    &:hover:enabled {
      border-color: var(--accent);
    }
  }
  &.current .picture {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  & img {
    width: 100%;
    aspect-ratio: 8 / 5;
    object-fit: scale-down;
  }
  & input {
    min-height: 24px;
    margin-top: 3px;
    padding: 0 2px;
    border-color: transparent;
    font-weight: 600;
    &:hover {
      border-color: var(--line);
    }
  }
  & .row {
    gap: 0;
    margin-top: -3px;
    padding-left: 3px;
    color: var(--muted);
  }
}
</style>
