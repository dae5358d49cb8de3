/** Each way that a reply can end early, in words that say what happened and what to do. */
import { APICallError } from 'ai';
import { shorten } from '../board/naming';
import { messageOf } from '../board/refusal';
import { LIMITS } from '../limits';
import type { Notice } from './conversation';
import { PROVIDERS, type Connection } from './settings';

const KEPT = 'What was drawn is still there, and can be undone.';

export const NOTICES = {
  stopped: { what: 'Stopped.', advice: KEPT },
  unfinished: { what: 'This reply did not finish.', advice: KEPT },
  dropped: { what: 'The connection dropped before the reply was complete.', advice: `Continue to try again. ${KEPT}` },
  /** A wrong address often answers with a web page, which reads as a stream with nothing in it. */
  neverBegan: {
    what: 'The connection dropped, or the server sent no model’s reply.',
    advice: 'Continue to try again. If it lasts, check the server address.',
    settings: true,
  },
  rounds: {
    what: `Paused after ${LIMITS.assistantRounds} rounds of tool calls.`,
    advice: 'Continue if it should go on.',
  },
  length: { what: 'The reply reached the model’s length limit.', advice: 'Continue, or ask for less at once.' },
  failed: { what: 'The model broke off its reply.', advice: `Continue to try again. ${KEPT}` },
  filtered: { what: 'The provider withheld the reply.', advice: 'Put the request another way.' },
  empty: {
    what: 'The model answered with nothing.',
    advice: 'Continue to try again, or choose a model that can call tools.',
  },
} satisfies Record<string, Notice>;

export const notSetUp = (fault: string): Notice => ({
  what: fault,
  advice: 'Set up a model, or use “Copy for any chatbot”, which needs no key.',
  settings: true,
});

/** Each server has its own name for the words in an error's JSON. */
function wordsIn(json: string): string | undefined {
  const quoted = ['message', 'detail', 'error']
    .map(
      (name) =>
        new RegExp(String.raw`"${name}":\s*("(?:[^"\\\0-\x1f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})+")`).exec(json)?.[1],
    )
    .find(Boolean);
  return quoted && (JSON.parse(quoted) as string);
}

function wordsOf(error: unknown): string {
  if (APICallError.isInstance(error)) return wordsIn(error.responseBody ?? '') ?? error.message;
  if (typeof error !== 'object' || error === null || error instanceof Error) return messageOf(error);
  // An error in the middle of a stream is the provider's own JSON, not an Error.
  return wordsIn(JSON.stringify(error)) ?? JSON.stringify(error);
}

const USUAL_WAIT_MS = 60_000;

/** In milliseconds. The header holds seconds or a date; Gemini sends none, and says it in the body. */
function waitAskedBy({ responseHeaders, responseBody = '' }: APICallError): number {
  const asked = responseHeaders?.['retry-after'] ?? /"retryDelay":\s*"([\d.]+)s"/.exec(responseBody)?.[1] ?? '';
  const wait = /^[\d.]+$/.test(asked) ? Number(asked) * 1_000 : Date.parse(asked) - Date.now();
  return wait >= 0 ? wait : USUAL_WAIT_MS;
}

export function noticeFor(error: unknown, { provider, key, model, address }: Connection): Notice {
  const host = URL.parse(address)?.host ?? address;
  const name = provider === 'compatible' ? host : PROVIDERS[provider].name;
  // Some servers quote the key that they refuse, and a notice is stored.
  const words = key ? wordsOf(error).replaceAll(key, '…') : wordsOf(error);
  const said = words ? ` It said: “${shorten(words, 240)}”` : '';
  const failed = APICallError.isInstance(error) ? error : undefined;
  const status = failed?.statusCode;
  if (status === 403 && provider === 'compatible' && !key) {
    const advice = 'Add its key. For Ollama, set OLLAMA_ORIGINS=chrome-extension://* and restart it.';
    return { what: `${name} refused the request.${said}`, advice, settings: true };
  }
  // Gemini answers a wrong key with 400.
  if (status === 401 || status === 403 || (status === 400 && /api.?key/i.test(words))) {
    return {
      what: `${name} did not accept the API key.${said}`,
      advice: 'Check the key, then continue.',
      settings: true,
    };
  }
  if (status === 429) {
    const advice = 'Wait, then continue. If it lasts, check your plan’s quota.';
    return { what: `${name} has hit a rate limit.${said}`, advice, retryAt: Date.now() + waitAskedBy(failed!) };
  }
  if (status === 402)
    return { what: `${name} asks for payment.${said}`, advice: 'Add credit to your account, then continue.' };
  if (status === 404) {
    const advice = 'Check the model’s name and the server address.';
    return { what: `${name} does not know the model “${shorten(model, 60)}”.${said}`, advice, settings: true };
  }
  if (status && status >= 400 && status < 500) {
    const advice =
      'Start a new conversation if this one has grown long, or choose a model that takes tools and pictures.';
    return { what: `${name} refused the request.${said}`, advice, settings: true };
  }
  if ((status && status < 300) || /finish (reason|chunk)/.test(words)) return NOTICES.dropped;
  if (!status && (failed || error instanceof TypeError)) {
    const advice = 'Check your connection and the server address, then continue.';
    return { what: `Could not reach ${host}.`, advice, settings: true };
  }
  return { what: `${name} could not finish the reply.${said}`, advice: `Continue in a moment. ${KEPT}` };
}
