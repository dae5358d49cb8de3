<script setup lang="ts">
defineProps<{
  label: string;
  value: unknown;
  /** By name; null is none, or automatic. */ colours: Record<string, string | null>;
}>();
const emit = defineEmits<{ choose: [colour: string | null] }>();
</script>

<template>
  <div class="property" role="group" :aria-label="label">
    <span>{{ label }}</span>
    <button
      v-for="(colour, name) in colours"
      :key="name"
      class="swatch"
      :class="colour ? '' : name === 'None' ? 'none' : 'automatic'"
      :style="{ backgroundColor: colour ?? undefined }"
      :aria-label="`${label}: ${name}`"
      :data-tip="name"
      :aria-pressed="colour === value"
      @click="emit('choose', colour)"
    />
    <input
      class="swatch custom"
      type="color"
      :aria-label="`${label}: any colour`"
      data-tip="Any colour"
      :value="typeof value === 'string' ? value.slice(0, 7) : '#888888'"
      @change="emit('choose', ($event.target as HTMLInputElement).value)"
    />
  </div>
</template>

<style>
.swatch {
  flex: none;
  width: 24px;
  height: 24px;
  margin-right: 2px;
  padding: 0;
  border: 1px solid color-mix(in srgb, var(--text) 25%, transparent);
  border-radius: 6px;
  cursor: pointer;
  &.none {
    background: linear-gradient(135deg, transparent 46%, var(--danger) 0 54%, transparent 0);
  }
  &.automatic {
    background: linear-gradient(135deg, #ffffff 50%, #1f232b 0) padding-box;
  }
  &[aria-pressed='true'] {
    box-shadow:
      0 0 0 1px var(--surface),
      0 0 0 3px var(--accent);
  }
  &.custom {
    background: conic-gradient(#f66, #fd5, #5d8, #5af, #b7f, #f66);
  }
  &::-webkit-color-swatch {
    visibility: hidden;
  }
  &::-moz-color-swatch {
    visibility: hidden;
  }
}
</style>
