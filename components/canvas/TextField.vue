<script setup lang="ts">
/** The field laid over an element while its text is edited, set exactly as the painter sets it. */
import { computed, onMounted, useTemplateRef, watch, type CSSProperties } from 'vue';
import { Draft } from '@/lib/board/draft';
import { toScreen } from '@/lib/editor/camera';
import type { Editor } from '@/lib/editor/editor';
import { finishEditing, typedElement, typeText } from '@/lib/editor/text-editing';
import { centreOf } from '@/lib/geometry/box';
import { rotate } from '@/lib/geometry/point';
import { LIMITS } from '@/lib/limits';
import { groundOf } from '@/lib/render/ground';
import { inkOf, textTop } from '@/lib/render/label';
import { cssFont, LINE_HEIGHT } from '@/lib/render/typesetter';
import { shapeOf } from '@/lib/shapes/table';
import { keyNamesOf } from '../ui/keys';

/** Duplicating and layering mean nothing to a field, so they end the typing and act on its element. */
const FOR_THE_BOARD = /^Mod\+(D|(Shift\+)?[[\]])$/;

const { editor, paper } = defineProps<{ editor: Editor; paper: string }>();
const emit = defineEmits<{ done: [] }>();
const field = useTemplateRef('field');
const { state } = editor;
const ownId = state.editing!.element.id;

const style = computed((): CSSProperties | undefined => {
  const element = typedElement(editor);
  if (!element) return undefined;
  const scene = new Draft(editor.scene);
  scene.add(element);
  const area = shapeOf(element).textArea!(element, scene);
  const { height, lines } = scene.typesetter.layout(element.text, element, area.width);
  const ground = groundOf({ scene, paper }, element);
  const { geometry, font, fontSize: size } = element;
  const [x, y] = toScreen(
    state.camera,
    rotate([area.x, textTop(element, area, height)], centreOf(geometry), geometry.angle),
  );
  return {
    transform: `translate(${x}px, ${y}px) rotate(${geometry.angle}rad) scale(${state.camera.zoom})`,
    // One more pixel holds the caret.
    width: `${area.width + 1}px`,
    height: `${height}px`,
    font: cssFont({ font, size, bold: lines.every(({ bold }) => bold) }),
    lineHeight: LINE_HEIGHT,
    textAlign: element.align,
    color: inkOf(element, ground),
    background: shapeOf(element).linear ? ground : 'none',
  };
});

function finish(): void {
  if (state.editing?.element.id === ownId) finishEditing(editor);
}

function onKey(event: KeyboardEvent): void {
  // The keys of an input method are its own, Enter and Escape among them.
  if (event.isComposing) return;
  const mod = event.ctrlKey || event.metaKey;
  if (keyNamesOf(event).some((name) => FOR_THE_BOARD.test(name))) {
    finish();
    emit('done');
    event.preventDefault();
    return void document.activeElement!.dispatchEvent(new KeyboardEvent(event.type, event));
  }
  if (event.key !== 'Escape' && event.key !== 'Tab' && !(event.key === 'Enter' && mod)) return;
  event.preventDefault();
  event.stopPropagation();
  finish();
  emit('done');
}

// The value is set once and never bound: writing to it would end a composition.
onMounted(() => {
  field.value!.value = state.editing!.text;
  field.value!.focus({ preventScroll: true });
  field.value!.select();
});
watch(
  () => state.version,
  () => state.editing && typeText(editor, state.editing.text),
);
</script>

<template>
  <textarea
    ref="field"
    class="text-field"
    aria-label="Text"
    dir="auto"
    spellcheck="false"
    :maxlength="LIMITS.textLength"
    :style
    @input="typeText(editor, field!.value)"
    @keydown="onKey"
    @blur="finish"
  />
</template>

<style>
.board-canvas > .text-field {
  position: absolute;
  top: 0;
  left: 0;
  min-height: 0;
  padding: 0;
  border: 0;
  border-radius: 0;
  outline: 0;
  resize: none;
  overflow: hidden;
  transform-origin: 0 0;
  unicode-bidi: plaintext;
  text-rendering: geometricPrecision;
  tab-size: 4;
}
</style>
