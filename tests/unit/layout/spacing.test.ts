import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Spacing } from '@/lib/layout/layered/spacing';

const RANGE = 9;
const variable = fc.integer({ min: 1, max: 3 });
const wish = fc.record({
  a: variable,
  b: variable,
  offset: fc.integer({ min: -2, max: 2 }),
  weight: fc.integer({ min: 1, max: 5 }),
});

it('finds what trying every position finds', () => {
  fc.assert(
    fc.property(fc.array(wish, { maxLength: 6 }), fc.tuple(fc.nat(2), fc.nat(2)), (wishes, gaps) => {
      const spacing = new Spacing();
      const [start] = [0, 1, 2, 3].map(() => spacing.variable());
      for (const each of [1, 2, 3]) spacing.keep(start, each, 0);
      gaps.forEach((gap, i) => spacing.keep(1, i + 2, gap));
      for (const { a, b, offset, weight } of wishes.filter((each) => each.a !== each.b))
        spacing.align(a, b, offset, weight);
      const costOf = (at) =>
        gaps.some((gap, i) => at[i + 2] - at[1] < gap)
          ? Infinity
          : wishes.reduce((sum, { a, b, offset, weight }) => sum + weight * Math.abs(at[b] - at[a] - offset), 0);
      const everyCost = Array.from({ length: RANGE ** 3 }, (_, i) =>
        costOf([0, ...[0, 1, 2].map((digit) => Math.floor(i / RANGE ** digit) % RANGE)]),
      );
      expect(costOf(spacing.earliest(start))).toBe(Math.min(...everyCost));
    }),
    { seed: 1, numRuns: 200 },
  );
});
