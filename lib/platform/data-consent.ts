/** Firefox asks the person before an extension sends anything out of the browser, even to a server that they chose. */
import type { Browser as Polyfill } from 'webextension-polyfill';
import { browser } from 'wxt/browser';

/** In Mozilla's categories. Notes and clips hold text and addresses from pages; the assistant adds its chat and key. */
export const DATA_SENT = {
  mcp: ['websiteContent', 'browsingActivity'],
  assistant: ['websiteContent', 'browsingActivity', 'personalCommunications', 'authenticationInfo'],
} as const;

type Receiver = keyof typeof DATA_SENT;

const permissions = (): Polyfill['permissions'] => (browser as unknown as Polyfill).permissions;
const neededFor = (receiver: Receiver): { data_collection: (typeof DATA_SENT.assistant)[number][] } => ({
  data_collection: [...DATA_SENT[receiver]],
});

/** Call it from a click or a key press, before any `await`. Firefox asks only once. */
export async function requireConsent(receiver: Receiver): Promise<void> {
  if (import.meta.env.FIREFOX && !(await permissions().request(neededFor(receiver))))
    throw new Error('Nothing was sent. Try again, and choose Allow when Firefox asks.');
}

/** The person can take consent back in the add-ons manager. */
export function onConsentWithdrawn(receiver: Receiver, stop: () => Promise<void>): void {
  if (!import.meta.env.FIREFOX) return;
  permissions().onRemoved.addListener(async () => {
    if (!(await permissions().contains(neededFor(receiver)))) await stop();
  });
}
