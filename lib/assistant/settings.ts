/** Which model the assistant uses. Keys are in IndexedDB, which no page or content script can read. */
import { storedValue } from '../db/values';
import { webOriginOf } from '../platform/origin';

export interface Account {
  key: string;
  model: string;
  /** The base of the API's addresses. */
  address: string;
}

export const PROVIDERS = {
  google: { name: 'Gemini', model: 'gemini-flash-latest', address: 'https://generativelanguage.googleapis.com/v1beta' },
  openai: { name: 'OpenAI', model: 'gpt-5.5', address: 'https://api.openai.com/v1' },
  anthropic: { name: 'Anthropic', model: 'claude-sonnet-5', address: 'https://api.anthropic.com/v1' },
  compatible: { name: 'OpenAI-compatible server', model: '', address: '' },
} as const;
export type Provider = keyof typeof PROVIDERS;

export interface AssistantSettings {
  provider: Provider;
  /** One for each provider, so that switching never sends a key to another's address. An empty field is the default. */
  accounts: Partial<Record<Provider, Account>>;
}

export const NO_ACCOUNT: Account = { key: '', model: '', address: '' };
export const NO_SETTINGS: AssistantSettings = { provider: 'google', accounts: {} };
export const assistantSettings = storedValue('assistant-settings', NO_SETTINGS);

export type Connection = Account & { provider: Provider };

export function connectionOf({ provider, accounts }: AssistantSettings): Connection {
  const { key, model, address } = accounts[provider] ?? NO_ACCOUNT;
  return {
    provider,
    key: key.trim(),
    model: model.trim() || PROVIDERS[provider].model,
    address: address.trim().replace(/(\/chat\/completions)?\/*$/, '') || PROVIDERS[provider].address,
  };
}

/** What stops this connection from being tried at all. */
export function faultOf({ provider, key, model, address }: Connection): string | null {
  if (provider !== 'compatible' && !key) return `There is no API key for ${PROVIDERS[provider].name} yet.`;
  if (/[^!-~]/.test(key)) return 'The API key holds a space or another character that no key has.';
  if (!webOriginOf(address)) return 'The server address must start with http:// or https://.';
  return model ? null : 'No model is named.';
}
