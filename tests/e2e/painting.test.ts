import { afterAll, beforeAll, expect, it } from 'vitest';
import { seededScene } from '../bench/scenes';
import { centreOnScreen, chord, drag, elementsOf, execute, pixelsOf, settled, startSession } from '../support/session';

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
