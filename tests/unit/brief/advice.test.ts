/** An agent that knows only what review tells it mends the findings that come with advice and no ready calls. */
import { describe, expect, it } from 'vitest';
import { roomOf } from '@/lib/floor/room';
import { contains } from '@/lib/geometry/box';
import { testBoard } from '../../support/test-board';
import { testFloor } from '../../support/test-floor';
import { codesOf, sketch } from './sketch';

async function boardWith(brief, shapes, arrows) {
  const board = await testBoard({ brief });
  await board.edit((draft) => sketch(draft, shapes, arrows));
  const { must } = board.agent;
  return {
    must,
    finding: async (wanted) =>
      (await must('review_canvas', { limit: 50 })).findings.find(({ code }) => code === wanted),
    add: async (text, kind = 'ellipse') => (await must('add_element', { kind, text })).element.id,
    async remove(ids = '') {
      for (const id of ids.match(/[^, ]+/g) ?? [])
        await Promise.all([must('delete_element', { id }), board.answer(true)]);
    },
    codes: async () => codesOf(await board.scene()),
  };
}

const ring = ['a1', ['b1', 300, 100], ['c1', 0, 200]];
// The first shape lies past the loop and the last before it, so advice that named either would mend nothing.
const loopAmong = ['a1', 'b1', ['x1', 300, 200], ['y1', 300, 0], ['z1', 600, 0]];

describe.each([
  ['no_start', ring, '0>1 1>2 2>0'],
  ['no_end', ring, '0>1 1>2 2>0'],
  ['unreachable', loopAmong, '2>3 3>2 2>0 0>1 4>1'],
  ['no_end', loopAmong, '0>1 0>4 4>3 3>2 2>3'],
])('%s', (code, shapes, arrows) => {
  it('is mended by the arrow that review asks for', async () => {
    const board = await boardWith('Topic', shapes, arrows);
    const { from, to } = /from (?:a start \(.*\) to (?<to>\S+),|(?<from>\S+) to an end)/.exec(
      (await board.finding(code)).fix,
    ).groups;
    const added = await board.add(to ? 'Start' : 'End');
    await board.must('connect_elements', { from: from ?? added, to: to ?? added });
    expect(await board.codes()).not.toContain(code);
  });

  it('is mended by deleting the arrows that review names', async () => {
    const board = await boardWith('Topic', shapes, arrows);
    await board.remove(/delete_element (.+)$/.exec((await board.finding(code)).fix)[1]);
    expect(await board.codes()).toEqual([]);
  });
});

it('unlabeled is mended by giving each shape a text', async () => {
  const board = await boardWith('Topic', ['a1', '', ''], '0>1 1>2');
  for (const id of (await board.finding('unlabeled')).element_ids)
    await board.must('update_element', { id, text: 'Named' });
  expect(await board.codes()).toEqual([]);
});

it.each([
  ['cart, payment, done', ['Cart', 'Done'], '0>1'],
  ['cart, payment, done', ['Payment', 'Done'], '0>1'],
  ['cart, payment, done', ['Cart', 'Payment'], '0>1'],
  ['order, if paid ship, otherwise wait', ['Order', 'Ship', ['Wait', 300, 200]], '0>1 0>2'],
])('brief_gap in %j, drawn as %j, is mended as review says', async (brief, shapes, arrows) => {
  const board = await boardWith(brief, shapes, arrows);
  const { term, fix } = await board.finding('brief_gap');
  const added = await board.add(term, /add_element an? (\w+)/.exec(fix)[1]);
  const endsIn = (pattern) => [...(pattern.exec(fix)?.[1] ?? '').matchAll(/([^, ]+)(?: \(label "(.*?)"\))?/g)];
  for (const [, from, label] of endsIn(/from (?!it )(.+?) to it/))
    await board.must('connect_elements', { from, to: added, label });
  for (const [, to, label] of endsIn(/from it to (.+?), then/))
    await board.must('connect_elements', { from: added, to, label });
  await board.remove(/delete_element (.+?), then/.exec(fix)?.[1]);
  expect(fix).toMatch(/tidy_layout$/);
  await board.must('tidy_layout');
  expect(await board.codes()).toEqual([]);
});

it.each([
  ['text_overflow', [['Far more words than such a small box can hold', 200, 200, { width: 60, height: 30 }]], ''],
  [
    'wide_hub',
    [
      ['Hub', 50, 50, { width: 700 }],
      ['a1', 50, 300],
      ['b1', 300, 300],
      ['c1', 550, 300],
    ],
    '0>1 0>2 0>3',
  ],
])('on a floor, the calls that mend %s are in metres', async (wanted, shapes, arrows) => {
  const floor = await testFloor({});
  await floor.must('set_brief', { brief: 'Topic' });
  await floor.edit((draft) => sketch(draft, shapes, arrows));
  const { findings } = await floor.must('review_canvas', { limit: 50 });
  for (const { tool, input } of findings.find(({ code }) => code === wanted).calls) await floor.apply(tool, input);
  const scene = await floor.scene();
  expect(codesOf(scene)).not.toContain(wanted);
  const room = roomOf(scene);
  expect(scene.all('rectangle').filter(({ geometry }) => !contains(room, geometry))).toEqual([]);
});

it('on a floor, finds the things that the brief names among the objects', async () => {
  const floor = await testFloor('willowmere');
  await floor.must('set_brief', { brief: 'Wedding: stage, champagne bar, dance floor, 12 round tables' });
  expect(await floor.must('review_canvas')).toMatchObject({
    steps: { total: 4, drawn: 3 },
    findings: [{ term: 'dance floor', fix: expect.stringContaining('propose_changes') }],
  });
});
