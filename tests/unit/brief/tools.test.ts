import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DEMO_SCRIPTS, pinGaps } from '@/lib/brief/demos';
import { EXAMPLE_BRIEF } from '@/lib/brief/flow';
import { parseBrief } from '@/lib/brief/parse';
import { PROMPTS } from '@/lib/brief/prompts';
import { drawDiagram } from '@/lib/layout/draw-diagram';
import { CORPUS, hasCorpus } from '../../support/corpus';
import { blankDraft, testBoard } from '../../support/test-board';
import { codesOf, faultsOf, sketch } from './sketch';

describe('draft_from_brief', () => {
  it.each([
    EXAMPLE_BRIEF,
    ...PROMPTS.flatMap(({ brief }) => (brief?.includes(':') ? brief : [])),
    'Frankfurt trip: book, sign in, blog index, rank hotels',
    'add to cart, verify the phone number',
    Array.from({ length: 40 }, (_, i) => `task ${i}`).join(', '),
    'Write code. Run tests. If they pass, deploy. Otherwise fix the bugs and go back to run tests. Celebrate.',
    'write, review, if rejected go back to write, otherwise publish',
    'plan, build, test, go back to plan',
    'Phase 1: plan, design\nPhase 2: build, if it works ship it, otherwise go back to design',
    'Weigh. If it is small, use a bag. If it is large, use a box. If it is huge, use a pallet. Ship.',
    '提交申请，审核，如果审核通过则付款，否则通知客户，最后归档',
    `Long: ${'a very long step '.repeat(12)}, if ${'it is long '.repeat(8)}, go on, otherwise halt`,
  ])('draws %j as a flow that passes its own review', async (brief) => {
    const { agent, scene } = await testBoard({ brief });
    const { ids } = await agent.must('draft_from_brief');
    const { steps, links } = parseBrief(brief);
    expect((await scene()).elementsOf(ids).map(({ text }) => text)).toEqual(steps.map(({ label }) => label));
    expect((await scene()).count('arrow')).toBe(links.length);
    expect(await agent.must('review_canvas')).toMatchObject({
      findings: [],
      summary: expect.stringContaining('Nothing to fix'),
    });
  });

  it('draws beside the person’s work, as one step, as often as asked', async () => {
    const board = await testBoard({ brief: 'cart, address, payment' });
    const mine = await board.edit((draft) => sketch(draft, ['Mine', 'Cart'], '0>1'));
    await board.agent.must('draft_from_brief');
    await board.agent.must('draft_from_brief');
    expect(codesOf(await board.scene())).toEqual([]);
    await board.agent.must('undo_last');
    await board.agent.must('undo_last');
    expect((await board.scene()).all('rectangle')).toEqual(mine);
  });

  it('is offered once there is a brief, and refuses one with no steps or too many', async () => {
    const { agent, scene } = await testBoard();
    const offered = async () => (await agent.tools()).filter(({ name }) => /draft_from|review_/.test(name)).length;
    expect(await offered()).toBe(0);
    await agent.must('set_brief', { brief: 'Something nice' });
    expect(await offered()).toBe(2);
    expect(await agent.call('draft_from_brief')).toMatchObject({
      reason: 'BAD_INPUT',
      message: expect.stringContaining(EXAMPLE_BRIEF),
    });
    await agent.must('set_brief', { brief: 'go, '.repeat(1001) });
    expect(await agent.call('draft_from_brief')).toMatchObject({ reason: 'TOO_LARGE', limit: 1000 });
    expect((await scene()).count('element')).toBe(0);
  });
});

