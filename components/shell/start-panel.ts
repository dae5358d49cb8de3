import type { Result } from '@/lib/board/refusal';
import { loadTypesetter } from '@/lib/platform/fonts';
import { holdPresence } from '@/lib/platform/presence';
import { useAgentStore } from '@/stores/agent';
import { useBoardStore } from '@/stores/board';
import { useSiteStore } from '@/stores/site';
import { holdInput } from './early-input';
import { addFeatures, features, runCommand } from './registry';
import { shellFeature } from './shell-feature';
import { bindTransfer } from './transfer-events';

declare global {
  interface Window {
    __sideboardTools: { list(): string[]; execute(name: string, input?: unknown): Promise<Result> };
  }
}

/** A panel in a tab that is out of sight cannot show a confirm. */
function holdPresenceWhileVisible(): void {
  let presence: AbortController | undefined;
  const follow = (): void => {
    presence?.abort();
    if (!document.hidden) holdPresence((presence = new AbortController()).signal);
  };
  document.addEventListener('visibilitychange', follow);
  follow();
}

/** Does what the first frame needs, and gives the function that does the rest. */
export async function startPanel(): Promise<() => Promise<void>> {
  const query = new URLSearchParams(location.search);
  // The fonts load while the database opens.
  void loadTypesetter();
  const board = useBoardStore();
  const opening = board.open(query.get('board'));
  const agent = useAgentStore();
  await Promise.all([opening, agent.loadToolGates()]);
  holdPresenceWhileVisible();
  features.value = [shellFeature()];
  const playInput = holdInput();
  bindTransfer();
  window.__sideboardTools = { list: agent.toolNames, execute: (name, input) => agent.call(name, input) };

  return async () => {
    const [{ FEATURES }] = await Promise.all([import('./features'), useSiteStore().start()]);
    addFeatures(FEATURES);
    playInput();
    performance.mark('features-loaded');
    const command = query.get('command');
    if (!command) return;
    // Reloading must not run it again.
    history.replaceState(null, '', location.pathname);
    await runCommand(command);
  };
}
