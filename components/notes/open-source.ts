import type { Element } from '@/lib/board/records';
import { useViewStore } from '@/stores/view';

/** Opens the page that a clip came from, at its spot. */
export async function openSource(clip: Element): Promise<void> {
  if (clip.kind !== 'clip' || !clip.source) return;
  const view = useViewStore();
  try {
    const { visit } = await import('@/lib/notes/visit');
    const revealed = await visit(clip.source.url, clip.source.spot);
    if (revealed === 'lost') view.say('That spot is no longer on the page.');
    if (revealed === 'hidden') view.say('That spot is in a part of the page that is hidden just now.');
  } catch (error) {
    view.complain(error);
  }
}
