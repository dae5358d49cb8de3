import '@/assets/styles/base.css';
import { until } from '@vueuse/core';
import { createApp, shallowReactive } from 'vue';
import InlineApp from '@/components/mcp/inline/InlineApp.vue';
import { messageOf } from '@/lib/board/refusal';
import { ViewSession } from '@/lib/bridge/view/session';
import { blobOf } from '@/lib/formats/data-url';
import { createTypesetter } from '@/lib/platform/fonts';
import { version } from '@/package.json';

const typesetter = await createTypesetter((url) => blobOf(url).arrayBuffer());
const session = new ViewSession(version, typesetter, {
  observe: shallowReactive,
  until: (condition) => until(condition).toBe(true),
});
createApp(InlineApp, { session }).mount('#app');
session.connect().catch((error: unknown) => (session.state.message = `The chat did not answer: ${messageOf(error)}`));
