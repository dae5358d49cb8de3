<script setup lang="ts">
import { Check, Crosshair, RotateCcw, Trash2 } from '@lucide/vue';
import { nameOf } from '@/lib/board/naming';
import type { Pin } from '@/lib/board/records';
import { LIMITS } from '@/lib/limits';
import { useBoardStore } from '@/stores/board';
import ActorTag from '../ui/ActorTag.vue';
import IconButton from '../ui/IconButton.vue';
import { vShownValue } from '../ui/shown-value';

defineProps<{ pins: Pin[]; /** Names each pin's element, with a way to it. */ located?: boolean }>();
const board = useBoardStore();

function reword(pin: Pin, { target }: Event): void {
  const field = target as HTMLTextAreaElement;
  if (field.value.trim()) board.edit('Edit a pin', (draft) => draft.update(pin.id, { note: field.value.trim() }));
  else field.value = pin.note;
}

const toggle = ({ id, resolved }: Pin): void =>
  board.edit(resolved ? 'Reopen a pin' : 'Resolve a pin', (draft) => draft.update(id, { resolved: !resolved }));
</script>

<template>
  <ul v-if="pins.length" class="pin-list list" aria-label="Pins">
    <li v-for="pin in pins.toSorted((a, b) => a.createdAt - b.createdAt)" :key="pin.id">
      <div class="row">
        <ActorTag :actor="pin.actor" />
        <span v-if="pin.resolved" class="tag good">Resolved</span>
        <span class="grow one-line muted small">{{
          located && board.scene.element(pin.element) ? nameOf(board.scene.element(pin.element)!) : ''
        }}</span>
        <IconButton v-if="located" :icon="Crosshair" label="Show pinned element" @click="board.show([pin.element])" />
        <IconButton
          :icon="pin.resolved ? RotateCcw : Check"
          :label="pin.resolved ? 'Reopen pin' : 'Resolve pin'"
          @click="toggle(pin)"
        />
        <IconButton
          :icon="Trash2"
          label="Delete pin"
          @click="board.edit('Delete a pin', (draft) => draft.remove(pin.id))"
        />
      </div>
      <textarea
        v-shown-value="pin.note"
        rows="1"
        dir="auto"
        aria-label="Pin text"
        :maxlength="LIMITS.noteLength"
        :class="{ muted: pin.resolved }"
        @change="reword(pin, $event)"
      />
    </li>
  </ul>
</template>

<style>
.pin-list textarea {
  border-color: transparent;
  padding-inline: 2px;
  resize: none;
  field-sizing: content;
  &:hover {
    border-color: var(--line);
  }
}
</style>
