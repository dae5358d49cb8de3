import { afterEach, expect, it, vi } from 'vitest';
import { Board } from '@/lib/board/board';
import { listen } from '@/lib/db/events';
import { Replica } from '@/lib/db/replica';
import { testBoard } from '../../support/test-board';

afterEach(() => vi.useRealTimers());

/** A view of an empty board, and the news of five steps that it has not heard yet. */
async function viewBeforeBurst() {
  const { id, agent, scene } = await testBoard();
  const view = await new Replica(new Board(id, (await scene()).typesetter)).sync();
  view.observers.add({ advancing: () => () => {}, reloaded() {} });
  const [news, lifetime] = [[], new AbortController()];
  listen((event) => event.type === 'commit' && news.push(event), lifetime.signal);
  for (let i = 0; i < 5; i++) await agent.must('add_element', { kind: 'sticky', text: `Note ${i}` });
  lifetime.abort();
  return { view, news, shown: () => view.board.count('element') };
}

it('shows the first step of a burst at once and the rest together, and then keeps no timer', async () => {
  const { view, news, shown } = await viewBeforeBurst();
  vi.useFakeTimers();
  for (const step of news.slice(0, 4)) view.hear(step);
  expect(shown()).toBe(1);
  vi.advanceTimersToNextTimer();
  expect(shown()).toBe(4);
  vi.advanceTimersToNextTimer();
  expect(vi.getTimerCount()).toBe(0);
  view.hear(news[4]);
  expect(shown()).toBe(5);
});

it('does not keep a caller waiting for the next batch', async () => {
  const { view, news, shown } = await viewBeforeBurst();
  vi.useFakeTimers();
  for (const step of news) view.hear(step);
  await view.sync(news[4].row.revision);
  expect(shown()).toBe(5);
});
