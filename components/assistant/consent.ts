/** What is asked before anything is sent. A site that shares the board can read what is drawn from an attached page. */
import type { Exchange } from '@/lib/assistant/conversation';
import type { AttachedPage } from '@/lib/assistant/prompt';
import { onlookersOf } from '@/lib/assistant/sharers';
import { LIMITS } from '@/lib/limits';
import { requireConsent } from '@/lib/platform/data-consent';
import { siteNameOf, webOriginOf } from '@/lib/platform/origin';
import { useAssistantStore } from '@/stores/assistant';
import { useBoardStore } from '@/stores/board';
import { useViewStore } from '@/stores/view';

/** The sites that the person has been told of, for each page. */
const accepted = new WeakMap<AttachedPage, string[]>();

async function withConsent(page: AttachedPage, action: string, proceed: () => unknown): Promise<void> {
  const onlookers = await onlookersOf(useBoardStore().id, webOriginOf(page.url));
  if (onlookers.every((origin) => accepted.get(page)?.includes(origin))) return void proceed();
  const sites = new Intl.ListFormat('en').format(onlookers.map(siteNameOf));
  useViewStore().openDialog(() => import('../ui/AskDialog.vue'), {
    title: 'Attach this page?',
    message: `This board is shared with ${sites}. Whatever the assistant draws from this page can be read there.`,
    action,
    run() {
      accepted.set(page, onlookers);
      proceed();
    },
  });
}

export async function attachPage(tabId: number): Promise<void> {
  const { readTab } = await import('@/lib/notes/tab');
  const page = await readTab(tabId, LIMITS.attachedText);
  if (!page.text.trim()) throw new Error('This page has no text to attach.');
  await withConsent(page, 'Attach anyway', () => (useAssistantStore().page = page));
}

/** With no model set up, nothing leaves the browser. */
async function askBrowser(): Promise<void> {
  if (useAssistantStore().isSetUp) await requireConsent('assistant');
}

export async function resumeWithConsent(exchange: Exchange): Promise<void> {
  await askBrowser();
  await useAssistantStore().resume(exchange);
}

/** The board, or who shares it, may have changed since the page was attached. */
export async function sendWithConsent(): Promise<void> {
  const { page, send } = useAssistantStore();
  await askBrowser();
  await (page ? withConsent(page, 'Send anyway', send) : send());
}
