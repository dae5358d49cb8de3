/** Typed calls to the worker. The types come from its handler tables, so there is no protocol to keep in step. */
import { browser } from 'wxt/browser';
import { messageOf, refuse, Refused, type Refusal } from '../board/refusal';
import { LIMITS } from '../limits';
import type { ExtensionHandlers, PageHandlers } from '../mediator/router';

export interface Message {
  name: string;
  payload: unknown;
  resent?: boolean;
}
export type Reply = { value: unknown } | { error: string };

type Handlers = Record<string, (payload: never, sender: never) => unknown>;
type Ask<Table extends Handlers> = <Name extends keyof Table & string>(
  name: Name,
  payload: Parameters<Table[Name]>[0],
) => Promise<Awaited<ReturnType<Table[Name]>>>;

const ATTEMPTS = 4;
const RETRY_MS = 50;

/** The worker can stop before it answers. Asking again starts it, and ids keep a repeated write from applying twice. */
async function send(message: Message, attempt = 1): Promise<Reply> {
  try {
    const reply: Reply | undefined = await browser.runtime.sendMessage(message);
    if (reply) return reply;
    throw new Error('Sideboard’s background worker did not answer.');
  } catch (error) {
    requireSendable(message);
    if (attempt === ATTEMPTS || !browser.runtime?.id) throw error;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS * attempt ** 2));
    return send({ ...message, resent: true }, attempt + 1);
  }
}

/** Measured only after a failure, since it costs as much as sending. */
function requireSendable({ payload }: Message): void {
  let length: number;
  try {
    ({ length } = JSON.stringify(payload ?? null));
  } catch {
    const problem = `input: expected plain JSON, within the nesting limit of ${LIMITS.nesting}.`;
    throw new Refused('BAD_INPUT', problem, 'Correct input and call again.', { field: 'input' });
  }
  if (length > LIMITS.callLength) {
    const problem = `This call passes the limit of ${LIMITS.callLength} characters.`;
    throw new Refused('TOO_LARGE', problem, 'Send it in parts.');
  }
}

/** What an agent is told when its call did not get through, or its answer did not get back. */
export function refusalOfUnanswered(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  const nextStep = 'Read the board to see whether the call took effect.';
  return refuse('FAILED', `Sideboard did not answer: ${messageOf(error)}`, nextStep);
}

async function ask(name: string, payload: unknown): Promise<unknown> {
  const reply = await send({ name, payload });
  if ('error' in reply) throw new Error(reply.error);
  return reply.value;
}

/** For the panel and the extension's other pages. */
export const askWorker = ask as Ask<ExtensionHandlers>;
/** For content scripts. */
export const askWorkerFromPage = ask as Ask<PageHandlers>;
