import { expect, test } from 'vitest';
import { WalkField } from '@/lib/floor/walk-field';
import { boxBody, circleBody } from '@/lib/rules/gap';
import { seeded } from '../../support/random-rooms';

// Large enough that a change of two bodies is repaired and not rebuilt.
const ROOM = { width: 1400, height: 1000 };
const EXIT = { x: 50, y: 0, width: 80, height: 20 };

function fieldWith(solids, exits = [EXIT]) {
  const field = new WalkField(ROOM);
  field.update(solids, exits);
  return field;
}

test('on open floor a walk is never shorter than the straight line, and at most 4% longer', () => {
  const random = seeded(1);
  for (let i = 0; i < 40; i++) {
    const centre = [150 + 800 * random(), 150 + 500 * random()];
    const table = circleBody(centre, 45);
    const ratio = fieldWith([table]).walkFrom(table) / Math.hypot(centre[0] - 90, centre[1] - 10);
    expect(ratio).toBeGreaterThanOrEqual(1);
    expect(ratio).toBeLessThan(1.04);
  }
});

test('nobody squeezes between two round things that are less than half a metre apart, at any angle', () => {
  const random = seeded(2);
  const seat = circleBody([500, 350], 10);
  const ring = (gap, turn) => {
    const [count, reach] = [8, 200];
    const radius = reach * Math.sin(Math.PI / count) - gap / 2;
    return Array.from({ length: count }, (_, i) => turn + (2 * Math.PI * i) / count).map((angle) =>
      circleBody([500 + reach * Math.cos(angle), 350 + reach * Math.sin(angle)], radius),
    );
  };
  for (let i = 0; i < 40; i++) {
    const turn = random();
    expect(fieldWith(ring(24.9, turn)).walkFrom(seat)).toBe(Infinity);
    expect(fieldWith(ring(45, turn)).walkFrom(seat)).toBeLessThan(Infinity);
  }
});

test('a field repaired through any run of changes equals one built afresh', () => {
  const random = seeded(3);
  const anyBody = () => {
    const [x, y] = [ROOM.width * random(), ROOM.height * random()];
    return random() < 0.5
      ? circleBody([x, y], 45)
      : boxBody({ x, y, width: 5 + 400 * random() ** 3, height: 5 + 400 * random() ** 3 });
  };
  const solids = Array.from({ length: 45 }, anyBody);
  const exits = [EXIT, { ...EXIT, y: 980 }];
  const repaired = fieldWith(solids, exits);
  const walksIn = (field) => {
    const walkAt = field.snapshot();
    return Array.from({ length: 112 * 80 }, (_, i) => walkAt(12.5 * (i % 112), 12.5 * Math.floor(i / 112))).join();
  };
  for (let change = 0; change < 80; change++) {
    if (change % 10 === 0) exits[1] = { ...exits[1], x: 900 * random() };
    else solids[Math.floor(random() * solids.length)] = anyBody();
    repaired.update(solids, exits);
    expect(walksIn(repaired) === walksIn(fieldWith(solids, exits)), `change ${change}`).toBe(true);
  }
});
