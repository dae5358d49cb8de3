/** A board's conversation with the assistant: what the person sees of it, and what the model is sent. */
import type { ModelMessage } from 'ai';
import { newId } from '../board/ids';
import { storedValue, type StoredValue } from '../db/values';
import type { Provider } from './settings';

interface TextPart {
  type: 'text';
  text: string;
}

export interface CallPart {
  type: 'call';
  id: string;
  tool: string;
  /** The start of its arguments, as JSON. */
  input: string;
  state: 'running' | 'done' | 'pending' | 'refused' | 'cancelled' | 'interrupted';
  /** Why it was refused. */
  message: string;
}

/** Why a reply ended early, and what the person can do about it. */
export interface Notice {
  what: string;
  advice: string;
  /** The cure lies in the settings. */
  settings?: boolean;
  /** When the provider will take a request again. */
  retryAt?: number;
}

/** One request and the reply to it. Its id is also the turn of all that the reply draws. */
export interface Exchange {
  id: string;
  prompt: string;
  page: { url: string; title: string } | null;
  parts: (TextPart | CallPart)[];
  /** Whole rounds only, so that every tool call in here has its result. */
  messages: ModelMessage[];
  notice: Notice | null;
}

const KEPT_EXCHANGES = 50;
/** Characters of earlier exchanges that go to the model, about 40,000 tokens. */
const REMEMBERED = 160_000;
const LONG_RESULT = 2_000;

const lengthOf = (value: unknown): number => JSON.stringify(value).length;

export const newExchange = (prompt: string, page: Exchange['page']): Exchange => ({
  id: newId(),
  prompt,
  page: page && { url: page.url, title: page.title },
  parts: [],
  messages: [],
  notice: null,
});

export const conversationOf = (board: string): StoredValue<Exchange[]> => storedValue(`conversation:${board}`, []);

export const withExchange = (all: readonly Exchange[], exchange: Exchange): Exchange[] =>
  all.some(({ id }) => id === exchange.id)
    ? all.map((each) => (each.id === exchange.id ? exchange : each))
    : [...all, exchange].slice(-KEPT_EXCHANGES);

/**
 * Reasoning and item ids bind a message to one provider and one list of tools, and both can change. Gemini's
 * signatures do not, and it wants them back with each call that it made.
 */
function portable(message: ModelMessage, provider: Provider): ModelMessage[] {
  if (message.role !== 'assistant' || typeof message.content === 'string') return [message];
  const content = message.content.flatMap((part) => {
    if (part.type !== 'text' && part.type !== 'tool-call') return [];
    const google = provider === 'google' ? part.providerOptions?.google : undefined;
    return { ...part, providerOptions: google && { google } };
  });
  return content.length ? [{ role: 'assistant', content }] : [];
}

const LEFT_OUT = {
  type: 'text',
  value: 'This result is left out for its length. Call again if it is needed.',
} as const;

function withoutLongResults(message: ModelMessage): ModelMessage {
  if (message.role !== 'tool') return message;
  const content = message.content.map((part) =>
    part.type === 'tool-result' && lengthOf(part.output) > LONG_RESULT ? { ...part, output: LEFT_OUT } : part,
  );
  return { ...message, content };
}

/** The latest exchanges that fit. Long results go first, since a tool can give them again. */
export function historyOf(earlier: readonly Exchange[], provider: Provider): ModelMessage[] {
  const history: ModelMessage[] = [];
  let room = REMEMBERED;
  for (const exchange of earlier.toReversed()) {
    const whole = exchange.messages.flatMap((message) => portable(message, provider));
    const messages = lengthOf(whole) <= room ? whole : whole.map(withoutLongResults);
    room -= lengthOf(messages);
    if (room < 0) break;
    history.unshift(...messages);
  }
  return history;
}
