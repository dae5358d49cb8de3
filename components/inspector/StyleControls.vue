<script setup lang="ts">
/** The styles of the selection or, with none, of what the tool in hand draws next. Needs no store. */
import { AlignCenter, AlignLeft, AlignRight, Bold } from '@lucide/vue';
import { computed } from 'vue';
import { DEFAULT_STYLE } from '@/lib/board/operations/create';
import type { Arrowhead, ElementFields, Kind } from '@/lib/board/records';
import type { Editor } from '@/lib/editor/editor';
import { restyle, styleFor, stylesOf, type StyleField } from '@/lib/editor/styling';
import { clamp } from '@/lib/geometry/point';
import { LIMITS } from '@/lib/limits';
import { INK, TONES } from '@/lib/render/colours';
import { SHAPES } from '@/lib/shapes/table';
import IconButton from '../ui/IconButton.vue';
import { vShownValue } from '../ui/shown-value';
import ChoiceRow from './ChoiceRow.vue';
import ColourRow from './ColourRow.vue';

const LINES = {
  Ink: INK,
  Blue: TONES.blue.stroke,
  Green: TONES.green.stroke,
  Amber: '#d9820b',
  Red: '#d6333f',
  Violet: '#7048e8',
};
const FILLS = {
  None: null,
  White: '#ffffff',
  Blue: TONES.blue.fill,
  Green: TONES.green.fill,
  Yellow: '#fdeea8',
  Rose: TONES.rose.fill,
  Violet: '#ebe4fd',
};
// prettier-ignore
const CHOICES = [
  ['fillStyle', 'Pattern', [['solid', 'Solid'], ['hachure', 'Hatched'], ['cross-hatch', 'Crossed']]],
  ['strokeWidth', 'Width', [[1, 'Thin'], [1.5, 'Normal'], [3, 'Bold'], [6, 'Heavy']]],
  ['dash', 'Dash', [['solid', 'Solid'], ['dashed', 'Dashed'], ['dotted', 'Dotted']]],
  ['look', 'Look', [['clean', 'Clean'], ['sketch', 'Hand-drawn']]],
  ['rounded', 'Corners', [[false, 'Sharp'], [true, 'Round']]],
  ['route', 'Route', [['straight', 'Straight'], ['elbow', 'Elbow'], ['curved', 'Curved']]],
  ['font', 'Font', [['sans', 'Sans'], ['hand', 'Hand'], ['mono', 'Mono']]],
] as const satisfies [StyleField, string, unknown][];
// prettier-ignore
const SIZES = [[13, 'S'], [16, 'M'], [20, 'L'], [28, 'XL']] as const;
// prettier-ignore
const ALIGNS = [['start', 'Text to the start', AlignLeft], ['center', 'Text centred', AlignCenter], ['end', 'Text to the end', AlignRight]] as const;
// prettier-ignore
const HEADS: Arrowhead[] = ['none', 'arrow', 'triangle', 'hollow-triangle', 'dot', 'hollow-dot', 'diamond', 'hollow-diamond', 'bar', 'cross', 'many', 'one-or-many', 'zero-or-many', 'zero-or-one'];

const { editor, kind } = defineProps<{
  editor: Editor;
  /** What is drawn next, if nothing is selected. */ kind: Kind;
}>();

const subjects = computed(() =>
  editor.state.selection.size
    ? editor.editable
    : [{ ...DEFAULT_STYLE, ...SHAPES[kind].defaults, ...styleFor(editor, kind), kind }],
);
const fields = computed(() => new Set([...new Set(subjects.value.map((subject) => subject.kind))].flatMap(stylesOf)));

/** Undefined where the selection differs. */
function valueOf(field: StyleField): unknown {
  const values = subjects.value
    .filter((subject) => stylesOf(subject.kind).includes(field))
    .map((subject) => (subject as Record<string, unknown>)[field]);
  return values.every((value) => value === values[0]) ? values[0] : undefined;
}

const set = (field: StyleField, value: unknown): void => restyle(editor, { [field]: value } as ElementFields);
const typed = ({ target }: Event): string => (target as HTMLInputElement).value;
</script>

<template>
  <div class="stack tight">
    <ColourRow
      v-if="fields.has('stroke')"
      label="Stroke"
      :colours="{ ...(fields.has('ink') && { None: null }), ...LINES }"
      :value="valueOf('stroke')"
      @choose="set('stroke', $event)"
    />
    <ColourRow
      v-if="fields.has('fill')"
      label="Fill"
      :colours="FILLS"
      :value="valueOf('fill')"
      @choose="set('fill', $event)"
    />
    <ColourRow
      v-if="fields.has('ink')"
      label="Text"
      :colours="{ Automatic: null, ...LINES }"
      :value="valueOf('ink')"
      @choose="set('ink', $event)"
    />
    <template v-for="[field, label, choices] in CHOICES" :key="field">
      <ChoiceRow
        v-if="fields.has(field) && (field !== 'fillStyle' || valueOf('fill') !== null)"
        :label
        :choices="choices as readonly (readonly [unknown, string])[]"
        :value="valueOf(field)"
        @choose="set(field, $event)"
      />
    </template>
    <div v-if="fields.has('endHead')" class="property">
      <span>Heads</span>
      <select
        v-for="[field, label] in [
          ['startHead', 'Head at the start'],
          ['endHead', 'Head at the end'],
        ] as const"
        :key="field"
        :aria-label="label"
        :value="valueOf(field)"
        @change="set(field, typed($event))"
      >
        <option v-for="head in HEADS" :key="head" :value="head">
          {{ head[0]!.toUpperCase() + head.slice(1).replaceAll('-', ' ') }}
        </option>
      </select>
    </div>
    <ChoiceRow
      v-if="fields.has('fontSize')"
      label="Size"
      :choices="SIZES"
      :value="valueOf('fontSize')"
      @choose="set('fontSize', $event)"
    >
      <input
        v-shown-value="(valueOf('fontSize') as number | undefined) ?? ''"
        type="number"
        step="any"
        aria-label="Font size"
        @change="
          Number(typed($event)) &&
          set('fontSize', clamp(Number(typed($event)), LIMITS.fontSize.min, LIMITS.fontSize.max))
        "
      />
    </ChoiceRow>
    <ChoiceRow
      v-if="fields.has('align')"
      label="Align"
      :choices="ALIGNS"
      :value="valueOf('align')"
      @choose="set('align', $event)"
    >
      <IconButton
        :icon="Bold"
        label="Bold first line"
        :aria-pressed="valueOf('heading') === true"
        @click="set('heading', !valueOf('heading'))"
      />
    </ChoiceRow>
    <label v-if="fields.has('opacity')" class="property">
      <span>Opacity</span>
      <input
        v-shown-value="(valueOf('opacity') as number | undefined) ?? 1"
        class="grow"
        type="range"
        min="0.1"
        max="1"
        step="0.1"
        @change="set('opacity', Number(typed($event)))"
      />
    </label>
  </div>
</template>

<style>
.property {
  display: flex;
  gap: 2px;
  align-items: center;
  min-height: 30px;
  & > span:first-child {
    flex: none;
    width: 54px;
    color: var(--muted);
    font-size: 12px;
  }
  & .button.quiet {
    min-width: 30px;
    padding-inline: 7px;
    font-size: 12px;
  }
  & > input[type='number'] {
    max-width: 72px;
    margin-left: 4px;
  }
}
</style>
