import { watch } from 'vue';
import { askPage, askRunningPage, pageIn, type TabPage } from '@/lib/notes/tab';
import { useSiteStore } from '@/stores/site';
import { picking } from './picking';

export function pageBeside(): Promise<TabPage> {
  const { tab } = useSiteStore();
  if (!tab) throw new Error('Open Sideboard as a side panel, beside a page.');
  return pageIn(tab.id);
}

/** While the person points at something on the page, the panel says so, and Escape works in the panel too. */
export async function whilePicking<Result>(hint: string, pick: (page: TabPage) => Promise<Result>): Promise<Result> {
  const page = await pageBeside();
  // `askPage` waits its turn, so that a quick cancel cannot reach the page before the picker does.
  const own = { hint, cancel: (): unknown => askPage(page.tabId, 'cancelPicking').catch(() => undefined) };
  const ended = new AbortController();
  const site = useSiteStore();
  const stopWatching = watch(() => site.tab?.id, own.cancel);
  picking.value = own;
  window.addEventListener('keydown', ({ key }) => key === 'Escape' && own.cancel(), {
    capture: true,
    signal: ended.signal,
  });
  window.addEventListener('pagehide', () => askRunningPage(page.tabId, 'cancelPicking'), { signal: ended.signal });
  try {
    return await pick(page);
  } finally {
    stopWatching();
    ended.abort();
    if (picking.value === own) picking.value = null;
  }
}
