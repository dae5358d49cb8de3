import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { containsPoint } from '@/lib/geometry/box';
import { pointAlong } from '@/lib/geometry/polyline';
import {
  axeViolations,
  centreOnScreen,
  chord,
  drag,
  elementsOf,
  execute,
  named,
  press,
  serveSite,
  settled,
  startSession,
  until,
  waitForText,
} from '../support/session';

let session, site, panel;

beforeAll(async () => {
  [session, site] = await Promise.all([startSession(), serveSite()]);
  panel = await session.openPanel(await session.visit(site.origin));
});
afterAll(async () => {
  site.close();
  await session.close();
});
beforeEach(async () => {
  const title = expect.getState().currentTestName.slice(0, 20);
  await execute(panel, 'open_board', { title });
  await waitForText(panel, 'A board beside any page');
});
afterEach(() => expect(session.errors).toEqual([]));

const fill = (name, text) => named(panel, name, 'textbox').fill(text);
const byText = async () => Object.fromEntries((await elementsOf(panel)).map((element) => [element.text, element]));

async function runFromPalette(label) {
  await chord(panel, 'Control+k');
  await panel.waitForSelector('dialog[open] input');
  await panel.keyboard.type(label);
  await panel.keyboard.press('Enter');
}

it('draws a diagram from typed lines, names a faulty line, and tidies it another way', async () => {
  await runFromPalette('New diagram');
  await fill('What connects to what', 'Order -> Paid?\nPaid? ->');
  await press(panel, 'Draw diagram');
  await waitForText(panel, 'Line 2 lacks a name');
  expect(await axeViolations(panel)).toEqual([]);
  await fill('What connects to what', 'Order -> Paid?\nPaid? -> Ship: yes\nDepot = Ship');
  await press(panel, 'Draw diagram');
  await until(async () => (await byText()).Ship);
  const drawn = await byText();
  expect(drawn).toMatchObject({
    'Paid?': { kind: 'diamond' },
    yes: { to: drawn.Ship.id },
    Ship: { frame: drawn.Depot.id },
  });
  expect(drawn.Ship.y).toBeGreaterThan(drawn.Order.y + 100);

  await runFromPalette('Tidy layout: left');
  await expect.poll(async () => (await byText()).Ship.x).toBeGreaterThan(drawn.Order.x + 200);
  await press(panel, 'Undo');
  await expect.poll(byText).toEqual(drawn);
});

it('turns a diagram each way with the direction buttons of the Style tab', async () => {
  const nodes = ['First', 'Last'].map((id) => ({ id, label: id }));
  const { ids } = await execute(panel, 'create_diagram', {
    title: 'Turn',
    nodes,
    edges: [{ from: 'First', to: 'Last' }],
  });
  await execute(panel, 'select_element', { id: ids.First });
  await press(panel, 'Style');
  const heading = async () => {
    const { First, Last } = await byText();
    return [Math.sign(Last.x - First.x), Math.sign(Last.y - First.y)];
  };
  for (const [name, expected] of [
    ['Left to right', [1, 0]],
    ['Bottom to top', [0, -1]],
    ['Right to left', [-1, 0]],
    ['Top to bottom', [0, 1]],
  ]) {
    await press(panel, name);
    await expect.poll(heading).toEqual(expected);
  }
  await press(panel, 'Style');
});

it('keeps a half-written story when its form is closed, then draws it and steps through it', async () => {
  await runFromPalette('New story');
  await fill('Title', 'Release');
  await press(panel, 'Add a step');
  for (const [i, heading] of ['Plan', 'Build', 'Ship'].entries()) {
    await fill(`Heading of step ${i + 1}`, heading);
    await fill(`Text of step ${i + 1}`, `We ${heading.toLowerCase()} it.`);
  }
  expect(await axeViolations(panel)).toEqual([]);
  await panel.keyboard.press('Escape');
  await panel.waitForSelector('dialog[open]', { hidden: true });
  await runFromPalette('New story');
  await press(panel, 'Draw story');
  await press(panel, 'Step through');
  await waitForText(panel, '1 / 3 · Plan');
  await panel.keyboard.press('ArrowRight');
  await waitForText(panel, '2 / 3 · Build');
});

it('routes an arrow round a box that is dragged onto it, and an update leaves the box there', async () => {
  const spec = {
    title: 'Flow',
    nodes: ['From', 'To', 'Box'].map((id) => ({ id, label: id })),
    edges: [{ from: 'From', to: 'To', label: 'sends' }],
  };
  const { diagram_id, ids } = await execute(panel, 'create_diagram', spec);
  await execute(panel, 'move_element', { id: ids.To, x: 0, y: 360 });
  await until(async () => (await byText()).To.y === 360);
  await runFromPalette('Zoom to fit');
  await settled(panel);
  const before = await byText();
  await drag(panel, await centreOnScreen(panel, before.Box), await centreOnScreen(panel, before.sends));
  await until(async () => (await byText()).sends.points.length > 2);
  const { Box, sends } = await byText();
  expect(
    Array.from({ length: 100 }, (_, i) => pointAlong(sends.points, i / 99)).filter((point) =>
      containsPoint(Box, point),
    ),
  ).toEqual([]);

  await execute(panel, 'create_diagram', { ...spec, diagram_id, nodes: [...spec.nodes, { id: 'New', label: 'New' }] });
  expect(await byText()).toMatchObject({ Box, New: { kind: 'rectangle' } });
});
