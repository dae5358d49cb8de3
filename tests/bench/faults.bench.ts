/** The long fault run: `npm run bench -- faults`, or this file with the seeds to run. Each seed has a fresh profile. */
import { faultRun } from '../support/fault-run';

const ROUNDS = 4;
const given = process.argv.slice(2).map(Number).filter(Number.isInteger);

for (const seed of given.length ? given : [1, 2, 3, 4, 5, 6, 7]) {
  const outcome = await faultRun({ seed, rounds: ROUNDS });
  console.log(`seed ${seed}: ${JSON.stringify(outcome)}`);
  const { lost, doubled, torn, historyAgrees } = outcome;
  if (lost.length || doubled.length || torn.length || !historyAgrees) process.exitCode = 1;
}
