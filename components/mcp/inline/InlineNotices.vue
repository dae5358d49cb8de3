<script setup lang="ts">
/** What the person must know or decide: a clash, a save that failed, a write that waits in the browser. */
import { X } from '@lucide/vue';
import { computed } from 'vue';
import { plural } from '@/lib/board/naming';
import { describeChoice, keepMine } from '@/lib/bridge/view/choices';
import type { ViewSession } from '@/lib/bridge/view/session';
import IconButton from '../../ui/IconButton.vue';

const { session } = defineProps<{ session: ViewSession }>();
const emit = defineEmits<{ download: [] }>();
const { state } = session;
const { editor, source, sync } = state.shown;
const clash = computed(() => sync.choices[0] && describeChoice(editor.scene, sync.choices[0]));

function decide(mine: boolean, all = false): void {
  const decided = sync.choices.slice(0, all ? Infinity : 1);
  sync.choices = sync.choices.slice(decided.length);
  if (mine) editor.edit(decided[0]!.label, (draft) => decided.forEach((choice) => keepMine(draft, choice)));
}

function retry(): void {
  state.message = null;
  void session.open();
}
</script>

<template>
  <div class="inline-notices stack tight">
    <section v-if="clash" class="floating stack tight" role="alert">
      <p>
        <strong>{{ clash.question }}</strong>
      </p>
      <dl v-if="clash.values" tabindex="0">
        <dt class="muted">Yours</dt>
        <dd>{{ clash.values.mine }}</dd>
        <dt class="muted">Theirs</dt>
        <dd>{{ clash.values.theirs }}</dd>
      </dl>
      <div class="row wrap end">
        <template v-if="sync.choices.length > 1">
          <span class="grow muted one-line">1 of {{ sync.choices.length }}</span>
          <button class="button quiet" @click="decide(false, true)">All theirs</button>
          <button class="button quiet" @click="decide(true, true)">All mine</button>
        </template>
        <button class="button" @click="decide(false)">{{ clash.values ? 'Keep theirs' : 'Leave it deleted' }}</button>
        <button class="button primary" @click="decide(true)">{{ clash.values ? 'Keep mine' : 'Bring it back' }}</button>
      </div>
    </section>
    <p v-if="sync.parked" class="floating" role="status">
      Waiting for your approval in Sideboard, in your browser: {{ plural(sync.unsaved, 'edit') }}.
    </p>
    <section v-else-if="sync.saveProblem" class="floating stack tight" role="alert">
      <p>
        <strong class="danger">{{ plural(sync.unsaved, 'edit') }} not saved yet.</strong> {{ sync.saveProblem }}
      </p>
      <div class="row wrap end">
        <button v-if="state.abilities.download" class="button" @click="emit('download')">Download a copy</button>
        <button class="button primary" @click="source.save()">Try again</button>
      </div>
    </section>
    <p v-else-if="sync.watchProblem" class="floating" role="status">This may be out of date. {{ sync.watchProblem }}</p>
    <div v-if="sync.notice ?? state.message" class="floating row" role="status">
      <p class="grow message">{{ sync.notice ?? state.message }}</p>
      <button v-if="!session.hasBoard && state.abilities.edit" class="button" @click="retry">Try again</button>
      <IconButton v-else :icon="X" label="Dismiss" @click="sync.notice = state.message = null" />
    </div>
  </div>
</template>

<style>
.inline-notices {
  position: absolute;
  top: 6px;
  left: 50%;
  width: max-content;
  max-width: min(460px, 100% - 12px);
  translate: -50%;
  pointer-events: none;
  & > * {
    padding: 6px 10px;
  }
  & dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 2px 10px;
    max-height: 120px;
    margin: 0;
    overflow: auto;
  }
  & dt {
    white-space: nowrap;
  }
  & dd,
  & .message {
    margin: 0;
    white-space: pre-wrap;
  }
}
</style>
