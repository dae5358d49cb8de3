<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuRoot,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} from 'reka-ui';
import { computed } from 'vue';
import type { Point } from '@/lib/geometry/point';
import CommandRow from './CommandRow.vue';
import { COMMAND_GROUPS, type Command } from './feature';
import { commands, runCommand } from './registry';

const { name } = defineProps<{ name: 'main' | 'selection' | 'canvas'; at: Point }>();
const emit = defineEmits<{ close: [] }>();

const groups = computed(() => {
  const shown = commands.value.filter(({ menus, available }) => menus?.includes(name) && (available?.() ?? true));
  return COMMAND_GROUPS.map((group) => shown.filter((command) => command.group === group)).filter(
    ({ length }) => length,
  );
});

function choose(command: Command): void {
  emit('close');
  void runCommand(command);
}
</script>

<template>
  <DropdownMenuRoot open :modal="false" @update:open="emit('close')">
    <DropdownMenuTrigger
      as="span"
      class="menu-anchor"
      role="button"
      tabindex="-1"
      aria-label="Commands"
      :style="{ left: `min(${at[0]}px, 100vw)`, top: `min(${at[1]}px, 100vh)` }"
    />
    <DropdownMenuContent
      class="command-menu floating"
      :align="name === 'main' ? 'end' : 'start'"
      :collision-padding="6"
      prioritize-position
      loop
      @close-auto-focus.prevent
    >
      <template v-for="(group, i) in groups" :key="i">
        <DropdownMenuSeparator v-if="i" class="separator" />
        <DropdownMenuItem
          v-for="command in group"
          :key="command.id"
          as-child
          :aria-label="command.label"
          @select="choose(command)"
        >
          <CommandRow :command
        /></DropdownMenuItem>
      </template>
    </DropdownMenuContent>
  </DropdownMenuRoot>
</template>

<style>
.menu-anchor {
  position: fixed;
}
.command-menu {
  z-index: 2;
  width: 264px;
  max-height: calc(100vh - 56px);
  padding: 4px;
  overflow: auto;
  outline: 0;
  & .separator {
    margin: 4px 0;
    border-top: 1px solid var(--line);
  }
}
</style>
