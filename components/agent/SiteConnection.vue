<script setup lang="ts">
import { computed } from 'vue';
import { browser } from 'wxt/browser';
import { listBoards } from '@/lib/db/boards';
import { askWorker } from '@/lib/platform/messages';
import { useBoardStore } from '@/stores/board';
import { useConnectionStore } from '@/stores/connection';
import { liveValue } from '@/stores/live-value';
import { useSiteStore } from '@/stores/site';
import { useViewStore } from '@/stores/view';

const FLAG = 'chrome://flags/#enable-webmcp-testing';
const hasFlags = !import.meta.env.FIREFOX;

const [board, site, connection, view] = [useBoardStore(), useSiteStore(), useConnectionStore(), useViewStore()];
const shared = computed(() => site.callers.filter(({ share }) => share));
const titles = liveValue(
  async () => new Map((await listBoards()).map(({ row, header }) => [row.id, header.title])),
  new Map<string, string>(),
);
</script>

<template>
  <section class="way-in stack tight">
    <h2>Built-in assistant</h2>
    <div class="row">
      <p class="grow muted">Works in any browser, with your own key or any chatbot.</p>
      <button class="button" @click="view.agentSection = 'chat'">Open</button>
    </div>
  </section>
  <section class="way-in stack tight">
    <h2>An agent on the page (WebMCP)</h2>
    <p class="muted">{{ connection.status.summary }}</p>
    <div v-if="site.host === 'off' && hasFlags" class="row">
      <p class="grow small">To switch it on, enable “WebMCP for testing” and restart the browser.</p>
      <button class="button" @click="browser.tabs.create({ url: FLAG })">Open the flag</button>
    </div>
    <label v-if="site.origin" class="row small">
      <input type="checkbox" :checked="site.isMuted" @change="site.mute(!site.isMuted)" />
      No highlights and no requests for access on {{ site.name }}
    </label>
    <ul v-if="shared.length" class="list" aria-label="Shares">
      <li v-for="{ id, actor, share } in shared" :key="id" class="row">
        <div class="grow">
          <p class="one-line">
            <strong>{{ actor.name }}</strong>
          </p>
          <p class="muted small">
            Can {{ share!.access }} “{{ titles.get(share!.board) ?? 'a deleted board' }}”{{
              share!.notes ? ' and your notes there' : ''
            }}{{ share!.tabId === null ? '' : ', in one tab' }}
          </p>
        </div>
        <button
          v-if="share!.board !== board.id && titles.has(share!.board)"
          class="button"
          @click="board.open(share!.board)"
        >
          Show
        </button>
        <button class="button" :aria-label="`Revoke ${actor.name}`" @click="askWorker('revoke', id)">Revoke</button>
      </li>
    </ul>
  </section>
</template>

<style>
.way-in {
  padding-bottom: 10px;
  border-bottom: 1px solid var(--line);
}
</style>
