import type { Scene } from '../../board/scene';
import type { Zone } from '../regions';
import type { RuleSpec } from '../rule';
import { normalised, readRegion } from './nouns';
import { readLength } from './numbers';

const SPAN = String.raw`(-?[\d.]+) to (-?[\d.]+) ?([a-z]+)`;
const AREA = new RegExp(String.raw`^(.+) \(x ${SPAN} , y ${SPAN}\)$`);
/** A sentence gives lengths to two decimals. */
const ROUNDING = 0.5;

/** An area as the rulebook writes it: "the zone (x 10 to 20 m, y 5 to 12 m)". A part of the room must fit its numbers. */
export function readArea(text: string, scene: Scene, reworded?: RuleSpec): Zone | undefined {
  const [, name, left, right, xUnit, top, bottom, yUnit] = AREA.exec(text) ?? [];
  if (!name) return undefined;
  const edge = (amount = '', unit = ''): number =>
    Math.sign(Number(amount)) * (readLength(`${amount.replace('-', '')} ${unit}`, scene) ?? NaN);
  const [x, y] = [edge(left, xUnit), edge(top, yUnit)];
  const zone = { x, y, width: edge(right, xUnit) - x, height: edge(bottom, yUnit) - y };
  if (!(zone.width > 0 && zone.height > 0)) return undefined;
  const region = readRegion(name, scene);
  if (region) {
    const fits = (['x', 'y', 'width', 'height'] as const).every(
      (side) => Math.abs(region.zone[side] - zone[side]) < ROUNDING,
    );
    return fits ? region : undefined;
  }
  const { zoneName = '' } = (reworded?.params ?? {}) as Partial<Zone>;
  if (name === normalised(zoneName)) return { zone, zoneName };
  return name === 'the zone' ? { zone, zoneName: '' } : undefined;
}
