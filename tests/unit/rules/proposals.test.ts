import { describe, expect, test } from 'vitest';
import { newElement } from '@/lib/board/operations/create';
import { connect, moveElements } from '@/lib/board/operations/edit';
import { newPin, PERSON } from '@/lib/board/records';
import { db } from '@/lib/db/database';
import { awaitingPerson, openRejection } from '@/lib/db/parked';
import { LIMITS } from '@/lib/limits';
import { settle } from '@/lib/mediator/settling';
import { newRule } from '@/lib/rules/rule';
import { diagramBoard, floorBoard } from '../../support/ruled-board';

const add = (kind, x, y, more = {}) => ({ op: 'add', kind, x, y, ...more });
const statuses = async (agent) =>
  (await agent.must('get_pending_proposal', { limit: 50 })).items.map(({ status }) => status);

describe('a proposal', () => {
  test('moves nothing, is the only one, and is accepted item by item', async () => {
    const floor = await floorBoard();
    const { revision } = floor.scene;
    expect(await floor.must('get_pending_proposal')).toMatchObject({ status: 'none', items: [] });
    const { proposal_id } = await floor.propose(add('bar', 16, 16), {
      op: 'move',
      id: floor.id('Table 9'),
      x: 2,
      y: 17,
    });
    const { items, status } = await floor.must('get_pending_proposal');
    expect([status, floor.scene.revision]).toEqual(['pending', revision]);
    expect(items).toMatchObject([
      { op: 'add', element: { kind: 'bar', x: 16, y: 16 } },
      { op: 'move', element: { text: 'Table 9', y: 17 } },
    ]);
    expect(await floor.propose(add('booth', 22, 1))).toMatchObject({ reason: 'PROPOSAL_PENDING', proposal_id });

    await floor.answer(true, [items[0].id]);
    expect(await statuses(floor)).toEqual(['accepted', 'pending']);
    await floor.answer(false);
    expect(await floor.must('get_pending_proposal', { id: proposal_id })).toMatchObject({ status: 'partly_accepted' });
    expect([floor.scene.count('bar'), floor.scene.element(floor.id('Table 9')).geometry.y]).toEqual([2, 650]);
  });

  test('can be withdrawn by its maker alone', async () => {
    const floor = await floorBoard();
    await floor.propose(add('bar', 16, 16));
    expect((await (await floor.newAgent({ origin: 'https://a.test' })).call('withdraw_proposal')).reason).toBe(
      'NOT_FOUND',
    );
    await floor.must('withdraw_proposal');
    expect(await floor.must('get_pending_proposal')).toMatchObject({
      status: 'withdrawn',
      items: [{ status: 'withdrawn' }],
    });
  });

  test('is forgotten once many later ones have been answered', async () => {
    const diagram = await diagramBoard();
    await diagram.propose(add('sticky', 0, 900));
    const [waiting] = await diagram.parked();
    const older = (n) => ({ ...waiting, id: `old${n}`, call: `old${n}`, status: 'rejected', createdAt: n });
    await db.parked.bulkAdd(Array.from({ length: 200 }, (_, n) => older(n)));
    await diagram.must('propose_rule', { kind: 'keep_element' });
    const known = async (id) => (await diagram.call('get_pending_proposal', { id })).ok;
    expect(await Promise.all(['old99', 'old100', waiting.id].map(known))).toEqual([false, true, true]);
  });

  test('tells the agent which rule its rejection became', async () => {
    const floor = await floorBoard();
    const [{ spec }] = (await floor.reject(add('bar', 20, 15))).candidates();
    const { proposal } = await openRejection.get();
    expect((await awaitingPerson())[0]).toMatchObject({ id: proposal, status: 'rejected' });
    await floor.save(newRule(spec, 'rejection', { proposal }));
    expect(await floor.must('get_pending_proposal')).toMatchObject({
      status: 'rejected',
      rules: [
        { statement: 'Keep bars at least 4.5 m from exits.', source: 'rejection', origin: { proposal_id: proposal } },
      ],
    });
  });

  test.each([
    [[{ op: 'add', x: 1, y: 1 }], 'BAD_INPUT', 'changes[0].kind'],
    [[add('bar', 16, 16), { op: 'move', id: 'nobody', x: 1, y: 1 }], 'NOT_FOUND', 'changes[1].id'],
    [[{ op: 'remove' }], 'BAD_INPUT', 'changes[0].id'],
    [[add('bar', 16, 16, { from: 'a' })], 'BAD_INPUT', 'changes[0].from'],
    [[add('bar', 16, 16, { id: 'a' }), { op: 'move', id: 'a', x: 1 }], 'BAD_INPUT', 'changes[1].y'],
    [[add('bar', 16, 16, { id: 'a' }), { op: 'remove', id: 'a' }], 'BAD_INPUT', 'changes'],
    [[], 'BAD_INPUT', 'changes'],
  ])('bad changes %# name the field', async (changes, reason, field) => {
    expect(await (await floorBoard()).propose(...changes)).toMatchObject({ reason, field });
  });
});

