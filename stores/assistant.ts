import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { conversationOf, newExchange, withExchange, type Exchange } from '@/lib/assistant/conversation';
import type { PageCall } from '@/lib/assistant/page-tools';
import type { AttachedPage } from '@/lib/assistant/prompt';
import { assistantSettings, connectionOf, faultOf, NO_SETTINGS } from '@/lib/assistant/settings';
import { describeElement } from '@/lib/tools/describe';
import { shorten } from '@/lib/board/naming';
import { useAgentStore } from './agent';
import { useBoardStore } from './board';
import { liveValue } from './live-value';
import { useSiteStore } from './site';
import { typedDraft } from './typed-draft';
import { useViewStore } from './view';

export interface Question extends PageCall {
  key: number;
  answer(allowed: boolean): void;
}

const SELECTION_SENT = 50;
const TEXT_SENT = 300;

/** The conversation of the board on screen, and the one reply that may be running. */
export const useAssistantStore = defineStore('assistant', () => {
  const [agent, board, site, view] = [useAgentStore(), useBoardStore(), useSiteStore(), useViewStore()];
  const settings = liveValue(assistantSettings.get, NO_SETTINGS);
  const isSetUp = computed(() => !faultOf(connectionOf(settings.value)));
  /** What the person is typing and has attached. It outlives the sheet. */
  const draft = typedDraft('typed-message');
  const page = shallowRef<AttachedPage | null>(null);
  const running = shallowRef<AbortController | null>(null);
  const question = shallowRef<Question | null>(null);
  let questions = 0;

  const stored = liveValue(
    async (id) => ({ id, exchanges: await conversationOf(id).get() }),
    null,
    () => board.id,
  );
  /** This panel's latest reply, which is ahead of what is stored. */
  const latest = shallowRef<{ exchange: Exchange; boards: readonly string[] } | null>(null);
  const exchanges = computed(() => {
    const all = stored.value?.id === board.id ? stored.value.exchanges : [];
    return latest.value?.boards.includes(board.id) ? withExchange(all, latest.value.exchange) : all;
  });
  const runningId = computed(() => running.value && latest.value?.exchange.id);

  function approve(call: PageCall): Promise<boolean> {
    view.showAgent('chat');
    return new Promise((resolve) => {
      const answer = (allowed: boolean): void => {
        question.value = null;
        resolve(allowed);
      };
      question.value = { ...call, key: questions++, answer };
    });
  }

  async function run(exchange: Exchange, attached: AttachedPage | null): Promise<void> {
    if (running.value) return;
    const { signal } = (running.value = new AbortController());
    const { id, scene, editor } = board;
    const selection = scene
      .elementsOf([...editor.state.selection].slice(0, SELECTION_SENT))
      .map((element) => ({ ...describeElement(scene, element), text: shorten(element.text, TEXT_SENT) }));
    const tabId = site.tab?.id ?? null;
    latest.value = { exchange: { ...exchange, notice: null }, boards: [id] };
    try {
      const [{ reply }, saved] = await Promise.all([import('@/lib/assistant/reply'), assistantSettings.get()]);
      await reply({
        board: id,
        exchange,
        connection: connectionOf(saved),
        selection,
        page: attached,
        tabId,
        signal,
        callTool: agent.callInFull,
        approve,
        show: (shown, boards) => (latest.value = { exchange: shown, boards }),
      });
    } catch (error) {
      view.complain(error);
    } finally {
      running.value = null;
    }
  }

  async function send(): Promise<void> {
    const [prompt, attached] = [draft.value.trim(), page.value];
    if (!prompt || running.value) return;
    [draft.value, page.value] = ['', null];
    await run(newExchange(prompt, attached), attached);
  }

  const resume = (exchange: Exchange): Promise<void> => run(exchange, null);

  function stop(): void {
    running.value?.abort();
    question.value?.answer(false);
  }

  async function clear(): Promise<void> {
    await conversationOf(board.id).clear();
    latest.value = null;
  }

  return { settings, isSetUp, draft, page, exchanges, runningId, question, send, resume, stop, clear };
});
