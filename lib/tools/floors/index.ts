import type { Tool } from '../tool';
import { createFloor } from './create-floor';
import { explainPlacement } from './explain-placement';
import { getFloorPlan } from './get-floor-plan';
import { getMetrics } from './get-metrics';
import { optimiseLayout } from './optimise-layout';

export const floorTools: Tool[] = [createFloor, getFloorPlan, getMetrics, optimiseLayout, explainPlacement];