describe('what is accepted is guarded again', () => {
  test('an add cannot be taken without the move that makes room for it', async () => {
    const floor = await floorBoard();
    await floor.propose({ op: 'move', id: floor.id('Table 1'), x: 16, y: 16 }, add('round_table', 2, 7));
    const [{ items }] = await floor.parked();
    const adding = items.find(({ op }) => op === 'add').id;
    expect(await floor.answer(true, [adding])).toMatchObject({ broken_rule: { id: 'builtin.overlap' } });
    expect(await floor.answer(true)).toBeNull();
    expect(await statuses(floor)).toEqual(['accepted', 'accepted']);
  });

  test('against a lock and a rule that came after it', async () => {
    const floor = await floorBoard();
    const table = floor.id('Table 9');
    await floor.propose({ op: 'move', id: table, x: 2, y: 17 }, add('bar', 20, 15));
    await floor.edit((draft) => draft.update(table, { locked: true }));
    await floor.rule('No bars within 5 m of the south exit');
    const [{ items }] = await floor.parked();
    const { revision } = floor.scene;
    const reasons = [];
    for (const { id } of items) reasons.push((await floor.answer(true, [id])).reason);
    expect([reasons, floor.scene.revision]).toEqual([['RULE_VIOLATION', 'LOCKED_OBJECT'], revision]);
  });

  test('an item that the person overtook is stale, and one whose arrows merely moved is not', async () => {
    const diagram = await diagramBoard();
    const [client, server, note] = ['Client', 'Server', 'Close to done'].map(diagram.id);
    await diagram.propose({ op: 'move', id: client, x: 0, y: 200 }, { op: 'move', id: note, x: 0, y: 600 });
    await diagram.edit((draft) => moveElements(draft, [server, note], [10, 40]));
    expect((await diagram.answer(true)).reason).toBe('STALE_REVISION');
    expect(await statuses(diagram)).toEqual(['accepted', 'stale']);
    expect([client, note].map((id) => diagram.scene.element(id).geometry.y)).toEqual([200, 440]);
  });

  test.each([
    ['pin', (draft, element) => draft.add(newPin(element.id, 'Keep this', PERSON))],
    ['arrow', (draft, element) => connect(draft, draft.all('ellipse')[0], element)],
  ])('a removal does not take a %s that the person attached after it', async (_name, attach) => {
    const diagram = await diagramBoard();
    const client = diagram.id('Client');
    await diagram.propose({ op: 'remove', id: client });
    const { id } = await diagram.edit((draft) => attach(draft, draft.element(client)));
    expect((await diagram.answer(true)).reason).toBe('STALE_REVISION');
    expect(diagram.scene.get(id)).toBeDefined();
  });

  test('clearing a board with arrows is not stale', async () => {
    const diagram = await diagramBoard();
    const clearing = diagram.call('clear_canvas');
    expect(await diagram.answer(true)).toBeNull();
    expect(await clearing).toMatchObject({ ok: true });
    expect(diagram.scene.elements()).toEqual([]);
  });

  test.each(['Client', 'Server'])(
    'of two joined shapes, %s goes first with their arrow, unless that has changed',
    async (first) => {
      const diagram = await diagramBoard();
      const ends = [diagram.id('Client'), diagram.id('Server')];
      const [arrow] = diagram.scene.arrowsOf(ends[0]);
      const proposeBoth = () => diagram.propose(...ends.map((id) => ({ op: 'remove', id })));
      await proposeBoth();
      await diagram.edit((draft) => draft.update(arrow.id, { text: 'Mine' }));
      expect((await diagram.answer(true)).reason).toBe('STALE_REVISION');
      expect(diagram.scene.elementsOf([...ends, arrow.id])).toHaveLength(3);

      await proposeBoth();
      expect(await diagram.answer(true, [diagram.id(first)])).toBeNull();
      expect(diagram.scene.elementsOf([...ends, arrow.id])).toHaveLength(1);
      expect(await diagram.answer(true)).toBeNull();
      expect(diagram.scene.elementsOf(ends)).toEqual([]);
    },
  );

  test('rejecting a node rejects its arrows, and a frame brings what it holds', async () => {
    const diagram = await diagramBoard();
    const { ids } = await diagram.propose(
      add('rectangle', 0, 200, { id: 'cache' }),
      { op: 'add', kind: 'arrow', from: diagram.id('Client'), to: 'cache' },
      add('frame', -20, 360, { width: 300, height: 120 }),
    );
    await diagram.answer(false, [ids.cache]);
    expect(await statuses(diagram)).toEqual(['rejected', 'rejected', 'pending']);
    await diagram.answer(true);
    expect(diagram.scene.element(diagram.id('Close to done')).frame).not.toBeNull();
  });
});