describe('what the layout draws passes review', () => {
  const LAYOUT_FAULTS = [
    'overlap',
    'text_overflow',
    'arrow_through_box',
    'wide_hub',
    'side_link',
    'score_link',
    'unlabeled',
  ];

  it('a story, alone and beside a flow', async () => {
    const { agent, scene } = await testBoard({ brief: 'plan, build' });
    await agent.must('create_story', {
      title: 'Story',
      steps: ['Plan', 'Build', 'Ship'].map((title) => ({ title, body: 'Why and how' })),
    });
    expect(codesOf(await scene())).toEqual([]);
    await agent.must('draft_from_brief');
    expect(codesOf(await scene())).toEqual([]);
  });

  it('any graph, in any direction', async () => {
    const pick = fc.nat(11).map((i) => `n${i}`);
    const label = fc.constantFrom('Go', '42', 'Verify the phone number', 'word '.repeat(25), '确认订单并发送通知邮件');
    const node = fc.record({
      label,
      shape: fc.constantFrom('rectangle', 'ellipse', 'diamond'),
      group: fc.constantFrom('g', 'h', undefined, undefined),
    });
    const graphs = fc.record({
      direction: fc.constantFrom('TB', 'LR', 'BT', 'RL'),
      nodes: fc
        .array(node, { minLength: 12, maxLength: 12 })
        .map((nodes) => nodes.map((each, i) => ({ ...each, id: `n${i}` }))),
      edges: fc.array(fc.record({ from: pick, to: pick, label: fc.constantFrom('', 'yes', 'after a long wait') }), {
        minLength: 6,
        maxLength: 20,
      }),
    });
    await fc.assert(
      fc.asyncProperty(graphs, async (graph) => {
        const draft = await blankDraft({ brief: 'Topic' });
        drawDiagram(draft, {
          ...graph,
          title: 'Graph',
          groups: [
            { id: 'g', label: 'Outer' },
            { id: 'h', label: 'Inner', parent: 'g' },
          ],
        });
        expect(
          faultsOf(draft)
            .filter(({ code }) => LAYOUT_FAULTS.includes(code))
            .map(({ message }) => message),
        ).toEqual([]);
      }),
      { numRuns: 30, seed: 3 },
    );
  });

  it.skipIf(!hasCorpus)('the Mermaid corpus', async () => {
    const folder = join(CORPUS, 'mermaid');
    const faults = [];
    let drawn = 0;
    for (const name of readdirSync(folder).filter((file) => file.endsWith('.mmd'))) {
      const { agent, scene } = await testBoard({ brief: 'Topic' });
      const text = readFileSync(join(folder, name), 'utf8');
      if (!/^\s*(?:flowchart|graph)\b/m.test(text)) continue;
      // Some of these files are not valid Mermaid.
      if ((await agent.call('import_diagram', { text })).ok) drawn++;
      for (const { code, message } of faultsOf(await scene()))
        if (LAYOUT_FAULTS.includes(code)) faults.push(`${name}: ${message}`);
    }
    expect(drawn).toBeGreaterThan(40);
    expect(faults).toEqual([]);
  });
});

it('pages findings within 1,500 characters', async () => {
  const terms = Array.from({ length: 60 }, (_, i) => `task ${i}`);
  const { agent } = await testBoard({ brief: terms.join(', ') });
  const findings = [];
  let cursor;
  do {
    const page = await agent.must('review_canvas', { cursor });
    expect(JSON.stringify(page).length).toBeLessThanOrEqual(1500);
    findings.push(...page.findings);
    cursor = page.next_cursor;
  } while (cursor);
  expect(findings.map(({ term, code }) => term ?? code)).toEqual([...terms, 'empty']);
});

describe('demos', () => {
  const pinsOn = (scene) => scene.all('pin').map(({ element, note }) => [scene.element(element).text, note]);

  async function play(id) {
    const board = await testBoard({ brief: 'Mine' });
    await DEMO_SCRIPTS[id](board.agent.must);
    expect((await board.scene()).revision).toBe(1);
    return board.agent.scene();
  }

  it('Find the gap pins the missing payment on Success', async () => {
    const scene = await play('find-the-gap');
    expect(pinsOn(scene)).toEqual([['Success', '“Payment” is missing between “Address” and “Success”.']]);
    expect(codesOf(scene)).toEqual(['brief_gap']);
  });

  it('the pin follows the review, on any brief', async () => {
    const board = await testBoard({ brief: 'boil, steep, pour, drink' });
    await board.edit((draft) => sketch(draft, ['Boil', 'Pour', 'Drink'], '0>1 1>2'));
    await pinGaps(board.agent.must);
    expect(pinsOn(await board.scene())).toEqual([['Pour', '“Steep” is missing between “Boil” and “Pour”.']]);
  });

  it('Tighten this board mends what is mechanical and pins the rest', async () => {
    const scene = await play('tighten-this-board');
    expect(codesOf(scene)).toEqual(['orphan']);
    expect(pinsOn(scene)).toEqual([['Send survey', '“Send survey” is not connected to anything.']]);
  });

  it('How Sideboard works draws a clean diagram', async () => {
    const scene = await play('how-sideboard-works');
    expect([scene.count('arrow'), codesOf(scene)]).toEqual([4, []]);
  });
});
