import * as z from 'zod';
import { CATALOGUE, FLOOR_KINDS, isFloorObject } from '../../floor/catalogue';
import { describeRoom } from '../../floor/describe-room';
import { describeElement } from '../describe';
import { isFloor } from '../gates';
import { page, pagingInput } from '../paging';
import { defineTool } from '../tool';

const catalog = FLOOR_KINDS.map((kind) => {
  const { width, height, seats, description } = CATALOGUE[kind];
  return { kind, width_m: width, height_m: height, seats, description };
});

export const getFloorPlan = defineTool({
  name: 'get_floor_plan',
  description:
    'Read the room and the objects in it, with their seats and locks. Metres from the north-west corner; x, y is an object’s top-left corner.',
  input: {
    include_catalog: z
      .boolean()
      .optional()
      .describe('Also give the kinds of object, with their usual sizes and seats.'),
    ...pagingInput,
  },
  effect: 'read',
  quotesContent: true,
  gate: isFloor,
  run: ({ include_catalog, ...paging }, { scene }) =>
    page('objects', scene.elements().filter(isFloorObject), paging, (object) => describeElement(scene, object), {
      floor: describeRoom(scene),
      ...(include_catalog && { catalog }),
    }),
});
