import { afterAll, beforeAll, expect, it } from 'vitest';
import { seededScene } from '../bench/scenes';
import {
  centreOnScreen,
  chord,
  drag,
  elementsOf,
  execute,
  onScreen,
  pixelsOf,
  settled,
  startSession,
} from '../support/session';

let session;
beforeAll(async () => void (session = await startSession()));
afterAll(() => session.close());

async function picture(view) {
  await view.waitForSelector('.agent-marks', { hidden: true });
  await settled(view);
  // Above the toolbar and below the buttons, so that only the canvas counts.
  return pixelsOf(
    await view.screenshot({ clip: { x: 4, y: 90, width: 592, height: 440 }, captureBeyondViewport: false }),
  );
}

it.each([1, 2])(
  'at pixel ratio %i, the settled picture equals a full repaint, and then the panel is idle',
  async (ratio) => {
    const view = await session.openTab({ width: 600, height: 700, deviceScaleFactor: ratio });
    await execute(view, 'open_board');
    await execute(view, 'import_diagram', { text: JSON.stringify(seededScene(300)) });
    const [box] = await elementsOf(view);
    await execute(view, 'select_element', { id: box.id });
    await view.mouse.move(300, 300);
    await view.keyboard.down('Control');
    for (const deltaY of [12, 12, 12, -7, 12]) await view.mouse.wheel({ deltaY });
    await view.keyboard.up('Control');
    for (const deltaY of [400, 333, -700]) await view.mouse.wheel({ deltaX: deltaY / 9, deltaY });
    await settled(view);
    const [x, y] = await centreOnScreen(view, box);
    await drag(view, [x, y], [x + 120, y - 60], [x - 40, y + 70]);
    expect(
      (await execute(view, 'update_element', { id: box.id, text: 'Moved, then relabelled', fill: '#ff8800' })).element
        .y,
    ).toBeGreaterThan(box.y);
    await view.keyboard.press('Escape');
    const cached = await picture(view);

    // Switching the grid on and off repaints every tile.
    await chord(view, 'Control+Quote');
    await settled(view);
    await chord(view, 'Control+Quote');
    const fresh = await picture(view);
    expect(fresh.count('#ff8800')).toBeGreaterThan(200);
    expect(fresh.data.filter((value, i) => value !== cached.data[i]).length).toBe(0);

    const idleWork = await view.evaluate(async () => {
      const [realFrame, calls] = [window.requestAnimationFrame, []];
      for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
        const real = window[name];
        window[name] = (...rest) => (calls.push(name), real(...rest));
      }
      for (let frame = 0; frame < 30; frame++) await new Promise((resolve) => realFrame(resolve));
      return [...calls, ...document.getAnimations().map(() => 'animation')];
    });
    expect(idleWork).toEqual([]);
    await view.close();
  },
);

it('keeps the selection and pins on their elements at every step of a pan', async () => {
  const view = await session.openTab({ width: 360, height: 700 });
  await execute(view, 'open_board');
  const boxes = [];
  for (const y of [0, 900, 1_800]) {
    const { element } = await execute(view, 'add_element', { kind: 'rectangle', x: 0, y, width: 160, height: 80 });
    await execute(view, 'pin_element', { id: element.id, note: `At ${y}` });
    boxes.push(element);
  }
  await execute(view, 'select_element', { id: boxes[0].id });
  await chord(view, 'Control+0');
  await view.waitForSelector('.agent-marks', { hidden: true });
  await view.waitForSelector('.pin-badge');
  const [, top] = await onScreen(view, [0, 0]);

  // All in one task, so that the pan cannot come to rest between two steps.
  const steps = await view.evaluate(async () => {
    const topsOf = (selector) => [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect().y);
    const seen = [];
    for (let panned = 70; panned < 2_000; panned += 70) {
      document.querySelector('.surface').dispatchEvent(new WheelEvent('wheel', { deltaY: 70, bubbles: true }));
      for (let turn = 0; turn < 5; turn++) await null;
      const layout = document.querySelector('.selection-overlay .grip').getAttribute('d');
      seen.push({ panned, layout, grips: topsOf('.selection-overlay .grip')[0], pins: topsOf('.pin-badge') });
    }
    return seen;
  });
  for (const { panned, grips, pins } of steps) {
    expect(Math.abs(grips - (top - panned - 8))).toBeLessThanOrEqual(1);
    for (const y of boxes.map((box) => top + box.y - panned).filter((each) => each > 44 && each < 656))
      expect(pins.filter((pin) => Math.abs(pin - (y - 16)) <= 1)).toHaveLength(1);
  }
  expect(new Set(steps.map(({ layout }) => layout)).size).toBeLessThan(steps.length / 4);

  await view.mouse.move(180, 300);
  await view.mouse.wheel({ deltaY: -1_060 });
  await settled(view);
  const pin = view.locator('.pin-badge[data-tip="At 900"]');
  await pin.hover();
  await view.mouse.wheel({ deltaY: 40 });
  await expect.poll(async () => (await onScreen(view, [0, 0]))[1]).toBeCloseTo(top - 940);
  await pin.click();
  expect(await (await view.waitForSelector('textarea')).evaluate(({ value }) => value)).toBe('At 900');
  await view.close();
});
