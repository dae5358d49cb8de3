import { expect, it } from 'vitest';
import { intersects } from '@/lib/geometry/box';
import { LIMITS } from '@/lib/limits';
import { addClip, addStep } from '@/lib/notes/clips';
import { blankDraft } from '../../support/test-board';

const clipping = (fields = {}) => ({
  page: { url: 'https://a.test/', title: 'A' },
  spot: null,
  text: 'Words',
  ...fields,
});

it.each(['javascript:void 0', 'file:///a.pdf', 'chrome://version/'])('keeps no way to open %s', async (url) => {
  expect(addClip(await blankDraft(), clipping({ page: { url, title: '' }, link: url }))).toMatchObject({
    source: null,
    link: null,
  });
});

it('grows to its text, and refuses text past the limit', async () => {
  const draft = await blankDraft();
  const [short, long] = ['Words', 'Words '.repeat(50)].map((text) => addClip(draft, clipping({ text })).geometry);
  expect(long.height).toBeGreaterThan(3 * short.height);
  expect(() => addClip(draft, clipping({ text: 'a'.repeat(LIMITS.textLength + 1) }))).toThrow(
    `at most ${LIMITS.textLength}`,
  );
});

it('lays the steps of a journey from left to right, clear of each other', async () => {
  const [draft, steps] = [await blankDraft(), []];
  for (let i = 0; i < 5; i++)
    steps.push(addStep(draft, clipping({ file: { id: 'f', width: 900, height: 700 } }), steps));
  expect(steps.map(({ text }) => text[0]).join('')).toBe('12345');
  expect(
    steps.filter(
      (step, i) => i && (intersects(step.geometry, steps[i - 1].geometry) || step.geometry.x < steps[i - 1].geometry.x),
    ),
  ).toEqual([]);
  expect(draft.all('arrow').map(({ from, to }) => [from.id, to.id])).toEqual(
    steps.slice(1).map(({ id }, i) => [steps[i].id, id]),
  );
});

it('numbers a step after the last one that is left', async () => {
  const [draft, steps] = [await blankDraft(), []];
  for (let i = 0; i < 3; i++) steps.push(addStep(draft, clipping(), steps));
  const next = (...left) => addStep(draft, clipping(), left).text;
  expect(next(steps[0], steps[2])).toBe('4. Words');
  expect(next(steps[0], steps[1])).toBe('3. Words');
  expect(next(steps[0], { ...steps[1], text: '2027 plan' })).toBe('3. Words');
});

it.each([
  [{ width: 200, height: 50 }, 4],
  [{ width: 0, height: 0 }, undefined],
  [undefined, undefined],
])('gives an unmeasured picture that shows at %j a real size', async (size, aspect) => {
  const clip = addClip(await blankDraft(), clipping({ file: { id: 'f', width: 0, height: 0 }, size }));
  expect([clip.aspect, clip.geometry.height > 50, Number.isFinite(clip.geometry.y)]).toEqual([aspect, true, true]);
});
