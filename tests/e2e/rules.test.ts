import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import {
  axeViolations,
  callOn,
  drag,
  elementsOf,
  execute,
  named,
  onScreen,
  press,
  serveSite,
  settled,
  shareWith,
  startSession,
  until,
  waitForText,
} from '../support/session';

const METRE = 50;
let session, site, page, panel;

async function openSite(served) {
  page = await session.visit(served.origin);
  panel = await session.openPanel(page);
}

beforeAll(async () => {
  [session, site] = await Promise.all([startSession(), serveSite()]);
  await openSite(site);
});
afterEach(() => expect(session.errors).toEqual([]));
afterAll(async () => {
  site.close();
  await session.close();
});

const descriptionOf = (name) =>
  page.evaluate(
    async (wanted) => (await document.modelContext.getTools()).find((tool) => tool.name === wanted)?.description ?? '',
    `sideboard_${name}`,
  );
const describes = (name, words) =>
  until(async () => (await descriptionOf(name)).includes(words), `${name} to say ${words}`);
const textOf = (selector) => panel.$eval(selector, (element) => element.innerText);
const trayCloses = () => panel.waitForSelector('.tray', { hidden: true });

/** Whether the marks cover a board point. */
async function isMarked(point) {
  const at = await onScreen(panel, point);
  return panel.evaluate(([x, y]) => {
    const canvas = document.querySelector('.rule-marks');
    if (!canvas?.width) return false;
    const box = canvas.getBoundingClientRect();
    const scale = canvas.width / box.width;
    return canvas.getContext('2d').getImageData((x - box.x) * scale, (y - box.y) * scale, 1, 1).data[3] > 0;
  }, at);
}

async function restart() {
  await session.crashAndRestart();
  page = await session.visit(site.origin);
  await describes('propose_changes', 'Standing rules');
}

async function writeRule(sentence) {
  await named(panel, 'A rule in a sentence', 'textbox').fill(sentence);
  await panel.keyboard.press('Enter');
  await press(panel, 'Add rule');
}

test('on a floor, a rejection becomes a rule that outlives the browser', async () => {
  expect(await panel.evaluate(() => innerWidth)).toBe(360);
  await execute(panel, 'create_floor', { template: 'willowmere' });
  await shareWith(panel, page);
  const plan = { summary: 'A second bar', changes: [{ op: 'add', kind: 'bar', label: 'Gin bar', x: 20, y: 15 }] };
  const objects = await elementsOf(panel);

  const { status, proposal_id } = await callOn(page, 'propose_changes', plan);
  expect(status).toBe('pending');
  await until(() => isMarked([22 * METRE, 15.5 * METRE]), 'the ghost');
  expect(await elementsOf(panel)).toEqual(objects);
  expect(await axeViolations(panel)).toEqual([]);

  await press(panel, 'Decline');
  await waitForText(panel, 'Make it a rule?');
  expect(await textOf('.candidates .chosen')).toMatch(
    /Keep bars at least 4.5 m from exits.*3.6 m from “South exit”.*Would flag “Champagne bar”/s,
  );
  expect(await axeViolations(panel)).toEqual([]);
  const chosenZone = () => isMarked([21 * METRE, 14 * METRE]);
  expect(await chosenZone()).toBe(false);
  await panel.keyboard.press('ArrowDown');
  await until(chosenZone, 'the next candidate, a zone, on the canvas');
  await panel.keyboard.press('ArrowUp');
  await press(panel, 'Adjust');
  await named(panel, 'Distance (m)', 'spinbutton').fill('3');
  await waitForText(panel, 'would no longer block');
  await named(panel, 'Distance (m)', 'spinbutton').fill('4');
  await press(panel, 'Add rule');
  await trayCloses();

  const statement = 'Keep bars at least 4 m from exits.';
  for (const name of ['propose_changes', 'optimise_layout']) await describes(name, statement);
  expect(await callOn(page, 'get_pending_proposal', { id: proposal_id })).toMatchObject({
    status: 'rejected',
    rules: [{ statement }],
  });
  const refusal = {
    ok: false,
    reason: 'RULE_VIOLATION',
    violations: [{ rule: statement, actual: 3.6, limit: 4, margin: expect.stringContaining('0.4 m short') }],
  };
  expect(await callOn(page, 'propose_changes', plan)).toMatchObject(refusal);

  await restart();
  expect(await descriptionOf('propose_changes')).toContain(statement);
  expect(await callOn(page, 'propose_changes', plan)).toMatchObject(refusal);
});

test('with no panel open, the confirm window takes items one by one and offers the rule', async () => {
  const changes = [17, 20].map((x) => ({ op: 'add', kind: 'round_table', label: `At ${x}`, x, y: 13 }));
  await callOn(page, 'propose_changes', { summary: 'Two tables', changes });
  const popup = await (
    await session.browser.waitForTarget((target) => target.url().endsWith('/confirm.html'))
  ).asPage();
  await session.stopWorker();
  await waitForText(popup, '2 changes, +16 seats');
  await popup.waitForFunction(
    () => {
      const canvas = document.querySelector('.parked-picture');
      return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    },
    { polling: 20 },
  );
  await press(popup, 'Approve: Add “At 17”');
  await waitForText(popup, 'Approved');
  await press(popup, 'Decline: Add “At 20”');
  await press(popup, 'Just this once');
  await until(() => popup.isClosed(), 'the window to close');
  expect(await callOn(page, 'get_pending_proposal')).toMatchObject({
    status: 'partly_accepted',
    items: [{ status: 'accepted' }, { status: 'rejected' }],
  });
  expect((await callOn(page, 'get_rulebook')).total).toBe(9);
});

