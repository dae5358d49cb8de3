/** Runs every objective on 20 seeded rooms, and has each proposal checked apart from the engine. */
import { Board } from '../../lib/board/board';
import { Draft } from '../../lib/board/draft';
import { buildFloor } from '../../lib/floor/new-floor';
import { OBJECTIVES } from '../../lib/floor/optimiser/objectives';
import { objectsOf, seatCount } from '../../lib/floor/survey';
import { Typesetter } from '../../lib/render/typesetter';
import { guard } from '../../lib/rules/guard';
import { describeElement } from '../../lib/tools/describe';
import { faults } from '../support/floor-checker';
import { randomRoom } from '../support/random-rooms';

const RUNS = {
  '+40 seats': ['maximise_seating', { extraSeats: 40 }],
  fill: ['maximise_seating', {}],
  widen: ['widen_circulation', {}],
  sightlines: ['improve_sightlines', {}],
};
// No rule reads the width of a label.
const typesetter = new Typesetter((text) => 50 * text.length);

/** Also gives the longest stretch without a chance to pause. */
function timed(task) {
  const start = performance.now();
  for (let last = start, longest = 0; ;) {
    const step = task.next();
    const now = performance.now();
    [longest, last] = [Math.max(longest, now - last), now];
    if (step.done) return { plan: step.value, ms: now - start, longest };
  }
}

const totals = { proposals: 0, noPlan: 0, faults: 0, refusedByGuard: 0, slowestMs: 0, longestStretchMs: 0 };
const rows = [];
for (let seed = 1; seed <= 20; seed++) {
  const room = randomRoom(seed);
  const start = new Draft(new Board('room', typesetter));
  buildFloor(start, room);
  const board = new Board('room', typesetter, start.records(), 1);
  const row = { room: `${room.width_m} x ${room.height_m}`, objects: room.objects.length, capacity: room.capacity };
  for (const [name, [objective, wish]] of Object.entries(RUNS)) {
    const { plan, ms, longest } = timed(OBJECTIVES[objective](board, wish));
    totals.slowestMs = Math.max(totals.slowestMs, Math.round(ms));
    totals.longestStretchMs = Math.max(totals.longestStretchMs, Math.round(longest));
    totals[plan.draft ? 'proposals' : 'noPlan']++;
    row[name] =
      `${Math.round(ms)} ms${!plan.draft ? ', no plan' : name === 'fill' ? `, ${seatCount(plan.draft)} seats` : ''}`;
    if (!plan.draft) continue;
    const found = faults(
      room,
      objectsOf(plan.draft).map((object) => describeElement(plan.draft, object)),
    );
    if (found.length) console.log(`room ${seed}, ${name}: ${found.join('; ')}`);
    totals.faults += found.length;
    totals.refusedByGuard += Number(guard(board, plan.draft.edits()) !== null);
  }
  rows.push(row);
}
console.table(rows);
console.log(totals);
process.exitCode = Number(totals.faults + totals.refusedByGuard > 0);
