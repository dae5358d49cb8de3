/** Drags one table across a floor of 1,000 objects in the built extension, with all eight rules and two more live. */
import { execute, onScreen, press, settled, startSession } from '../support/session';

const METRE = 50;
const FRAMES = 240;
const exits = [10, 35, 60, 85, 110].flatMap((x) => [0, 79.6].map((y) => ({ kind: 'exit', x, y })));
const tables = Array.from({ length: 990 }, (_, i) => ({
  kind: 'round_table',
  x: 3 + 3 * (i % 40),
  y: 3 + 3 * Math.floor(i / 40),
}));
const floor = { name: 'Arena', width_m: 126, height_m: 80, capacity: 10_000, objects: [...exits, ...tables] };

async function dragAcross(panel) {
  const start = await onScreen(panel, [63.9 * METRE, 39.9 * METRE]);
  const [right] = await onScreen(panel, [73.9 * METRE, 0]);
  const radius = right - start[0];
  await panel.mouse.move(...start);
  await panel.mouse.down();
  await panel.mouse.move(start[0] + 8, start[1]);
  // One move for each frame, as a real pointer gives. Moves sent through the protocol would set the pace themselves.
  const result = await panel.evaluate(`(async () => {
    const [x, y, radius] = ${JSON.stringify([...start, radius])};
    const [times, captions] = [[], new Set()];
    for (let i = 0; i <= ${FRAMES}; i++) {
      const at = { clientX: x + radius * Math.cos(i / 15), clientY: y + radius * Math.sin(i / 15) };
      const event = new PointerEvent('pointermove', { ...at, pointerId: 1, pointerType: 'mouse', isPrimary: true, buttons: 1, bubbles: true });
      document.querySelector('.surface').dispatchEvent(event);
      times.push(await new Promise(requestAnimationFrame));
      captions.add(document.querySelector('.violation-caption')?.textContent);
    }
    return { times, captions: captions.size };
  })()`);
  await panel.keyboard.press('Escape');
  await panel.mouse.up();
  if (result.captions < 10) throw new Error('The violations did not follow the drag.');
  const gaps = result.times.slice(1).map((time, i) => time - result.times[i]);
  return {
    'frames a second': Number(((1000 * FRAMES) / (result.times.at(-1) - result.times[0])).toFixed(1)),
    'p95 frame, ms': Number(gaps.sort((a, b) => a - b)[Math.floor(0.95 * FRAMES)].toFixed(1)),
    'margins shown': result.captions,
  };
}

const session = await startSession();
try {
  const rows = {};
  for (const [width, height] of [
    [360, 800],
    [1280, 800],
  ]) {
    const panel = await session.openTab({ width, height });
    await execute(panel, 'create_floor', floor);
    for (const instruction of ['Leave 1 m between tables', 'No tables within 2.5 m of an exit']) {
      await execute(panel, 'propose_rule', { instruction });
      await press(panel, 'Approve');
      await panel.waitForSelector('.tray', { hidden: true });
    }
    await settled(panel);
    const { total } = await execute(panel, 'get_violations');
    rows[`${width} x ${height}`] = { 'violations at rest': total, ...(await dragAcross(panel)) };
    await panel.close();
  }
  console.table(rows);
} finally {
  await session.close();
}
