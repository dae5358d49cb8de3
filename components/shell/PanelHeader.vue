<script setup lang="ts">
import { EllipsisVertical, LayoutGrid, Share2, Unplug } from '@lucide/vue';
import { computed } from 'vue';
import { subjectOf } from '@/lib/db/history';
import { LIMITS } from '@/lib/limits';
import { askWorker } from '@/lib/platform/messages';
import { useBoardStore } from '@/stores/board';
import { useConnectionStore } from '@/stores/connection';
import { useHistoryStore } from '@/stores/history';
import { useSiteStore } from '@/stores/site';
import { useViewStore } from '@/stores/view';
import IconButton from '../ui/IconButton.vue';
import { vShownValue } from '../ui/shown-value';
import CommandButton from './CommandButton.vue';

const [board, view, site, history, connection] = [
  useBoardStore(),
  useViewStore(),
  useSiteStore(),
  useHistoryStore(),
  useConnectionStore(),
];
const saved = computed(() => ({ saved: 'Saved', saving: 'Saving…', failed: 'Not saved' })[board.saveState.status]);

function rename({ target }: Event): void {
  const input = target as HTMLInputElement;
  if (input.value.trim()) board.editHeader('Rename the board', { title: input.value.trim() });
  else input.value = board.header.title;
}

function openMenu({ currentTarget }: Event): void {
  const { right, bottom } = (currentTarget as Element).getBoundingClientRect();
  view.menu = { name: 'main', at: [right, bottom] };
}
</script>

<template>
  <header class="panel-header">
    <h1 class="visually-hidden">Sideboard</h1>
    <CommandButton id="boards" :icon="LayoutGrid" />
    <div class="grow">
      <input
        class="title one-line"
        aria-label="Board title"
        dir="auto"
        :maxlength="LIMITS.titleLength"
        v-shown-value="board.header.title"
        @change="rename"
        @keydown.enter="!$event.isComposing && ($event.target as HTMLElement).blur()"
      />
      <div class="state">
        <span :class="{ danger: board.saveState.status === 'failed' }">{{ saved }}</span>
        <button
          class="one-line"
          :class="connection.status.tone"
          :data-tip="connection.status.summary"
          @click="view.showAgent('connect')"
        >
          {{ connection.status.label }}
        </button>
      </div>
    </div>
    <CommandButton id="undo" :disabled="!history.canUndo" :tip="history.step && `Undo: ${subjectOf(history.step)}`" />
    <CommandButton id="redo" :disabled="!history.canRedo" />
    <IconButton
      v-if="connection.sharesThisBoard"
      :icon="Unplug"
      label="Stop sharing"
      class="shared"
      @click="askWorker('revoke', site.share!.id)"
    />
    <IconButton
      v-else-if="site.origin"
      :icon="Share2"
      label="Share with this site"
      @click="view.openDialog(() => import('../agent/ShareDialog.vue'))"
    />
    <CommandButton id="export-png" />
    <IconButton :icon="EllipsisVertical" label="Menu" aria-haspopup="menu" @click="openMenu" />
  </header>
</template>

<style>
.panel-header {
  display: flex;
  grid-area: header;
  align-items: center;
  padding: 0 2px 0 4px;
  border-bottom: 1px solid var(--line);
  & > .icon-button {
    width: 27px;
  }
  .wide & > .icon-button {
    width: 34px;
  }
  & .title {
    display: block;
    max-width: 360px;
    min-height: 0;
    padding: 0 4px;
    border-color: transparent;
    font-weight: 600;
    line-height: 19px;
    &:hover {
      border-color: var(--line);
    }
  }
  & .state {
    display: flex;
    padding-left: 5px;
    color: var(--muted);
    font-size: 11px;
    white-space: nowrap;
    & button::before {
      content: '·' / '';
      margin: 0 3px;
    }
    & button:hover {
      color: var(--text);
    }
  }
  & .shared {
    color: var(--agent);
  }
}
</style>
