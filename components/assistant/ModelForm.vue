<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import {
  assistantSettings,
  connectionOf,
  faultOf,
  NO_ACCOUNT,
  PROVIDERS,
  type Account,
  type AssistantSettings,
  type Provider,
} from '@/lib/assistant/settings';
import { useViewStore } from '@/stores/view';

const LOOPBACK = /^http:\/\/(localhost|127\.0\.0\.1|\[::1\])([:/]|$)/i;
const view = useViewStore();
/** Read once: following the database would put older text back under the person's typing. */
const settings = shallowRef<AssistantSettings>();
assistantSettings.get().then((stored) => (settings.value = stored), view.complain);

function save(change: Partial<AssistantSettings>): void {
  settings.value = { ...settings.value!, ...change };
  assistantSettings.set(settings.value).catch(view.complain);
}

const provider = computed({
  get: () => settings.value!.provider,
  set: (chosen: Provider) => save({ provider: chosen }),
});
const account = computed(() => settings.value!.accounts[provider.value] ?? NO_ACCOUNT);
const [key, model, address] = (['key', 'model', 'address'] satisfies (keyof Account)[]).map((field) =>
  computed({
    get: () => account.value[field],
    set: (value: string) =>
      save({ accounts: { ...settings.value!.accounts, [provider.value]: { ...account.value, [field]: value } } }),
  }),
);
const isOwnServer = computed(() => provider.value === 'compatible');
const warning = computed(() => {
  const connection = connectionOf(settings.value!);
  if (!Object.values(account.value).some(Boolean)) return null;
  const exposed = /^http:/i.test(connection.address) && !LOOPBACK.test(connection.address);
  return faultOf(connection) ?? (exposed ? 'Over http, others on the network can read the key and the board.' : null);
});
</script>

<template>
  <div v-if="settings" class="stack">
    <label class="field">
      <span>Provider</span>
      <select v-model="provider">
        <option v-for="({ name }, id) in PROVIDERS" :key="id" :value="id">{{ name }}</option>
      </select>
    </label>
    <label class="field">
      <span>API key{{ isOwnServer ? ' (optional)' : '' }}</span>
      <input v-model="key" type="password" autocomplete="off" />
    </label>
    <label class="field">
      <span>Model</span>
      <input v-model="model" spellcheck="false" :placeholder="PROVIDERS[provider].model || 'One that can call tools'" />
    </label>
    <label class="field">
      <span>Server address{{ isOwnServer ? '' : ' (optional)' }}</span>
      <input
        v-model="address"
        spellcheck="false"
        :placeholder="PROVIDERS[provider].address || 'For Ollama, http://localhost:11434/v1'"
      />
    </label>
    <p v-if="warning" class="notice warning small">{{ warning }}</p>
    <p class="muted small">
      The key stays in this browser and goes only to this address, with your messages and what the assistant reads of
      your boards and notes.
    </p>
  </div>
</template>
