import type { Page } from 'puppeteer-core';

export type ToolResult = Record<string, unknown>;

/** The names on a page's native `modelContext`. */
export const toolsOn = (page: Page): Promise<string[]> =>
  page.evaluate(async () => (await document.modelContext!.getTools()).map(({ name }) => name));

/** Calls a Sideboard tool through native WebMCP, as a page's agent does. */
export function callOn<Result = ToolResult>(page: Page, name: string, input: object = {}): Promise<Result> {
  return page.evaluate(
    async (wanted, values) => {
      const tool = (await document.modelContext!.getTools()).find((each) => each.name === wanted);
      if (!tool) throw new Error(`${wanted} is not on offer.`);
      // Chromium 150 takes the input as JSON text, and 156 as an object.
      Object.defineProperty(values, 'toString', { value: JSON.stringify.bind(JSON, values) });
      return JSON.parse((await document.modelContext!.executeTool(tool, values))!);
    },
    `sideboard_${name}`,
    input,
  );
}

/** Shares the board on screen as the person does, and waits for the tools. */
export async function shareWith(panel: Page, page: Page): Promise<void> {
  await panel.locator('::-p-aria([name="Share with this site"][role="button"])').click();
  await panel.locator('::-p-aria([name="Share"][role="button"])').click();
  await panel.waitForSelector('dialog', { hidden: true });
  await page.waitForFunction(
    async () => (await document.modelContext!.getTools()).some(({ name }) => name === 'sideboard_read_me'),
    { polling: 20 },
  );
}
