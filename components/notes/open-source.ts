import type { Element } from '@/lib/board/records';
import { useViewStore } from '@/stores/view';

/** Opens the page that a clip came from, at its spot. */
export async function openSource(clip: Element): Promise<void> {
  if (clip.kind !== 'clip' || !clip.source) return;
  const view = useViewStore();
  try {
    const { visit } = await import('@/lib/notes/visit');
    if (!(await visit(clip.source.url, clip.source.spot))) view.say('That spot is no longer on the page.');
  } catch (error) {
    view.complain(error);
  }
}
