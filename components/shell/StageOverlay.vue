<script setup lang="ts">
/** All that floats over the canvas and can wait for the first frame. */
import { LocateFixed, Undo2, X } from '@lucide/vue';
import { computed, ref } from 'vue';
import { isCramped, visibleArea, type Camera } from '@/lib/editor/camera';
import { roomBounds } from '@/lib/floor/room';
import { intersects } from '@/lib/geometry/box';
import { useBoardStore } from '@/stores/board';
import { useHistoryStore } from '@/stores/history';
import { useSlidesStore } from '@/stores/slides';
import { useViewStore } from '@/stores/view';
import AgentMarks from '../agent/AgentMarks.vue';
import BoardOutline from '../canvas/BoardOutline.vue';
import PinBadges from '../inspector/PinBadges.vue';
import IconButton from '../ui/IconButton.vue';
import CommandButton from './CommandButton.vue';
import EmptyBoard from './EmptyBoard.vue';
import FeaturePlace from './FeaturePlace.vue';
import { runCommand } from './registry';

const [{ editor }, history, view, slides] = [useBoardStore(), useHistoryStore(), useViewStore(), useSlidesStore()];
const { state } = editor;
const empty = computed(() => editor.scene.count('element') === 0 && !editor.scene.header.floor);
const teaches = computed(
  () =>
    empty.value &&
    state.tool === 'select' &&
    !state.editing &&
    !state.keyPointer &&
    !state.proposed &&
    state.viewport.height > 280,
);
const hasTopBar = computed(() => !slides.current && !(state.selection.size > 0 && isCramped(state.viewport)));
const dismissedTurn = ref<string | null>(null);
const percent = computed(() => Math.max(1, Math.round(state.restedCamera.zoom * 100)));

function showsNothing(camera: Camera): boolean {
  const visible = visibleArea(camera, state.viewport);
  const others = [roomBounds(editor.scene), state.proposed];
  return !others.some((box) => box && intersects(box, visible)) && !editor.scene.hasAnythingIn(visible);
}
const lost = computed(
  () => !empty.value && showsNothing(state.restedCamera) && showsNothing(state.camera) && !state.busy,
);
</script>

<template>
  <div class="stage-overlay">
    <FeaturePlace name="overlay" />
    <AgentMarks />
    <PinBadges :editor @open="view.openDialog(() => import('../inspector/PinsDialog.vue'), { element: $event })" />
    <EmptyBoard v-if="teaches" />
    <div v-if="hasTopBar" class="top row">
      <div v-if="history.agentStep && history.agentStep.turn !== dismissedTurn" class="turn floating row">
        <button
          class="button quiet"
          :data-tip="`Takes back the latest run of steps by ${history.agentStep.actor.name}`"
          @click="runCommand('undo-turn')"
        >
          <Undo2 aria-hidden="true" /> Undo agent's turn
        </button>
        <IconButton :icon="X" label="Hide" @click="dismissedTurn = history.agentStep.turn" />
      </div>
      <div v-if="!empty || state.proposed" class="zooming floating row">
        <CommandButton v-if="view.wide" id="zoom-out" />
        <button
          class="zoom small"
          data-tip="Zoom to fit (Shift+1)"
          :aria-label="`${percent}%, zoom to fit`"
          @click="editor.fit()"
        >
          {{ percent }}%
        </button>
        <CommandButton v-if="view.wide" id="zoom-in" />
      </div>
    </div>
    <button v-if="lost" class="back button floating" @click="editor.fit()">
      <LocateFixed aria-hidden="true" /> Back to content
    </button>
    <BoardOutline :editor />
  </div>
</template>

<style>
.stage-overlay {
  position: absolute;
  inset: 0;
  pointer-events: none;
  & > .top {
    position: absolute;
    inset: 6px 6px auto;
    align-items: start;
    & .floating {
      box-shadow: none;
    }
  }
  & .turn {
    gap: 0;
    font-size: 12px;
    & button {
      min-height: 26px;
      color: var(--agent);
    }
  }
  & .zooming {
    gap: 0;
    margin-left: auto;
    color: var(--muted);
    & .icon-button {
      min-height: 26px;
    }
  }
  & .zoom {
    width: 48px;
    height: 26px;
    contain: strict;
  }
  & > .back {
    position: absolute;
    top: 45%;
    left: 50%;
    translate: -50%;
  }
}
</style>
