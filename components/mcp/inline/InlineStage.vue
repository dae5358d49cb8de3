<script setup lang="ts">
/** The canvas of one board, with the panel's own toolbar and style controls. */
import { Ellipsis, ImagePlus, Palette, Trash2 } from '@lucide/vue';
import { computed, onMounted, ref, watch } from 'vue';
import type { ViewSession } from '@/lib/bridge/view/session';
import type { Point } from '@/lib/geometry/point';
import BoardCanvas from '../../canvas/BoardCanvas.vue';
import BoardOutline from '../../canvas/BoardOutline.vue';
import PinBadges from '../../inspector/PinBadges.vue';
import StyleControls from '../../inspector/StyleControls.vue';
import ToolBar from '../../toolbar/ToolBar.vue';
import IconButton from '../../ui/IconButton.vue';
import InlineNotices from './InlineNotices.vue';
import { pointBelow } from './menu-place';

const { session } = defineProps<{ session: ViewSession; dark: boolean }>();
const emit = defineEmits<{ run: [id: string]; menu: [name: 'selection' | 'canvas', at: Point] }>();
const view = session.state;
const { editor } = view.shown;
const { state } = editor;
const styling = ref(false);
const selects = computed(() => editor.editable.length > 0 && !state.busy && !state.editing);
let touched = false;

watch(
  () => session.isEditable,
  (editable) => editor.useTool(editable ? 'select' : 'hand'),
  { immediate: true },
);
// A host sizes the frame only after it has loaded.
watch(
  () => state.viewport,
  () => touched || session.fit(),
);
watch(
  () => session.state.context.displayMode,
  () => (touched = false),
);
onMounted(() => session.fit());

/** Inline, the wheel scrolls the conversation until the person has clicked the board. */
function shareWheel(event: WheelEvent): void {
  const isOurs =
    event.ctrlKey || event.metaKey || document.hasFocus() || session.state.context.displayMode === 'fullscreen';
  if (isOurs) touched = true;
  else event.stopPropagation();
}

function showPins(element: string): void {
  view.message = editor.scene
    .pinsOf(element)
    .flatMap(({ note, resolved }) => (resolved ? [] : note))
    .join('\n');
}
</script>

<template>
  <main class="inline-stage" @wheel.capture.passive="shareWheel" @pointerdown.capture="touched = true">
    <BoardCanvas :editor :dark :fit="false" @menu="emit('menu', state.selection.size ? 'selection' : 'canvas', $event)">
      <PinBadges :editor @open="showPins" />
      <BoardOutline :editor />
      <div v-if="session.isEditable" class="bars">
        <div v-if="selects && styling" class="styles floating stack">
          <StyleControls :editor :kind="editor.editable[0]!.kind" />
        </div>
        <div v-if="selects" class="floating row" role="toolbar" aria-label="Selection">
          <IconButton :icon="Palette" label="Edit style" :aria-pressed="styling" @click="styling = !styling" />
          <IconButton :icon="Trash2" label="Delete" @click="emit('run', 'delete')" />
          <IconButton
            :icon="Ellipsis"
            label="More actions"
            aria-haspopup="menu"
            @click="emit('menu', 'selection', pointBelow($event))"
          />
        </div>
        <ToolBar :editor><IconButton :icon="ImagePlus" label="Add an image" @click="emit('run', 'image')" /></ToolBar>
      </div>
      <InlineNotices :session @download="emit('run', 'excalidraw')" />
    </BoardCanvas>
  </main>
</template>

<style>
.inline-stage {
  display: grid;
  & .bars {
    position: absolute;
    inset: 6px 6px 8px;
    display: flex;
    flex-direction: column;
    gap: 6px;
    align-items: center;
    justify-content: end;
    pointer-events: none;
    & > .row {
      gap: 0;
      padding: 2px;
    }
  }
  & .styles {
    align-self: end;
    width: min(310px, 100%);
    min-height: 0;
    padding: 10px;
    overflow: auto;
  }
}
</style>
