import type { DemoId } from '@/lib/brief/demos';

export const DEMO_TITLES: Record<DemoId, string> = {
  'find-the-gap': 'Find the gap',
  'tighten-this-board': 'Tighten this board',
  'how-sideboard-works': 'How Sideboard works',
};
