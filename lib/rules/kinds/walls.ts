/** Rules about how far things stand from a room's walls. */
import type { Element } from '../../board/records';
import type { Scene } from '../../board/scene';
import { roomOf } from '../../floor/room';
import { insetIn, isCutOut } from '../../floor/walls';
import { bottomOf, rightOf, type Box } from '../../geometry/box';
import { gapBetween } from '../gap';
import { lengthText } from '../quantities';
import { lengthBreach, type Breach, type Marking, type ParamsOf, type RuleKind, type RuleKinds } from '../rule';
import { offenderOf, phraseOf, placedMembersOf, selectsPlaced } from '../selector';

type Params = ParamsOf<'keep_by_wall'>;
export type WallName = Params['wall'];

interface Side {
  gap(box: Box, room: Box): number;
  strip(room: Box, depth: number): Box;
}

const SIDES: Record<Exclude<WallName, 'any'>, Side> = {
  north: { gap: (box) => box.y, strip: (room, height) => ({ ...room, height }) },
  south: {
    gap: (box, room) => room.height - bottomOf(box),
    strip: (room, height) => ({ ...room, y: room.height - height, height }),
  },
  west: { gap: (box) => box.x, strip: (room, width) => ({ ...room, width }) },
  east: {
    gap: (box, room) => room.width - rightOf(box),
    strip: (room, width) => ({ ...room, x: room.width - width, width }),
  },
};

export const WALL_NAMES = ['any', ...Object.keys(SIDES)] as WallName[];

const cutOutsOf = (scene: Scene): Element[] => scene.all('obstacle').filter((each) => isCutOut(scene, each));

/** The inner walls of an L-shaped room count as walls, but have no compass name. */
function gapToWall(element: Element, wall: WallName, scene: Scene): number {
  const [box, room] = [scene.boxOf(element), roomOf(scene)];
  if (wall !== 'any') return SIDES[wall].gap(box, room);
  return cutOutsOf(scene).reduce((gap, each) => Math.min(gap, gapBetween(scene, element, each)), insetIn(room, box));
}

const wallText = (wall: WallName, otherwise: string): string => (wall === 'any' ? otherwise : `the ${wall} wall`);

/** `near` asks for at most the distance, and otherwise it is at least. */
function measuredFromWall(near: boolean): Omit<RuleKind<Params>, 'title' | 'statement'> {
  return {
    only: 'floor',
    margin(breach, { wall }, scene) {
      const [actual, excess, limit] = [breach.actual, breach.excess, breach.limit].map((each) =>
        lengthText(each, scene),
      );
      const verdict = near ? `past the ${limit} allowed` : `short of the ${limit} required`;
      return `${offenderOf(breach, scene)} is ${actual} from ${wallText(wall, 'the nearest wall')}, ${excess} ${verdict}.`;
    },
    breachesOf(element, params, scene): Breach[] {
      if (!selectsPlaced(params, element, scene) || isCutOut(scene, element)) return [];
      const gap = gapToWall(element, params.wall, scene);
      return lengthBreach([element.id], Math.max(0, gap), params.distance, (gap - params.distance) * (near ? 1 : -1));
    },
    affects: (element, params, scene) =>
      params.wall === 'any' && isCutOut(scene, element) ? placedMembersOf(params, scene) : [],
    markings({ wall, distance }, scene): Marking[] {
      const room = roomOf(scene);
      const [sides, inner] = wall === 'any' ? [Object.values(SIDES), cutOutsOf(scene)] : [[SIDES[wall]], []];
      return [
        ...sides.map(({ strip }): Marking => ({ type: 'zone', box: strip(room, distance), name: '', allowed: near })),
        ...inner.map((around): Marking => ({ type: 'halo', around, distance, allowed: near })),
      ];
    },
  };
}

export const wallKinds: Pick<RuleKinds, 'keep_by_wall' | 'keep_off_wall'> = {
  keep_by_wall: {
    title: 'Keep along a wall',
    statement: (params, scene) =>
      `Keep ${phraseOf(params, scene)} within ${lengthText(params.distance, scene)} of ${wallText(params.wall, 'a wall')}.`,
    ...measuredFromWall(true),
  },
  keep_off_wall: {
    title: 'Keep clear of a wall',
    statement: (params, scene) =>
      `Keep ${phraseOf(params, scene)} at least ${lengthText(params.distance, scene)} from ${wallText(params.wall, 'the walls')}.`,
    ...measuredFromWall(false),
  },
};
