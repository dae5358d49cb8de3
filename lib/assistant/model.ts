import type { LanguageModel } from 'ai';
import type { Connection } from './settings';

/** Loads only the chosen provider. Always an instance: a bare model name would go to a third party's gateway. */
export async function modelFor({ provider, key, model, address }: Connection): Promise<LanguageModel> {
  const options = { apiKey: key, baseURL: address };
  switch (provider) {
    case 'google':
      return (await import('@ai-sdk/google')).createGoogleGenerativeAI(options)(model);
    case 'openai':
      return (await import('@ai-sdk/openai')).createOpenAI(options)(model);
    case 'anthropic': {
      const headers = { 'anthropic-dangerous-direct-browser-access': 'true' };
      return (await import('@ai-sdk/anthropic')).createAnthropic({ ...options, headers })(model);
    }
    case 'compatible':
      // The package files Gemini's signatures under this name, and sends back only those that are under "google".
      return (await import('@ai-sdk/openai-compatible')).createOpenAICompatible({ ...options, name: 'google' })(model);
  }
}

/** OpenAI would keep each response on its side, and Anthropic caches the long list of tools only if asked. */
export const PROVIDER_OPTIONS = { openai: { store: false }, anthropic: { cacheControl: { type: 'ephemeral' } } };
