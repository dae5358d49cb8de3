<script setup lang="ts">
/** The board as a list, for screen readers and the keyboard. It comes into sight when it has the focus. */
import { computed, ref, useId, watch } from 'vue';
import { nameOf, plural, shorten } from '@/lib/board/naming';
import type { Element } from '@/lib/board/records';
import type { Editor } from '@/lib/editor/editor';
import { clamp } from '@/lib/geometry/point';
import { shapeOf } from '@/lib/shapes/table';

/** Only this many rows are in the page at once. A board with more is listed once the list has the focus. */
const WINDOW = 200;

const { editor } = defineProps<{ editor: Editor }>();
const prefix = useId();
const focused = ref(false);
const activeId = ref<string>();
const elements = computed(() =>
  focused.value || editor.scene.count('element') <= WINDOW ? editor.scene.elements() : [],
);
const active = computed(() =>
  Math.max(
    0,
    elements.value.findIndex(({ id }) => id === activeId.value),
  ),
);
const first = computed(() => clamp(active.value - WINDOW / 2, 0, Math.max(0, elements.value.length - WINDOW)));
const rows = computed(() =>
  elements.value
    .slice(first.value, first.value + WINDOW)
    .map((element) => ({ id: element.id, text: describe(element) })),
);

function describe(element: Element): string {
  const { scene } = editor;
  const end = (word: string, id?: string | null): string =>
    id && scene.element(id) ? ` ${word} ${nameOf(scene.element(id)!)}` : '';
  const ends = element.kind === 'arrow' ? end('from', element.from?.id) + end('to', element.to?.id) : '';
  const pins = scene.pinsOf(element.id).filter(({ resolved }) => !resolved).length;
  const text = element.text ? `: ${shorten(element.text, 200)}` : '';
  return `${shapeOf(element).name}${ends}${text}${end('in', element.frame)}${element.locked ? ', locked' : ''}${pins ? `, ${plural(pins, 'pin')}` : ''}`;
}

function moveTo(index: number, extend: boolean): void {
  const element = elements.value[clamp(index, 0, elements.value.length - 1)];
  if (!element) return;
  activeId.value = element.id;
  editor.select([...(extend ? editor.state.selection : []), element.id]);
  editor.reveal([element.id]);
}

/** Shift extends the selection; Ctrl or Cmd moves without selecting, and Space then adds or drops. */
function onKey(event: KeyboardEvent): void {
  const id = elements.value[active.value]?.id;
  const { selection } = editor.state;
  const target = {
    ArrowDown: active.value + Number(selection.size > 0),
    ArrowUp: active.value - 1,
    Home: 0,
    End: Infinity,
  }[event.key];
  if (!id || (target === undefined && event.key !== ' ')) return;
  event.preventDefault();
  if (target === undefined)
    editor.select(selection.has(id) ? [...selection].filter((each) => each !== id) : [...selection, id]);
  else if (event.ctrlKey || event.metaKey)
    activeId.value = elements.value[clamp(target, 0, elements.value.length - 1)]!.id;
  else moveTo(target, event.shiftKey);
}

function onFocus(): void {
  focused.value = true;
  activeId.value = [...editor.state.selection][0] ?? activeId.value;
}

watch(
  [active, focused],
  () => focused.value && document.getElementById(prefix + active.value)?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
);
</script>

<template>
  <ul
    v-if="editor.scene.count('element')"
    class="board-outline"
    :class="focused ? 'floating' : 'visually-hidden'"
    role="listbox"
    aria-label="Board outline"
    aria-multiselectable="true"
    :aria-activedescendant="focused ? prefix + active : undefined"
    :aria-busy="rows.length === 0"
    tabindex="0"
    @focus="onFocus"
    @blur="focused = false"
    @keydown="onKey"
  >
    <li
      v-for="({ id, text }, i) in rows"
      :id="prefix + (first + i)"
      :key="id"
      v-memo="[text, first + i, first + i === active, editor.state.selection.has(id), elements.length]"
      class="one-line"
      :class="{ active: first + i === active }"
      role="option"
      :aria-selected="editor.state.selection.has(id)"
      :aria-posinset="first + i + 1"
      :aria-setsize="elements.length"
      @click="moveTo(first + i, $event.shiftKey)"
    >
      {{ text }}
    </li>
  </ul>
</template>

<style>
.board-outline.visually-hidden {
  contain: strict;
}
.board-outline.floating {
  position: absolute;
  top: 6px;
  left: 6px;
  width: min(280px, 100% - 12px);
  max-height: 112px;
  padding: 4px;
  overflow: auto;
  & li {
    padding: 3px 6px;
    border-radius: 4px;
  }
  & [aria-selected='true'] {
    background: var(--accent-soft);
  }
  & .active {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
}
</style>
