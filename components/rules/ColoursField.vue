<script setup lang="ts">
import { X } from '@lucide/vue';

const colours = defineModel<string[]>({ required: true });

const add = ({ target }: Event): void =>
  void (colours.value = [...new Set([...colours.value, (target as HTMLInputElement).value])]);
</script>

<template>
  <div class="field" role="group" aria-label="Colours">
    <span>Colours</span>
    <div class="chips">
      <button
        v-for="colour in colours"
        :key="colour"
        class="button chip"
        :aria-label="`Remove ${colour}`"
        @click="colours = colours.filter((each) => each !== colour)"
      >
        <span class="colour-dot" :style="{ background: colour }" /> <X aria-hidden="true" />
      </button>
      <input type="color" aria-label="Add a colour" data-tip="Add a colour" @change="add" />
    </div>
  </div>
</template>

<style>
.rule-form .colour-dot {
  width: 16px;
  height: 16px;
  border: 1px solid var(--line-strong);
  border-radius: 50%;
}
.rule-form input[type='color'] {
  width: 40px;
  padding: 2px;
}
</style>
