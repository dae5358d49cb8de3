import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { browser } from 'wxt/browser';
import { newId } from '@/lib/board/ids';
import { LIMITS } from '@/lib/limits';
import { spendCall } from '@/lib/mediator/allowance';
import { testBoard } from '../../support/test-board';

const { calls, confirms, downloads, boards } = LIMITS.siteRates;
const wait = (ms) => vi.setSystemTime(Date.now() + ms);
let board, site, origin, id;

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  browser.downloads.download = vi.fn();
  origin = `https://${newId().toLowerCase()}.test`;
  board = await testBoard();
  site = await board.newAgent({ origin });
  id = (await site.must('add_element', { kind: 'sticky' })).element.id;
});
afterEach(() => vi.useRealTimers());

async function succeeding(agent, times, name, input = {}) {
  let count = 0;
  for (let i = 0; i < times; i++) if ((await agent.call(name, input, { noWait: true })).ok) count++;
  return count;
}

it.each([
  ['new boards', boards, 'open_board', () => ({})],
  ['new floors', boards, 'create_floor', () => ({ name: 'Hall', width_m: 5, height_m: 5, capacity: 9 })],
  ['downloads', downloads, 'export_png', () => ({ scale: 0.1 })],
  ['confirms', confirms, 'delete_element', () => ({ id })],
])('slows %s, for all tabs of the origin and no one else', async (_what, { burst }, name, input) => {
  expect(await succeeding(site, burst + 3, name, input())).toBe(burst);
  const refusal = await (await board.newAgent({ origin, tabId: 7 })).call(name, input());
  expect(refusal).toMatchObject({ reason: 'RATE_LIMITED', limit: burst });
  expect(await succeeding(await board.newAgent({ origin: `${origin}:8443` }), 1, name, input())).toBe(1);
  expect(await succeeding(board.agent, burst + 1, name, input())).toBe(burst + 1);
  await site.must('get_canvas_summary');
  wait(refusal.retry_after_s * 1_000);
  expect(await succeeding(site, 3, name, input())).toBe(1);
});

it('does not count a picture handed over as data, or a confirm that the person approves', async () => {
  expect(await succeeding(site, downloads.burst + 1, 'export_png', { deliver: 'data', scale: 0.1 })).toBe(
    downloads.burst + 1,
  );
  for (let i = 0; i <= confirms.burst; i++) {
    const { element } = await site.must('add_element', { kind: 'sticky' });
    await Promise.all([site.must('delete_element', { id: element.id }), board.answer(true)]);
  }
});

it('lets 10,000 calls through with no pause at all, and slows a flood that goes on', async () => {
  expect(calls.burst).toBeGreaterThan(10_000);
  for (let i = 1; i < calls.burst; i++) spendCall(site.caller);
  expect(await site.call('get_brief')).toMatchObject({ reason: 'RATE_LIMITED', retry_after_s: 1 });
  wait(1_000);
  await site.must('get_brief');
});

it('refuses input past the nesting limit by name, however deep', async () => {
  const text = `{"elements":${'['.repeat(200_000)}${']'.repeat(200_000)}}`;
  for (const input of [text, JSON.parse(text)]) {
    expect(await site.call('create_view', input)).toMatchObject({
      reason: 'TOO_LARGE',
      message: expect.stringContaining(`nesting limit of ${LIMITS.nesting}`),
    });
  }
});
