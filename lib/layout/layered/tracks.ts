/** Between two layers a link runs down, across on a track, and down again. Tracks are dealt so that they add no crossing. */
import type { Block, Link } from './blocks';
import { lowerX, upperX } from './columns';
import { portReach } from './ports';

/** Lines closer than this read as one. */
const APART = 7;
export const SIDESTEP = APART - 1;
/** How far a port moves to save a bend, by the outline of its node. */
const MOST_SLIDE = { box: 40, round: 16, pointed: 6 };

export interface Tracks {
  count: number;
  /** Counted from the top. A straight link has none. */
  of: Map<Link, number>;
  /** Links that come down beside their end and step over last, because another link starts right above that end. */
  sidestepping: Set<Link>;
}

function slide(block: Block, links: readonly Link[], link: Link, port: 'upperPort' | 'lowerPort', by: number): boolean {
  if (block.kind !== 'node' || Math.abs(by) > MOST_SLIDE[block.node!.outline]) return false;
  const wanted = link[port] + by;
  const neighbour = links[links.indexOf(link) + Math.sign(by)];
  if (Math.abs(wanted) > portReach(block) || (neighbour && (neighbour[port] - wanted) * Math.sign(by) < APART))
    return false;
  link[port] = wanted;
  return true;
}

const slideUpper = (link: Link, by: number): boolean => slide(link.upper, link.upper.downs, link, 'upperPort', by);
const slideLower = (link: Link, by: number): boolean => slide(link.lower, link.lower.ups, link, 'lowerPort', by);

const runOf = (link: Link): number => lowerX(link) - upperX(link);

function straighten(link: Link): void {
  const run = runOf(link);
  if (run === 0) return;
  // A fan keeps its symmetry, unless the bend would be a mere kink.
  const isKink = Math.abs(run) < 2 * APART;
  if (!isKink && link.upper.downs.length > 1 !== link.lower.ups.length > 1 && Math.abs(run) > 3 * APART) return;
  const attempts = [() => slideUpper(link, run), () => slideLower(link, -run)];
  if (link.lower.ups.length > link.upper.downs.length) attempts.reverse();
  attempts.some((attempt) => attempt());
}

export function assignTracks(links: readonly Link[]): Tracks {
  links.forEach(straighten);
  // Of two links that head the same way, the one that starts further ahead must turn first.
  const rightwards = links.filter((link) => runOf(link) >= 0.5).sort((a, b) => upperX(b) - upperX(a));
  const leftwards = links.filter((link) => runOf(link) <= -0.5).sort((a, b) => upperX(a) - upperX(b));
  const sidestepping = new Set<Link>();
  for (const link of rightwards) {
    const above = leftwards.find((other) => Math.abs(upperX(other) - lowerX(link)) < APART - 2);
    if (!above) continue;
    const offset = upperX(above) - lowerX(link);
    const parted = [APART, -APART].some((by) => slideLower(link, offset + by) || slideUpper(above, by - offset));
    if (!parted) sidestepping.add(link);
  }

  const tracks: Tracks = { count: 0, of: new Map(), sidestepping };
  const dealt: { low: number; high: number; track: number }[] = [];
  for (const link of [...rightwards, ...leftwards]) {
    const [low, high] = [Math.min(upperX(link), lowerX(link)), Math.max(upperX(link), lowerX(link))];
    let track = 0;
    for (const other of dealt)
      if (other.track >= track && other.low < high + APART && low < other.high + APART) track = other.track + 1;
    dealt.push({ low, high, track });
    tracks.of.set(link, track);
    tracks.count = Math.max(tracks.count, track + 1);
  }
  return tracks;
}
