import { defineStore } from 'pinia';
import { newId } from '@/lib/board/ids';
import { storedValue, type StoredValue } from '@/lib/db/values';
import { looksLikeMermaid } from '@/lib/formats/mermaid/source';
import { useAgentStore } from './agent';
import { useBoardStore } from './board';
import { liveValue } from './live-value';
import { useViewStore } from './view';

/** Stored, since the panel may close while the person is with the chatbot. */
const awaitedOn = (board: string): StoredValue<boolean> => storedValue(`awaits-chatbot:${board}`, false);

/** The route with no key: the board goes to any chatbot by the clipboard, and its reply comes back as a proposal. */
export const useChatbotStore = defineStore('chatbot', () => {
  const [agent, board, view] = [useAgentStore(), useBoardStore(), useViewStore()];
  const isAwaiting = liveValue(
    (id) => awaitedOn(id).get(),
    false,
    () => board.id,
  );

  let copied = '';

  /** The request holds a diagram too, and may still be on the clipboard. */
  const isReply = (text: string): boolean => text.replaceAll('\r', '') !== copied && looksLikeMermaid(text);

  async function copy(request = ''): Promise<void> {
    const { chatbotPrompt } = await import('@/lib/assistant/chatbot');
    copied = chatbotPrompt(board.scene, request);
    await navigator.clipboard.writeText(copied);
    await awaitedOn(board.id).set(true);
    view.say('Copied. Paste it into any chatbot, then paste the reply here.');
  }

  const cancel = (): Promise<void> => awaitedOn(board.id).clear();

  async function propose(text: string): Promise<void> {
    const result = await agent.call('import_diagram', { text, propose: true }, { agent: 'assistant', turn: newId() });
    if (!result.ok) return view.complain(result);
    await cancel();
    // The proposal needs the room.
    if (!view.wide) view.tab = null;
    if (Array.isArray(result.skipped) && result.skipped.length) view.say(result.skipped.join(' '));
  }

  /** Takes text that was pasted on the board, if it is the awaited reply. */
  async function receive(text: string): Promise<boolean> {
    if (!(await awaitedOn(board.id).get()) || !isReply(text)) return false;
    await propose(text);
    return true;
  }

  return { isAwaiting, isReply, copy, cancel, propose, receive };
});
