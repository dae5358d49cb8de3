/** The long fault run: `npm run bench -- faults`, or this file with the seeds to run. Each run has a fresh profile. */
import { faultRun } from '../support/fault-run';

const given = process.argv.slice(2).map(Number).filter(Number.isInteger);
const mixed = (given.length ? given : [1, 2, 3, 4, 5, 6, 7]).map((seed) => ({ seed, rounds: 4 }));
/** Kills are the rarest fault of a mixed run, and the one that reaches the browser's own recovery. */
const killsOnly = { seed: 0, rounds: 40, kinds: ['browser'] };

for (const run of given.length ? mixed : [...mixed, killsOnly]) {
  const outcome = await faultRun(run);
  console.log(`seed ${run.seed}: ${JSON.stringify(outcome)}`);
  const { lost, doubled, torn, historyAgrees } = outcome;
  if (lost.length || doubled.length || torn.length || !historyAgrees) process.exitCode = 1;
}
