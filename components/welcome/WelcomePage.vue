<script setup lang="ts">
import { Highlighter, PanelRight, Pencil, Play, Sparkles } from '@lucide/vue';
import icon from '@/assets/icons/sideboard.svg';
import { openPanel, sendCue } from '@/lib/notes/cue';
import { useThemeStore } from '@/stores/theme';
import { DEMO_TITLES } from '../brief/demo-titles';
import WelcomePicture from './WelcomePicture.vue';

/** `shortcuts` holds the keys that the browser really gave us, by the manifest's names. Some may be empty. */
const { windowId } = defineProps<{ windowId: number; shortcuts: Record<string, string | undefined> }>();
useThemeStore();

function runInPanel(command: string): Promise<void> {
  openPanel(windowId);
  return sendCue(windowId, { command });
}
</script>

<template>
  <main class="welcome">
    <header>
      <div class="pitch">
        <p class="brand row"><img :src="icon" alt="" width="30" height="30" /> Sideboard</p>
        <h1>A board beside any page</h1>
        <p class="lead muted">Sketch, pin notes to what you read, and let an agent work on the same board.</p>
        <div class="row wrap">
          <button class="button primary" @click="openPanel(windowId)">
            <PanelRight aria-hidden="true" /> Open the board
          </button>
          <button class="button" aria-describedby="demo" @click="runInPanel('find-the-gap')">
            <Play aria-hidden="true" /> {{ DEMO_TITLES['find-the-gap'] }}
          </button>
        </div>
        <p id="demo" class="aside muted">
          Find the gap is a short demo in which a scripted agent draws a checkout and spots the missing step. It needs
          no key.
        </p>
      </div>
      <WelcomePicture />
    </header>

    <div class="ways">
      <section>
        <h2 class="row"><Pencil aria-hidden="true" /> Sketch</h2>
        <p>
          Pick a shape and drag, or double-click to write. <kbd>R</kbd> is a box, <kbd>A</kbd> an arrow,
          <kbd>P</kbd> the pen, and <kbd>?</kbd> lists the rest.
        </p>
      </section>
      <section>
        <h2 class="row"><Highlighter aria-hidden="true" /> Pin a note</h2>
        <p>
          On any website, select some text and
          <template v-if="shortcuts['pin-note']"
            >press <kbd>{{ shortcuts['pin-note'] }}</kbd>, or</template
          >
          right-click and choose <strong>Sideboard › Pin a note to this text</strong>. It is there when you come back.
        </p>
      </section>
      <section>
        <h2 class="row"><Sparkles aria-hidden="true" /> Bring an agent</h2>
        <p>Use any chatbot or your own key, pair Claude, Codex or Cursor over MCP, or share a board with a site.</p>
        <button class="button" @click="runInPanel('connect-agent')">Connect an agent</button>
      </section>
    </div>

    <footer class="aside muted">
      <p>
        To open the board later,
        <template v-if="shortcuts._execute_action"
          >press <kbd>{{ shortcuts._execute_action }}</kbd> or</template
        >
        click Sideboard in the browser’s Extensions menu (the puzzle piece), where you can pin it to the toolbar.
      </p>
      <p>Boards and notes are kept in this browser, with no account. Removing the extension removes them too.</p>
    </footer>
  </main>
</template>

<style>
.welcome {
  display: grid;
  gap: 36px;
  align-content: center;
  max-width: 1040px;
  min-height: 100vh;
  margin: auto;
  padding: 36px clamp(16px, 4vw, 40px);
  font-size: 15px;
  line-height: 1.55;
  & header {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr));
    gap: 32px;
    align-items: center;
  }
  & .pitch {
    display: grid;
    gap: 14px;
  }
  & .brand {
    gap: 10px;
    font-size: 17px;
    font-weight: 600;
  }
  & h1 {
    font: clamp(32px, 4.4vw, 48px) / 1.12 'Sideboard Hand';
    text-wrap: balance;
  }
  & .lead {
    margin-bottom: 6px;
    font-size: 17px;
  }
  & .pitch .row.wrap {
    gap: 10px;
  }
  & .pitch .button {
    gap: 8px;
    min-height: 44px;
    padding-inline: 18px;
    border-radius: 10px;
  }
  & .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(230px, 100%), 1fr));
    gap: 14px;
    font-size: 14px;
  }
  & section {
    display: grid;
    gap: 8px;
    place-content: start;
    justify-items: start;
    padding: 18px;
    border-radius: 14px;
    background: var(--sunken);
  }
  & h2 {
    gap: 8px;
    font-size: 16px;
    & svg {
      color: var(--accent);
    }
  }
  & kbd {
    border: 1px solid var(--line);
    background: var(--surface);
    color: var(--text);
    font-size: 12px;
  }
  & .aside {
    font-size: 13px;
  }
  /* Beside the open panel, the instructions need the room. */
  @media (width < 800px) {
    gap: 24px;
    & .welcome-picture {
      display: none;
    }
  }
  @media (width < 400px) {
    & .pitch .button {
      flex: auto;
    }
  }
}
</style>
