import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { browser, type Browser } from 'wxt/browser';
import { db } from '@/lib/db/database';
import type { CallerRow } from '@/lib/db/rows';
import { accessRequests, mutedSites } from '@/lib/db/values';
import { PANEL_PORT, type HostStatus } from '@/lib/page/status';
import { askWorker } from '@/lib/platform/messages';
import { siteNameOf, webOriginOf } from '@/lib/platform/origin';
import { liveValue } from './live-value';

export interface BesideTab {
  id: number;
  windowId: number;
  url: string;
  title: string;
}

/** The tab beside the panel, and who is connected. A board opened in a tab of its own has no tab beside it. */
export const useSiteStore = defineStore('site', () => {
  const tab = shallowRef<BesideTab | null>(null);
  /** `unreachable` is a page that extensions cannot touch. */
  const host = shallowRef<HostStatus | 'unreachable' | 'unknown'>('unknown');
  const origin = computed(() => webOriginOf(tab.value?.url));
  const name = computed(() => origin.value && siteNameOf(origin.value));
  const callers = liveValue(() => db.callers.toArray(), []);
  const requests = liveValue(accessRequests.get, []);
  const muted = liveValue(mutedSites.get, []);

  /** The share that this tab's calls run under, whichever board it is for. */
  const share = computed((): CallerRow | undefined => {
    const ofOrigin = callers.value.filter((caller) => caller.share?.origin === origin.value);
    return (
      ofOrigin.find((caller) => caller.share!.tabId === tab.value?.id) ??
      ofOrigin.find((caller) => caller.share!.tabId === null)
    );
  });
  const request = computed(() =>
    requests.value.find((each) => each.origin === origin.value && each.tabId === tab.value?.id && !each.declined),
  );
  const isMuted = computed(() => muted.value.includes(origin.value ?? ''));

  let port: Browser.runtime.Port | undefined;
  let latestLook = 0;

  /** The port tells the page that a panel is open beside it, and tells the panel whether the page can take tools. */
  function connect(): void {
    port?.disconnect();
    port = undefined;
    host.value = origin.value ? 'unknown' : 'unreachable';
    if (!tab.value || !origin.value) return;
    const own = (port = browser.tabs.connect(tab.value.id, { name: PANEL_PORT, frameId: 0 }));
    own.onMessage.addListener((status: HostStatus) => (host.value = status));
    own.onDisconnect.addListener(() => {
      void browser.runtime.lastError;
      if (port === own) [port, host.value] = [undefined, 'unreachable'];
    });
  }

  async function start(): Promise<void> {
    const [ownTab, { id: windowId }] = await Promise.all([browser.tabs.getCurrent(), browser.windows.getCurrent()]);
    if (ownTab) return;
    async function look(): Promise<void> {
      const request = ++latestLook;
      const [active] = await browser.tabs.query({ active: true, windowId });
      if (request !== latestLook) return;
      const before = tab.value;
      tab.value = active
        ? { id: active.id!, windowId: active.windowId, url: active.url ?? '', title: active.title ?? '' }
        : null;
      if (!port || before?.id !== tab.value?.id || webOriginOf(before?.url) !== origin.value) connect();
    }
    browser.tabs.onActivated.addListener((info) => info.windowId === windowId && void look());
    browser.tabs.onUpdated.addListener(
      (_id, _change, changed) => changed.active && changed.windowId === windowId && void look(),
    );
    await look();
  }

  async function declineRequest(): Promise<void> {
    const declined = request.value;
    await accessRequests.update((all) =>
      all.map((each) =>
        each.origin === declined?.origin && each.tabId === declined.tabId ? { ...each, declined: true } : each,
      ),
    );
  }

  async function mute(wanted: boolean): Promise<void> {
    const site = origin.value!;
    await mutedSites.update((all) => [...all.filter((each) => each !== site), ...(wanted ? [site] : [])]);
    await Promise.all([askWorker('refreshSite', site), askWorker('refreshNotes', site)]);
  }

  return { tab, host, origin, name, callers, share, request, isMuted, start, declineRequest, mute };
});
