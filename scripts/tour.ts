import { once } from 'node:events';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'puppeteer-core';
import { launch, openSidePanel } from './launch';
import { callOn, shareWith } from './page-agent';

const CHECKOUT = {
  title: 'Checkout',
  direction: 'TB',
  nodes: [
    { id: 'cart', label: 'Cart', shape: 'ellipse', tone: 'neutral' },
    { id: 'address', label: 'Delivery address', tone: 'blue' },
    { id: 'paid', label: 'Paid?', shape: 'diamond', tone: 'amber' },
    { id: 'retry', label: 'Try another card', tone: 'rose' },
    { id: 'done', label: 'Order placed', shape: 'ellipse', tone: 'green' },
  ],
  edges: [
    { from: 'cart', to: 'address' },
    { from: 'address', to: 'paid' },
    { from: 'paid', to: 'done', label: 'yes' },
    { from: 'paid', to: 'retry', label: 'no' },
  ],
};

async function call<Result>(page: Page, name: string, input: object): Promise<Result> {
  const result = await callOn<Result & { ok: boolean; message: string }>(page, name, input);
  if (!result.ok) throw new Error(`${name} was refused: ${result.message}`);
  console.log(`  the page's agent called sideboard_${name}`);
  return result;
}

/** A scripted agent draws through native WebMCP. The picture and a screenshot go to a new folder. */
export async function runTour(extension: string): Promise<void> {
  const server = createServer((_request, response) =>
    response.setHeader('content-type', 'text/html').end('<h1>A shop</h1>'),
  );
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const launched = await launch({ headless: true, extension });
  try {
    await launched.browser.waitForTarget((target) => target.url().endsWith('/welcome.html'));
    const page = await launched.browser.newPage();
    await page.goto(`http://localhost:${(server.address() as AddressInfo).port}/`);
    if (!(await page.evaluate(() => 'modelContext' in document)))
      throw new Error(`The tour needs WebMCP, which ${await launched.browser.version()} lacks. Update the browser.`);
    const panel = await openSidePanel(launched, page);
    await shareWith(panel, page);
    const { ids } = await call<{ ids: Record<string, string> }>(page, 'create_diagram', CHECKOUT);
    await call(page, 'pin_element', { id: ids.retry, note: 'How many tries before we give up?' });
    const { data_url: picture } = await call<{ data_url: string }>(page, 'export_png', { deliver: 'data' });
    await panel.waitForSelector('.pin-badge');
    await panel.waitForSelector('.agent-marks', { hidden: true });

    const folder = await mkdtemp(join(tmpdir(), 'sideboard-tour-'));
    await writeFile(join(folder, 'board.png'), picture.slice(picture.indexOf(',') + 1), 'base64');
    await panel.screenshot({ path: `${join(folder, 'panel')}.png` });
    console.log(`Wrote board.png and panel.png to ${folder}`);
  } finally {
    await launched.browser.close();
    server.close();
  }
}
