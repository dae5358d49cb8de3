/** The part of notes that every page gets: it says which page is showing. The rest is injected where there are notes. */
import { browser } from 'wxt/browser';
import { askWorkerFromPage } from '../platform/messages';
import { addressShown } from './address';

export interface PageFacts {
  address: string;
  contentType: string;
  canonical: string | null;
}

export function startPageNotes(signal: AbortSignal): void {
  let [announced, announcing] = ['', false];

  /** One message at a time, since some pages rewrite their address on every scroll. */
  async function announce(): Promise<void> {
    if (announcing) return;
    announcing = true;
    while (announced !== location.href && !signal.aborted) {
      announced = location.href;
      await askWorkerFromPage('pageShown', addressShown()).catch(() => undefined);
    }
    announcing = false;
  }

  function announceAgain(): void {
    announced = '';
    void announce();
  }

  browser.runtime.onMessage.addListener((message: { type?: string }, _sender, respond) => {
    if (message.type !== 'page-facts' || signal.aborted) return;
    const canonical = document.querySelector<HTMLLinkElement>('link[rel=canonical]')?.href || null;
    respond({ address: addressShown(), contentType: document.contentType, canonical } satisfies PageFacts);
  });
  window.navigation.addEventListener('currententrychange', announce, { signal });
  window.addEventListener('pageshow', (event) => event.persisted && announceAgain(), { signal });
  document.addEventListener('prerenderingchange', announceAgain, { signal });
  void announce();
}