test('the person sees a violation while dragging, and waives, edits and revokes rules', async () => {
  panel = await session.openPanel(page);
  // The strip loads after the first frame, and moves the canvas down.
  await panel.waitForSelector('.floor-strip');
  const rules = async () => (await execute(panel, 'get_rulebook', { include_disabled: true, limit: 20 })).rules;
  // The floor's strip loads late, and moves the canvas down.
  await waitForText(panel, 'clear floor');
  await settled(panel);
  const from = await onScreen(panel, [2.9 * METRE, 13.9 * METRE]);
  await panel.mouse.move(...from);
  await panel.mouse.down();
  await panel.mouse.move(...(await onScreen(panel, [2.9 * METRE, 12.9 * METRE])), { steps: 3 });
  await waitForText(panel, '“Table 9” is 0.2 m from “Table 5”');
  await panel.keyboard.press('Escape');
  await panel.mouse.up();
  await panel.waitForSelector('.violation-caption', { hidden: true });

  await press(panel, 'Rules');
  await waitForText(panel, 'not a building code');
  await press(panel, 'Waive…');
  await named(panel, 'Reason', 'textbox').fill('It is plumbed in');
  expect(await axeViolations(panel)).toEqual([]);
  await panel.keyboard.press('Enter');
  await waitForText(panel, 'Waived for “Champagne bar”: It is plumbed in');
  expect((await execute(panel, 'get_violations')).total).toBe(0);

  await panel.locator('.rules-tab li > button ::-p-text(Keep bars)').click();
  await press(panel, 'Edit');
  await named(panel, 'Distance (m)', 'spinbutton').fill('5.5');
  await press(panel, 'Save');
  await describes('propose_changes', 'Keep bars at least 5.5 m from exits. Waived for “Champagne bar”.');
  await press(panel, 'Edit');
  await press(panel, 'Reword');
  await named(panel, 'The rule in words', 'textbox').fill('Keep bars somewhere nice');
  await waitForText(panel, 'could not be read');
  expect(await panel.$eval('.rule-form .primary', (save) => save.disabled)).toBe(true);
  await named(panel, 'The rule in words', 'textbox').fill('No bars or booths within 6 m of a door');
  expect(await axeViolations(panel)).toEqual([]);
  await press(panel, 'Save');
  await describes('propose_changes', 'Keep bars and booths at least 6 m from exits. Waived for “Champagne bar”.');
  await press(panel, 'Revoke');
  await until(async () => !(await descriptionOf('propose_changes')).includes('Standing rules'), 'the rule to go');

  await press(panel, 'New rule');
  await press(panel, 'Draw the area');
  await panel.waitForSelector('.area-picker');
  await drag(panel, await onScreen(panel, [20 * METRE, 8 * METRE]), await onScreen(panel, [24 * METRE, 12 * METRE]));
  await named(panel, 'Name of the area', 'textbox').fill('the dance floor');
  expect(await axeViolations(panel)).toEqual([]);
  await press(panel, 'Add rule');
  await waitForText(panel, 'Written by you');
  expect((await rules())[0]).toMatchObject({
    source: 'human',
    params: { zone: { x: 20, y: 8, width: 4, height: 4 }, zoneName: 'the dance floor' },
  });
  await until(() => isMarked([22 * METRE, 10 * METRE]), 'the zone');
});

test('on a diagram, a rejection becomes a rule that outlives the browser', async () => {
  site.close();
  site = await serveSite();
  await page.goto(site.origin);
  await execute(panel, 'open_board', { title: 'Checkout' });
  await shareWith(panel, page);
  const add = async (text, x) => (await callOn(page, 'add_element', { kind: 'rectangle', text, x, y: 0 })).element;
  const [cart, payment] = [await add('Cart', 0), await add('Payment', 240)];
  await callOn(page, 'connect_elements', { from: cart.id, to: payment.id });
  if (!(await panel.$('.rules-tab'))) await press(panel, 'Rules');
  await press(panel, 'Propose');
  await until(async () => (await callOn(page, 'get_canvas_summary')).board.mode === 'propose', 'Propose mode');

  const move = { id: cart.id, x: 480, y: 0 };
  expect((await callOn(page, 'move_element', move)).status).toBe('pending');
  await until(() => isMarked([500, 20]), 'the ghost');
  expect((await elementsOf(panel)).find(({ id }) => id === cart.id).x).toBe(0);
  await press(panel, 'Decline');
  await press(panel, 'Add rule');
  await trayCloses();

  const statement = 'Keep “Cart” left of “Payment”.';
  for (const name of ['propose_changes', 'move_element']) await describes(name, statement);
  const refusal = {
    reason: 'RULE_VIOLATION',
    violations: [{ rule: statement, actual: -400, limit: 0, margin: expect.stringContaining('400 px short') }],
  };
  expect(await callOn(page, 'move_element', move)).toMatchObject(refusal);

  await callOn(page, 'propose_rule', { instruction: 'Never rename Payment' });
  await waitForText(panel, 'Keep the text of “Payment”.');
  await press(panel, 'Approve');
  await describes('update_element', 'Keep the text of “Payment”.');
  await press(panel, 'Rules');
  await writeRule('Never connect Payment to Cart');
  await describes('connect_elements', 'Never connect “Payment” to “Cart”.');

  await restart();
  expect(await descriptionOf('move_element')).toContain(statement);
  expect(await callOn(page, 'move_element', move)).toMatchObject(refusal);
});
