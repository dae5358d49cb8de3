import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { faults } from '../support/floor-checker';
import {
  axeViolations,
  chord,
  execute,
  named,
  onScreen,
  press,
  settled,
  startSession,
  useTheme,
  waitForText,
} from '../support/session';

let session, panel;
beforeAll(async () => {
  session = await startSession();
  panel = await session.openTab({ width: 320, height: 720 });
});
afterEach(() => expect(session.errors).toEqual([]));
afterAll(() => session.close());

const plan = () => execute(panel, 'get_floor_plan', { limit: 1000 });
const objects = async () => (await plan()).objects;
const strip = () => panel.$eval('.floor-metrics', ({ innerText }) => innerText.replace(/\s+/g, ' '));
const at = (x, y) => onScreen(panel, [50 * x, 50 * y]);
const choice = (name) => panel.locator(`dialog button strong::-p-text(${name})`);
const fill = (name, value, role = 'spinbutton') => named(panel, name, role).fill(value);

async function openNewFloor() {
  await chord(panel, 'Control+k');
  await panel.waitForSelector('dialog[open] input');
  await panel.keyboard.type('New floor');
  await panel.keyboard.press('Enter');
  await waitForText(panel, 'Or start from a template');
}

async function place(kind, x, y) {
  await press(panel, 'Add object');
  await choice(kind).click();
  await waitForText(panel, 'Click to place');
  await panel.mouse.click(...(await at(x, y)));
}

async function expectAccessible() {
  expect(await axeViolations(panel)).toEqual([]);
  expect(
    await panel.$$eval('dialog[open] .content, .floor-strip', (all) =>
      all.some((each) => each.scrollWidth > each.clientWidth),
    ),
  ).toBe(false);
}

test('a person draws a room, furnishes it and sees its violations, with no agent', async () => {
  await openNewFloor();
  await expectAccessible();
  await fill('Width (m)', '16');
  await fill('Depth (m)', '12');
  await fill('Capacity (seats)', '60');
  await press(panel, 'Create empty room');
  await expect.poll(strip).toBe('0 / 60 seats 100% clear floor – to an exit 0 violations');

  await place('Round table', 8, 6);
  await expect.poll(strip).toContain('2 violations');
  await place('Exit', 15, 6);
  await expect.poll(objects).toMatchObject([
    { text: 'Table 1', x: 7, y: 5 },
    { text: 'Exit 1', x: 15.6, width: 0.4, height: 1.6 },
  ]);
  await expect.poll(strip).toContain('0 violations');

  await panel.keyboard.press('Escape');
  await panel.mouse.move(...(await at(8, 6)));
  await panel.mouse.down();
  await panel.mouse.move(...(await at(14.1, 6)), { steps: 4 });
  await expect.poll(strip).toContain('1 violation');
  await panel.mouse.move(...(await at(5.1, 6)), { steps: 4 });
  await expect.poll(strip).toContain('0 violations');
  await panel.mouse.up();
  await expect.poll(async () => (await objects())[0]).toMatchObject({ x: 4, y: 5 });
});

test('an object is placed, turned and given seats by keyboard and inspector, in feet too', async () => {
  await chord(panel, 'Shift+A');
  await choice('Long table').wait();
  await expectAccessible();
  await choice('Long table').click();
  await waitForText(panel, 'Click to place');
  await panel.keyboard.press('Enter');
  await expect.poll(objects).toHaveLength(3);

  await press(panel, 'Style');
  await press(panel, 'Quarter turn');
  await fill('Seats', '4');
  await panel.keyboard.press('Tab');
  await expect.poll(async () => (await objects())[2]).toMatchObject({ width: 0.8, height: 2.4, seats: 4 });
  const { x, y } = (await objects())[2];
  expect([x % 0.5, y % 0.5]).toEqual([0, 0]);

  await press(panel, 'Style');
  await press(panel, 'Room');
  await fill('Units', 'feet', 'combobox');
  await expectAccessible();
  await press(panel, 'Save');
  await expect.poll(strip).toMatch(/12 \/ 60 seats .* ft to an exit/);
  expect((await plan()).floor).toMatchObject({ width_m: 16, height_m: 12, units: 'feet' });
});

test('Escape drops an object that was being placed', async () => {
  await press(panel, 'Add object');
  await choice('Bar').click();
  await waitForText(panel, 'Click to place');
  await panel.keyboard.press('Escape');
  await named(panel, 'Add object').wait();
  expect(await objects()).toHaveLength(3);
});

test('the optimiser and a suggested spot are proposals that the person approves', async () => {
  await useTheme(panel, 'dark');
  await openNewFloor();
  await choice('Willowmere Hall').click();
  await expect.poll(strip).toBe('96 / 240 seats 87% clear floor 14.7 m to an exit 0 violations');

  await press(panel, 'Optimise');
  await named(panel, 'Add seats').wait();
  await expectAccessible();
  await press(panel, 'Add seats');
  await waitForText(panel, 'Add 40 seats at 5 tables');
  expect(await objects()).toHaveLength(19);
  await press(panel, 'Approve');
  await expect.poll(strip).toContain('136 / 240');

  await press(panel, 'Add object');
  await press(panel, 'Suggest a spot: booth');
  await press(panel, 'Approve');
  await expect.poll(objects).toHaveLength(25);
  expect(faults((await plan()).floor, await objects())).toEqual([]);
});

test('Undo brings an approved proposal back, and a reset brings back the template', async () => {
  await press(panel, 'Undo');
  await named(panel, 'Approve').wait();
  expect(await objects()).toHaveLength(24);
  await press(panel, 'Room');
  await named(panel, 'Reset…').wait();
  await expectAccessible();
  await press(panel, 'Reset…');
  await choice('Willowmere Hall').click();
  await expect.poll(strip).toContain('96 / 240');
  await panel.waitForSelector('.tray', { hidden: true });
  await press(panel, 'Undo');
  await expect.poll(strip).toContain('136 / 240');
});

test('a long search can be cancelled, and a hopeless one names its rule', async () => {
  const exits = Array.from({ length: 20 }, (_, i) => ({ kind: 'exit', x: 20 * (i >> 1) + 5, y: i % 2 ? 59.6 : 0 }));
  await execute(panel, 'create_floor', {
    name: 'Hangar',
    width_m: 200,
    height_m: 60,
    capacity: 50_000,
    objects: exits,
  });
  await press(panel, 'Optimise');
  await press(panel, 'As many as fit');
  await waitForText(panel, 'Looking for a layout');
  await panel.click('.floor-strip .actions button');
  await named(panel, 'Optimise').wait();
  expect(await execute(panel, 'get_pending_proposal')).toMatchObject({ status: 'none' });

  await execute(panel, 'create_floor', { template: 'willowmere', capacity: 100 });
  await expect.poll(strip).toContain('96 / 100');
  await press(panel, 'Optimise');
  await press(panel, 'Add seats');
  await waitForText(panel, 'The rule that binds: No more than 100 seats.');
  await settled(panel);
});
