import { expect, onTestFinished, test, vi } from 'vitest';
import { newSecret, proveToHub } from '@/lib/bridge/pairing';

test('a hub that goes away in the middle of the handshake is given up without waiting for a timer', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const socket = Object.assign(new EventTarget(), { CLOSED: 3, readyState: 1, send() {}, close() {} });
  const proving = proveToHub(socket, { port: 4000, secret: newSecret() }, { role: 'process' }, () => {});
  socket.dispatchEvent(new MessageEvent('message', { data: JSON.stringify({ nonce: newSecret() }) }));
  socket.readyState = socket.CLOSED;
  socket.dispatchEvent(new Event('close'));
  expect(await proving).toBe(false);
});
