<script setup lang="ts">
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui';
import { computed, nextTick, ref } from 'vue';
import ModalDialog from '../ui/ModalDialog.vue';
import CommandRow from './CommandRow.vue';
import { COMMAND_GROUPS, type Command } from './feature';
import { commands, runCommand } from './registry';

const emit = defineEmits<{ close: [] }>();
const query = ref('');

const matches = computed(() => {
  const wanted = query.value.toLowerCase().trim();
  const starts = ({ label }: Command): number => Number(label.toLowerCase().startsWith(wanted));
  return commands.value
    .filter(
      ({ id, label, group }) =>
        id !== 'palette' && wanted.split(/\s+/).every((word) => `${label} ${group}`.toLowerCase().includes(word)),
    )
    .filter(({ available }) => available?.() ?? true)
    .sort((a, b) => starts(b) - starts(a) || COMMAND_GROUPS.indexOf(a.group) - COMMAND_GROUPS.indexOf(b.group));
});

async function choose(command: Command): Promise<void> {
  emit('close');
  await nextTick();
  await runCommand(command);
}
</script>

<template>
  <ModalDialog title="All commands" @close="emit('close')">
    <ListboxRoot class="stack" highlight-on-hover>
      <ListboxFilter v-model="query" aria-label="Find a command" placeholder="Find a command" autofocus />
      <ListboxContent v-if="matches.length" class="palette-list" aria-label="Commands" tabindex="0">
        <ListboxItem
          v-for="command in matches"
          :key="command.id"
          as-child
          :value="command.id"
          @select="choose(command)"
        >
          <CommandRow :command
        /></ListboxItem>
      </ListboxContent>
      <p v-else class="muted">No command matches.</p>
    </ListboxRoot>
  </ModalDialog>
</template>

<style>
.palette-list {
  max-height: 55vh;
  margin: 0 -8px;
  overflow: auto;
}
</style>
