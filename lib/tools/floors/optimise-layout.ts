import * as z from 'zod';
import { TABLE_KINDS } from '../../floor/catalogue';
import { metricsOf } from '../../floor/metrics';
import { describeBinding, noValidPlan } from '../../floor/no-valid-plan';
import { OBJECTIVES, type Objective } from '../../floor/optimiser/objectives';
import { seatsSchema } from '../../floor/spec-schema';
import { runInSlices } from '../../floor/task';
import { badInput } from '../arguments';
import { isFloor } from '../gates';
import { standingRules } from '../rules/standing-rules';
import { defineTool, Write } from '../tool';

export const optimiseLayout = defineTool({
  name: 'optimise_layout',
  description:
    'Propose a better layout that keeps every rule and lock. maximise_seating adds tables, in rows before the stage where they fit, and moves nothing. widen_circulation moves tables apart. improve_sightlines moves tables to nearer, clearer views of the stage. Gives metrics before and after; nothing changes until the person accepts.',
  addendum: standingRules,
  input: {
    objective: z.enum(Object.keys(OBJECTIVES) as Objective[]),
    target_seats: seatsSchema.min(1).optional().describe('Extra seats to add. Without it, as many as fit.'),
    object_kind: z.enum(TABLE_KINDS).optional().describe('The one kind of table to add. Without it, both may be used.'),
  },
  effect: 'write',
  quotesContent: true,
  gate: isFloor,
  async run({ objective, target_seats, object_kind }, { scene, signal }) {
    if (objective !== 'maximise_seating' && (target_seats || object_kind))
      throw badInput(target_seats ? 'target_seats' : 'object_kind', 'only for maximise_seating.');
    const before = metricsOf(scene);
    const task = OBJECTIVES[objective](scene, { extraSeats: target_seats, kind: object_kind });
    const { draft, summary, binding, notes = [], figures } = await runInSlices(task, signal);
    if (!draft) {
      const refusal = noValidPlan(scene, summary, binding, { objective });
      const needsExit = objective === 'maximise_seating' && scene.count('exit') === 0;
      return needsExit ? { ...refusal, next_step: 'This floor has no exit. Add one with add_element first.' } : refusal;
    }
    const result = {
      objective,
      summary,
      ...figures,
      ...describeBinding(scene, binding),
      notes,
      metrics: { before, after: metricsOf(draft) },
    };
    return new Write(summary, draft, result, { propose: true, preview: result });
  },
});
