import { defineStore } from 'pinia';
import { ref } from 'vue';
import { newId } from '@/lib/board/ids';
import { DEMO_SCRIPTS, type Call, type DemoId } from '@/lib/brief/demos';
import { useAgentStore } from './agent';
import { useBoardStore } from './board';
import { useViewStore } from './view';

/** Long enough to see each write land. */
const BEAT_MS = 160;

export const useDemoStore = defineStore('demo', () => {
  const [agent, board, view] = [useAgentStore(), useBoardStore(), useViewStore()];
  const playing = ref(false);

  /** Stays on the demo's own board, even if the person opens another meanwhile. */
  function newCaller(): Call {
    const options = { board: board.id, turn: newId() };
    return async <Reply>(tool: string, input: object = {}): Promise<Reply> => {
      const { result, board: now } = await agent.callInFull(tool, input, options);
      if (!result.ok) throw new Error(`The demo stopped at ${tool}: ${result.message}`);
      options.board = now;
      if ('revision' in result && board.id === now) {
        board.editor.fit();
        await new Promise((resolve) => setTimeout(resolve, BEAT_MS));
      }
      return result as Reply;
    };
  }

  async function play(id: DemoId): Promise<void> {
    if (playing.value) return;
    playing.value = true;
    if (!view.wide) view.tab = null;
    try {
      view.say(await DEMO_SCRIPTS[id](newCaller()), {
        action: { label: 'See the calls', run: () => view.showAgent('tools') },
      });
    } finally {
      playing.value = false;
    }
  }

  return { play };
});
