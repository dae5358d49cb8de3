import { metricsOf } from '../../floor/metrics';
import { isFloor } from '../gates';
import { defineTool } from '../tool';

export const getMetrics = defineTool({
  name: 'get_metrics',
  description:
    'Measure the floor: seats and capacity, clear floor, the longest walk from a seat to an exit, violations, the smallest gap between tables, tight pairs (under 1.6 m), and views of the stage.',
  input: {},
  effect: 'read',
  quotesContent: false,
  gate: isFloor,
  run: (_input, { scene }) => metricsOf(scene),
});
