import type { Scene } from '@/lib/board/scene';
import { roomOf } from '@/lib/floor/room';
import { boxAt, centreOf, type Box } from '@/lib/geometry/box';
import { TONES } from '@/lib/render/colours';
import { defaultParams } from '@/lib/rules/params';
import { ninthAt, type Zone } from '@/lib/rules/regions';
import type { RuleKindName, RuleSpec } from '@/lib/rules/rule';

function middleOf(visible: Box): Zone {
  const [width, height] = [2 * Math.ceil(visible.width / 6), 2 * Math.ceil(visible.height / 6)];
  const [x, y] = centreOf(visible);
  return { zone: boxAt([Math.round(x), Math.round(y)], { width, height }), zoneName: '' };
}

/** A rule to start from in the form, about `ids`. Every param has a value that its field can show. */
export function blankRule(kind: RuleKindName, scene: Scene, visible: Box, ids: string[]): RuleSpec {
  const { floor } = scene.header;
  const starts: Record<string, unknown> = {
    ids,
    side: 'left',
    colours: Object.values(TONES.blue),
    limit: kind === 'capacity' ? floor?.capacity : 1,
    ...(floor ? ninthAt(centreOf(roomOf(scene)), floor) : middleOf(visible)),
  };
  const params = Object.entries(defaultParams(kind, scene)).map(([name, value]) => [name, starts[name] ?? value]);
  return { kind, params: Object.fromEntries(params) } as RuleSpec;
}