describe('propose_rule', () => {
  test('binds no one until the person adopts it, as they adjusted it, and is then not the agent’s to undo', async () => {
    const floor = await floorBoard();
    const drafted = await floor.must('propose_rule', { instruction: 'No bars within 4 m of an exit' });
    expect(drafted).toMatchObject({
      status: 'pending',
      would_flag: 1,
      rule: { kind: 'keep_clear_of', params: { meters: 4, kinds: ['bar'], fromKinds: ['exit'] } },
    });
    expect((await floor.propose(add('bar', 22, 16))).status).toBe('pending');

    const { kind, params } = (await floor.parked())[0].items[0].edits.added[0];
    await settle({ id: drafted.proposal_id, accept: true, adjusted: { kind, params: { ...params, distance: 150 } } });
    expect(await floor.must('get_pending_proposal', { id: drafted.proposal_id })).toMatchObject({
      status: 'accepted',
      rules: [{ id: drafted.rule.id, source: 'agent_proposed', params: { meters: 3 } }],
    });
    expect((await floor.answer(true)).reason).toBe('RULE_VIOLATION');
    expect((await floor.call('undo_last')).ok).toBe(false);
    expect(floor.scene.count('rule')).toBe(9);
  });

  test.each([
    [{ instruction: 'Make it pretty' }],
    [{ instruction: 'No bars within 99999 m of an exit' }],
    [{ instruction: 'Fewer than 0 guests' }],
    [{ instruction: 'Keep Table 1 near Table 1' }],
    [{ instruction: 'Only blue' }],
    [{}],
    [{ kind: 'constructor' }],
    [{ kind: 'keep_near', params: { kinds: ['bar'] } }],
    [{ kind: 'keep_near', params: { kinds: ['bar'], anchorId: 'nobody' } }],
    [{ kind: 'keep_clear_of', params: { fromKinds: ['exit'], meters: '4' } }],
    [{ kind: 'keep_clear_of', params: { fromKinds: ['exit'], enabled: false } }],
    [{ kind: 'keep_out_zone', params: { zone: { x: 0, y: 0, w: 0, h: 1 } } }],
  ])('refuses %j, with the kinds', async (input) => {
    const floor = await floorBoard();
    expect(await floor.call('propose_rule', input)).toMatchObject({
      reason: 'BAD_INPUT',
      rule_kinds: { keep_clear_of: expect.stringContaining('meters') },
    });
    expect(await floor.parked()).toEqual([]);
  });

  test('an agent cannot queue without end', async () => {
    const diagram = await diagramBoard();
    const draft = () => diagram.call('propose_rule', { kind: 'keep_element' });
    for (let i = 0; i < LIMITS.parkedPerCaller; i++) expect((await draft()).ok).toBe(true);
    expect((await draft()).reason).toBe('RATE_LIMITED');
    expect((await diagram.must('withdraw_proposal')).withdrawn).toBe(LIMITS.parkedPerCaller);
  });
});

