/** Slows a shared site that floods. The other callers are the person's own, and have no limit on rate. */
import { browser } from 'wxt/browser';
import { Refused } from '../board/refusal';
import type { CallerRow } from '../db/rows';
import { LIMITS } from '../limits';

type Kind = keyof typeof LIMITS.siteRates;
/** What interrupts the person, or leaves something for them to clear away. */
export type Effect = Exclude<Kind, 'calls'>;

/**
 * An allowance is one number, the time at which it will be whole again. Each use moves that on by one interval, so
 * nothing has to run in between.
 */
type Allowances = Partial<Record<Kind, number>>;

const MINUTE_MS = 60_000;
const NOUNS: Record<Kind, string> = {
  calls: 'calls',
  confirms: 'requests that the person did not approve',
  downloads: 'downloads',
  boards: 'new boards',
};

const intervalOf = (kind: Kind): number => MINUTE_MS / LIMITS.siteRates[kind].perMinute;

function afterUse(kind: Kind, wholeAt = 0): number {
  const { burst, perMinute } = LIMITS.siteRates[kind];
  const now = Date.now();
  const next = Math.max(wholeAt, now) + intervalOf(kind);
  const wait = next - now - burst * intervalOf(kind);
  if (wait <= 0) return next;
  const seconds = Math.ceil(wait / 1_000);
  throw new Refused(
    'RATE_LIMITED',
    `Too many ${NOUNS[kind]}: a site may make ${burst} in a row, and then ${perMinute} a minute.`,
    `Wait ${seconds} s, then call again.`,
    { limit: burst, retry_after_s: seconds },
  );
}

/** Only in memory: a site that floods keeps the worker running, and calls are too many to store. */
const callsWholeAt = new Map<string, number>();

export function spendCall({ share }: CallerRow): void {
  if (share) callsWholeAt.set(share.origin, afterUse('calls', callsWholeAt.get(share.origin)));
}

/** Session storage outlives the worker, and content scripts cannot read it. All tabs of an origin count together. */
const keyOf = (origin: string): string => `allowances ${origin}`;

async function change({ share }: CallerRow, effect: Effect, next: (wholeAt?: number) => number): Promise<void> {
  if (!share) return;
  const key = keyOf(share.origin);
  await navigator.locks.request(`sideboard-${key}`, async () => {
    const { [key]: stored } = await browser.storage.session.get<Record<string, Allowances | undefined>>(key);
    await browser.storage.session.set({ [key]: { ...stored, [effect]: next(stored?.[effect]) } });
  });
}

/** Throws `RATE_LIMITED` if the allowance is used up. */
export const spend = (caller: CallerRow, effect: Effect): Promise<void> =>
  change(caller, effect, (wholeAt) => afterUse(effect, wholeAt));

export const refund = (caller: CallerRow, effect: Effect): Promise<void> =>
  change(caller, effect, (wholeAt = 0) => wholeAt - intervalOf(effect));

export function renewAllowances(origin: string): Promise<void> {
  callsWholeAt.delete(origin);
  return browser.storage.session.remove(keyOf(origin));
}
