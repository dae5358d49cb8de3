<script setup lang="ts">
import { Ellipsis, Keyboard, Maximize2, MessageCircle, Minimize2, Scan } from '@lucide/vue';
import { useIntersectionObserver, usePreferredDark } from '@vueuse/core';
import { computed, ref, shallowRef, watch, watchEffect } from 'vue';
import { messageOf } from '@/lib/board/refusal';
import { discuss } from '@/lib/bridge/view/host';
import type { ViewSession } from '@/lib/bridge/view/session';
import type { Point } from '@/lib/geometry/point';
import type { Command } from '../../shell/feature';
import ShortcutSheet from '../../shell/ShortcutSheet.vue';
import { bindKeyboard } from '../../toolbar/keyboard';
import IconButton from '../../ui/IconButton.vue';
import TooltipLayer from '../../ui/TooltipLayer.vue';
import { inlineCommands, theme } from './commands';
import InlineMenu from './InlineMenu.vue';
import InlineStage from './InlineStage.vue';
import { pointBelow } from './menu-place';
import { bindTransfer } from './transfer';

const INLINE_HEIGHT = 480;
const SIDES = ['top', 'right', 'bottom', 'left'] as const;

const { session } = defineProps<{ session: ViewSession }>();
const { state, app } = session;
const showsShortcuts = ref(false);
const commands: Command[] = [
  ...inlineCommands(session),
  {
    id: 'shortcuts',
    label: 'Keyboard shortcuts',
    group: 'Help',
    icon: Keyboard,
    keys: ['?'],
    menus: ['main'],
    available: () => session.isEditable,
    run: () => (showsShortcuts.value = true),
  },
];
const menu = shallowRef<{ commands: Command[]; at: Point; opener: HTMLElement } | null>(null);

const systemIsDark = usePreferredDark();
const dark = computed(() => {
  const chosen = theme.value === 'system' ? state.context.theme : theme.value;
  return chosen ? chosen === 'dark' : systemIsDark.value;
});
watchEffect(() => (document.documentElement.dataset.theme = dark.value ? 'dark' : 'light'));
const padding = computed(() => SIDES.map((side) => `${state.context.safeAreaInsets?.[side] ?? 0}px`).join(' '));
const fullscreen = computed(() => state.context.displayMode === 'fullscreen');
const status = computed(() => {
  const { unsaved, parked, saveProblem } = state.shown.sync;
  if (state.drawing) return 'Drawing…';
  if (!session.hasBoard) return '';
  return !state.abilities.edit ? 'View only' : parked || saveProblem ? 'Not saved' : unsaved ? 'Saving…' : 'Saved';
});

/** Null until the host has answered, and where it sets the height itself. */
const wantedHeight = computed(() => {
  const { height, maxHeight = Infinity } = (state.context.containerDimensions ?? {}) as {
    height?: number;
    maxHeight?: number;
  };
  return state.abilities.edit === undefined || fullscreen.value || height ? null : Math.min(INLINE_HEIGHT, maxHeight);
});
watch(wantedHeight, (height) => height && attempt(() => app.sendSizeChanged({ height })));

async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    state.message = messageOf(error);
  }
}

const commandOf = (id: string): Command => commands.find((command) => command.id === id)!;
const run = (command: Command): void => void attempt(() => command.run());
const inMenu = (name: 'main' | 'selection' | 'canvas'): Command[] =>
  commands.filter(({ menus, available }) => menus?.includes(name) && (available?.() ?? true));

function openMenu(name: Parameters<typeof inMenu>[0], at: Point): void {
  if (inMenu(name).length) menu.value = { commands: inMenu(name), at, opener: document.activeElement as HTMLElement };
}

function closeMenu(chosen?: Command): void {
  const { opener } = menu.value ?? {};
  menu.value = null;
  opener?.focus({ preventScroll: true });
  if (chosen) run(chosen);
}

async function toggleFullscreen(): Promise<void> {
  const { mode } = await app.requestDisplayMode({ mode: fullscreen.value ? 'inline' : 'fullscreen' });
  state.context = { ...state.context, displayMode: mode };
}

async function startDiscussion(): Promise<void> {
  await session.flush();
  const { editor, sync } = state.shown;
  if (sync.saveProblem) throw new Error('Save your edits first, or the model will not see them.');
  await discuss(app, editor.scene, editor.state.selection);
}

bindKeyboard(
  () => state.shown.editor,
  () => commands,
  run,
  new AbortController().signal,
);
bindTransfer(session, attempt);
useIntersectionObserver(document.body, (entries) => session.setVisible(entries.at(-1)!.isIntersecting));
addEventListener(
  'beforeunload',
  (event) => state.shown.sync.unsaved > state.shown.sync.parked && event.preventDefault(),
);
</script>

<template>
  <div class="inline-app" :style="{ padding }">
    <header class="row">
      <h1 class="one-line">{{ state.shown.editor.scene.header.title }}</h1>
      <span class="status muted small" role="status">{{ status }}</span>
      <template v-if="session.isEditable">
        <IconButton
          v-for="command in [commandOf('undo'), commandOf('redo')]"
          :key="command.id"
          :icon="command.icon!"
          :label="command.label"
          :keys="command.keys![0]"
          :disabled="!command.available!()"
          @click="run(command)"
        />
      </template>
      <IconButton :icon="Scan" label="Zoom to fit" keys="Shift+1" @click="state.shown.editor.fit()" />
      <button
        v-if="state.abilities.discuss && session.hasBoard && !state.drawing"
        class="discuss button quiet"
        aria-label="Discuss this board"
        data-tip="Discuss this board"
        @click="attempt(startDiscussion)"
      >
        <MessageCircle aria-hidden="true" /><span>Discuss this board</span>
      </button>
      <IconButton
        v-if="inMenu('main').length"
        :icon="Ellipsis"
        label="Menu"
        aria-haspopup="menu"
        @click="openMenu('main', pointBelow($event))"
      />
      <IconButton
        v-if="state.abilities.fullscreen"
        :icon="fullscreen ? Minimize2 : Maximize2"
        :label="fullscreen ? 'Exit fullscreen' : 'Fullscreen'"
        @click="attempt(toggleFullscreen)"
      />
    </header>
    <InlineStage
      :key="state.shown.source.board.document"
      :session
      :dark
      @run="run(commandOf($event))"
      @menu="openMenu"
    />
    <InlineMenu v-if="menu" :commands="menu.commands" :at="menu.at" @choose="closeMenu" @close="closeMenu()" />
    <ShortcutSheet v-if="showsShortcuts" :commands @close="showsShortcuts = false" />
    <TooltipLayer />
  </div>
</template>

<style>
.inline-app {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100vh;
  overflow: hidden;
  & > header {
    gap: 0;
    padding: 3px 4px 3px 12px;
    border-bottom: 1px solid var(--line);
  }
  & .status {
    flex: 1 0 auto;
    padding-inline: 8px 2px;
  }
  @media (max-width: 520px) {
    & .discuss {
      padding: 6px;
      & span {
        display: none;
      }
    }
  }
}
</style>
