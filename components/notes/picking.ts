import { shallowRef } from 'vue';

/** What the person is being asked to point at on the page, and how to call it off. */
export const picking = shallowRef<{ hint: string; cancel(): unknown } | null>(null);
