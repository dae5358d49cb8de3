/** The optimiser in the built extension. A call is timed from the panel to its answer. */
import { execute, settled, startSession } from '../support/session';

const REPEATS = 7;
const NO_CAPACITY = 100_000;
const RUNS = {
  '40 more seats': [{ objective: 'maximise_seating', target_seats: 40 }],
  'as many as fit': [{ objective: 'maximise_seating' }],
  'no capacity': [{ objective: 'maximise_seating' }, NO_CAPACITY],
  widen_circulation: [{ objective: 'widen_circulation' }],
  improve_sightlines: [{ objective: 'improve_sightlines' }],
};
const SHOWN = ['seats', 'smallest_table_gap_m', 'tight_pairs', 'mean_distance_to_stage_m', 'blocked_views'];

const quantile = (values, share) =>
  +values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))].toFixed(1);

const session = await startSession();
const panel = await session.openTab();

const rows = [];
for (const [name, [input, capacity]] of Object.entries(RUNS)) {
  for (const template of ['willowmere', 'kestrel']) {
    await execute(panel, 'create_floor', { template, capacity });
    const times = [];
    let metrics;
    for (let run = 0; run < REPEATS; run++) {
      await settled(panel);
      const { ms, result } = await panel.evaluate(async (args) => {
        const start = performance.now();
        const result = await window.__sideboardTools.execute('optimise_layout', args);
        return { ms: performance.now() - start, result };
      }, input);
      times.push(ms);
      metrics = result.metrics;
      await execute(panel, 'withdraw_proposal');
    }
    const changes = SHOWN.map((key) => [key, `${metrics.before[key]} > ${metrics.after[key]}`]);
    rows.push({
      name,
      template,
      'first ms': Math.round(times[0]),
      'median ms': quantile(times, 0.5),
      ...Object.fromEntries(changes),
    });
  }
}
console.table(rows);

await execute(panel, 'create_floor', { template: 'kestrel', capacity: NO_CAPACITY });
await settled(panel);
const frames = await panel.evaluate(async () => {
  const times = [];
  let done = false;
  void window.__sideboardTools.execute('optimise_layout', { objective: 'maximise_seating' }).then(() => (done = true));
  while (!done) times.push(await new Promise(requestAnimationFrame));
  return times;
});
const gaps = frames.slice(1).map((time, i) => time - frames[i]);
console.log(
  `Between the panel's frames while Kestrel is packed: median ${quantile(gaps, 0.5)} ms, longest ${quantile(gaps, 1)} ms`,
);
await session.close();
