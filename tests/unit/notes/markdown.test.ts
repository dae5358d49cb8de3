import { expect, it } from 'vitest';
import { notesAsMarkdown } from '@/lib/notes/markdown';

it.each([
  ['', '#'],
  ['#ferries', '#ferries'],
  ['#:~:text=gulls', '#'],
  ['#ferries:~:text=gulls', '#ferries'],
])('links a note that was pinned at %j to its own quote', (fragment, kept) => {
  const note = {
    url: `https://a.test/${fragment}`,
    note: '',
    actor: { kind: 'person' },
    anchor: { quote: 'north pier' },
  };
  expect(notesAsMarkdown([note])).toContain(`(https://a.test/${kept}:~:text=north%20pier)`);
});
