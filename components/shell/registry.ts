import { computed, shallowRef } from 'vue';
import { useViewStore } from '@/stores/view';
import type { Command, Feature } from './feature';

/** The shell's own feature is there from the start; the others follow the first frame. */
export const features = shallowRef<readonly Feature[]>([]);

export const commands = computed(() => features.value.flatMap((feature) => feature.commands ?? []));

let markLoaded: () => void;
export const featuresLoaded = new Promise<void>((resolve) => (markLoaded = resolve));

export function addFeatures(loaded: readonly Feature[]): void {
  features.value = [...features.value, ...loaded];
  for (const feature of loaded) feature.start?.();
  markLoaded();
}

export const commandOf = (id: string): Command | undefined => commands.value.find((command) => command.id === id);

let running = 0;
/** A slow command shows a progress cursor. */
const countRunning = (step: 1 | -1): boolean => document.body.toggleAttribute('data-working', (running += step) > 0);

export async function runCommand(wanted: Command | string): Promise<void> {
  countRunning(1);
  try {
    if (typeof wanted === 'string' && !commandOf(wanted)) await featuresLoaded;
    await (typeof wanted === 'string' ? commandOf(wanted) : wanted)?.run();
  } catch (error) {
    useViewStore().complain(error);
  } finally {
    countRunning(-1);
  }
}
