/** Seeded rooms, in the form that create_floor takes, which break no rule according to the independent checker. */
import { faults, gap, walks } from './floor-checker';

const KINDS = {
  round_table: { width: 1.8, height: 1.8, seats: 8 },
  rect_table: { width: 2.4, height: 0.8, seats: 6 },
  booth: { width: 3, height: 2 },
  bar: { width: 4, height: 1 },
  walkway: { width: 6, height: 2 },
  obstacle: { width: 0.7, height: 0.7 },
};

export function seeded(seed) {
  let state = seed * 7919 + 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  random();
  return random;
}

/** Seeds 1 to 20 give rooms from 15 x 12 m up to 100 x 60 m, most of them modest. */
export function randomRoom(seed) {
  const random = seeded(seed);
  const upTo = (most) => Math.floor(random() * most * 2) / 2;
  const share = (seed / 20) ** 3;
  const [width_m, height_m] = [
    Math.min(100, Math.round(15 + 85 * share + upTo(8))),
    Math.min(60, Math.round(12 + 48 * share + upTo(6))),
  ];
  const floor = {
    name: `Room ${seed}`,
    width_m,
    height_m,
    capacity: Math.round(width_m * height_m * (0.3 + random())),
  };
  const objects = [];
  const offer = (object) => {
    const candidate = { seats: 0, text: `${object.kind} ${objects.length}`, ...object };
    const isInside =
      candidate.x + candidate.width <= width_m + 1e-9 && candidate.y + candidate.height <= height_m + 1e-9;
    const needed = (other) => ([other.kind, candidate.kind].includes('exit') ? 2 : 0.9);
    if (isInside && objects.every((other) => gap(candidate, other) >= needed(other))) objects.push(candidate);
  };

  offer(
    seed % 3
      ? {
          kind: 'stage',
          x: Math.floor(width_m / 2) - 4,
          y: seed % 3 === 1 ? 1 : height_m - 5,
          width: 8,
          height: 4,
          locked: true,
        }
      : { kind: 'stage', x: 1, y: Math.floor(height_m / 2) - 4, width: 4, height: 8, locked: true },
  );
  if (seed % 4 === 0) {
    const [width, height] = [Math.floor(width_m / 4), Math.floor(height_m / 3)];
    offer({ kind: 'obstacle', x: width_m - width, y: height_m - height, width, height, locked: true });
  }
  const exits = 2 + Math.floor((width_m + height_m) / 30);
  while (objects.filter(({ kind }) => kind === 'exit').length < exits) {
    const far = random() < 0.5;
    offer(
      random() < 0.5
        ? { kind: 'exit', x: upTo(width_m), y: far ? height_m - 0.4 : 0, width: 1.6, height: 0.4 }
        : { kind: 'exit', x: far ? width_m - 0.4 : 0, y: upTo(height_m), width: 0.4, height: 1.6 },
    );
  }
  for (let tries = 0; tries < (width_m * height_m) / 25; tries++) {
    const kind = random() < 0.5 ? 'round_table' : Object.keys(KINDS)[Math.floor(random() * 6)];
    const { width, height, seats = 0 } = KINDS[kind];
    const size = random() < 0.3 ? { width: height, height: width } : { width, height };
    offer({ kind, x: upTo(width_m), y: upTo(height_m), ...size, seats, locked: random() < 0.1 });
  }

  const tooFar = walks(floor, objects, 26).flatMap(({ object, length }) => (length > 23 ? object : []));
  const kept = objects.filter((object) => !tooFar.includes(object));
  while (faults(floor, kept).length) kept.pop();
  return { ...floor, objects: kept.map(({ text, ...object }) => ({ ...object, label: text })) };
}
