import { useViewStore } from '@/stores/view';

/** Says that something is done and, if not all of it could be kept, offers the list. */
export function sayWithDetails(done: string, losses: readonly string[]): void {
  const view = useViewStore();
  if (losses.length === 0) return view.say(done);
  const run = (): void => view.openDialog(() => import('./LossesDialog.vue'), { title: done, losses });
  view.say(`${done}, with some changes.`, { action: { label: 'See which', run } });
}
