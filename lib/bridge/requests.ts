/** Answers what the server's processes send over one connection. */
import { liveQuery } from 'dexie';
import { messageOf, refuse, Refused } from '../board/refusal';
import { listen } from '../db/events';
import { panelView } from '../db/values';
import { LIMITS } from '../limits';
import { cancelCall } from '../mediator/calls';
import { toolsFor } from '../mediator/offers';
import { answerCall } from './answers';
import { callerOf } from './callers';
import type { Answer, ClientInfo, FromProcess, FromWorker, Offer, Request } from './protocol';
import { bridgeStatus, knownLaunch } from './state';

/** A burst of commits leads to one look at the offers. */
const REFRESH_DELAY_MS = 20;
/** Longer than a process goes on sending a request again. */
const KEPT_MS = 60_000;
const KEPT_CHARACTERS = 10_000;

/**
 * Outlives a connection, so a request that comes again joins its first sending. If the worker has stopped meanwhile,
 * the history knows the id of every write.
 */
const replies = new Map<string, Promise<string>>();

async function offerTo(client: ClientInfo): Promise<Offer> {
  const tools = await toolsFor(await callerOf(client));
  return Object.fromEntries(tools.map(({ name, description }) => [name, description]));
}

async function answerTo({ id, client, call }: Request): Promise<Answer> {
  try {
    return call ? await answerCall(client, id, call) : { result: { ok: true, offer: await offerTo(client) } };
  } catch (error) {
    if (error instanceof Refused) return { result: error.refusal };
    return { result: refuse('FAILED', `Sideboard could not finish this: ${messageOf(error)}`, 'Try again.') };
  }
}

function encodeReply(id: string, answer: Answer): string {
  const text = JSON.stringify({ type: 'reply', id, answer } satisfies FromWorker);
  const limit = LIMITS.mcpMessageBytes;
  if (3 * text.length <= limit || new Blob([text]).size <= limit) return text;
  const message = `The result is over the ${limit} bytes that one MCP message holds.`;
  return encodeReply(id, { result: refuse('TOO_LARGE', message, 'Ask for less, or export from the panel.') });
}

function replyTo(request: Request): Promise<string> {
  const { id } = request;
  if (!replies.has(id)) {
    const reply = answerTo(request).then((answer) => encodeReply(id, answer));
    replies.set(id, reply);
    void reply.then(({ length }) => setTimeout(() => replies.delete(id), length < KEPT_CHARACTERS ? KEPT_MS : 0));
  }
  return replies.get(id)!;
}

export function serveRequests(send: (text: string) => void, signal: AbortSignal): (message: FromProcess) => void {
  let followers: ClientInfo[] = [];
  let due: ReturnType<typeof setTimeout> | undefined;
  const sentOffers = new WeakMap<ClientInfo, string>();

  async function sendOffers(): Promise<void> {
    due = undefined;
    for (const client of followers) {
      const text = JSON.stringify({
        type: 'offer',
        key: client.key,
        offer: await offerTo(client),
      } satisfies FromWorker);
      if (text !== sentOffers.get(client)) send(text);
      sentOffers.set(client, text);
    }
  }
  function refresh(): void {
    if (followers.length) due ??= setTimeout(() => void sendOffers(), REFRESH_DELAY_MS);
  }

  listen(refresh, signal);
  // Until its first call, a client is on whichever board the panel shows.
  const panel = liveQuery(() => panelView.get()).subscribe(refresh);
  signal.addEventListener('abort', () => {
    panel.unsubscribe();
    clearTimeout(due);
  });

  return (message) => {
    if (message.type === 'request') void replyTo(message).then(send);
    else if (message.type === 'cancel') void callerOf(message.client).then((caller) => cancelCall(caller, message.id));
    else {
      const { clients, launch } = message;
      followers = clients.filter(({ follows }) => follows);
      refresh();
      void bridgeStatus.set({ state: 'connected', clients });
      if (launch) void knownLaunch.set(launch);
    }
  };
}