describe('a share', () => {
  const everythingRead = async (site, id) =>
    JSON.stringify([
      await site.call('get_pending_proposal', { id, limit: 50 }),
      await site.call('get_rulebook', { limit: 50 }),
      await site.call('get_violations', { limit: 50 }),
      await site.tools(),
    ]);

  test('reads nothing of a clip from elsewhere, in items, rules, refusals or descriptions', async () => {
    const diagram = await diagramBoard();
    const source = { url: 'https://bank.test/secret', title: 'secret title', capturedAt: 0 };
    const { id } = await diagram.edit((draft) =>
      draft.add(newElement(draft, 'clip', { text: 'secret words', source })),
    );
    await diagram.rule('keep_clear_of', { anchorId: id, pixels: 50 });
    const site = await diagram.newAgent({ origin: 'https://a.test' });
    expect((await site.call('propose_rule', { instruction: 'Never delete secret words' })).reason).toBe('BAD_INPUT');
    const refusal = await site.call('add_element', { kind: 'sticky', x: 0, y: 0 });
    expect([refusal.reason, JSON.stringify(refusal).includes('secret')]).toEqual(['RULE_VIOLATION', false]);

    for (const change of [
      { op: 'move', id, x: 0, y: 900 },
      { op: 'remove', id },
    ]) {
      const { proposal_id } = await diagram.must('propose_changes', { summary: 'About the secret', changes: [change] });
      expect(JSON.stringify(await diagram.must('get_pending_proposal'))).toContain('secret words');
      expect((await site.must('get_pending_proposal')).items).toMatchObject([
        { id, element: { kind: 'clip', text: '' } },
      ]);
      expect(await everythingRead(site, proposal_id)).not.toContain('secret');
      await diagram.answer(true);
      expect(await everythingRead(site, proposal_id)).not.toContain('secret');
    }
  });

  test('reads nothing removed, nothing refused of another agent, and nothing of another board', async () => {
    const diagram = await diagramBoard();
    const site = await diagram.newAgent({ origin: 'https://a.test' });
    const changes = [{ op: 'remove', id: diagram.id('Client') }];
    const removal = await site.must('propose_changes', { summary: 'Drop Client', changes });
    await diagram.answer(true);
    expect(await everythingRead(site, removal.proposal_id)).not.toContain('Client');

    const refused = await diagram.propose(add('sticky', 0, 900, { text: 'secret' }));
    await diagram.answer(false);
    expect(await everythingRead(site, refused.proposal_id)).not.toContain('secret');

    const elsewhere = await (await floorBoard()).propose(add('bar', 16, 16));
    expect(await site.call('get_pending_proposal', { id: elsewhere.proposal_id })).toEqual(
      await site.call('get_pending_proposal', { id: 'nothing' }),
    );
  });
});
