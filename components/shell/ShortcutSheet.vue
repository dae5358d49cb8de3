<script setup lang="ts">
/** The panel and the inline MCP view both show it, each with its own commands. */
import { computed } from 'vue';
import { showKeys } from '../ui/keys';
import ModalDialog from '../ui/ModalDialog.vue';
import { COMMAND_GROUPS, type Command } from './feature';

type Row = { label: string; keys?: string[] };

/** What the keyboard does besides commands. */
const GESTURES: Row[] = [
  { label: 'Copy, cut, paste', keys: ['Mod+C', 'Mod+X', 'Mod+V'] },
  { label: 'Nudge by 1, or by 10', keys: ['Arrows', 'Shift+Arrows'] },
  { label: 'Pan', keys: ['Space+drag', 'Wheel'] },
  { label: 'Pan with nothing selected', keys: ['Arrows'] },
  { label: 'Zoom at the pointer', keys: ['Mod+Wheel'] },
  { label: 'Drag out a copy', keys: ['Alt+drag'] },
  { label: 'Keep shape, angle or axis', keys: ['Shift+drag'] },
  { label: 'Drag without snapping or attaching', keys: ['Mod+drag'] },
  { label: 'Pick one out of a group', keys: ['Mod+click'] },
  { label: 'Go through the board as a list', keys: ['Tab'] },
];

const KEY_POINTER: Row[] = [
  { label: 'Turn it on; leave it', keys: ['K', 'Escape'] },
  { label: 'Move; two keys for a diagonal', keys: ['Arrows'] },
  { label: 'Move far, or by a pixel', keys: ['Shift+Arrows', 'Alt+Arrows'] },
  { label: 'Jump to the next handle or shape', keys: ['Tab'] },
  { label: 'Hold to draw or drag, and let go', keys: ['Space'] },
  { label: 'Click; twice ends a line', keys: ['Enter'] },
];

const { commands } = defineProps<{ commands: readonly Command[] }>();
const emit = defineEmits<{ close: [] }>();
const sections = computed((): [string, Row[]][] => [
  ...COMMAND_GROUPS.map((group): [string, Row[]] => [
    group,
    commands
      .filter((command) => command.group === group && command.keys?.length)
      .map(({ label, keys }) => ({ label, keys: keys!.slice(0, 2) })),
  ]),
  ['On the canvas', GESTURES],
  ['Draw and drag without a mouse', KEY_POINTER],
]);
</script>

<template>
  <ModalDialog title="Keyboard shortcuts" wide @close="emit('close')">
    <div class="shortcuts" tabindex="0" role="group" aria-label="Shortcuts">
      <section v-for="[title, rows] in sections.filter(([, each]) => each.length)" :key="title">
        <h3>{{ title }}</h3>
        <p v-for="{ label, keys } in rows" :key="label" class="row">
          <span class="grow">{{ label }}</span>
          <kbd v-for="each in keys" :key="each">{{ showKeys(each) }}</kbd>
        </p>
      </section>
    </div>
  </ModalDialog>
</template>

<style>
.shortcuts {
  columns: 340px;
  column-gap: 32px;
  & section {
    margin-bottom: 14px;
    break-inside: avoid;
  }
  & p {
    padding: 3px 0;
    overflow-wrap: normal;
  }
  & .grow {
    min-width: 70px;
  }
}
</style>
