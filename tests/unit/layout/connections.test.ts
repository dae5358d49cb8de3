import { expect, it } from 'vitest';
import { readConnections } from '@/lib/layout/connections';

it('reads chains, labels, decisions, lone names and nested groups', () => {
  const lines = [
    'Order -> Paid? → Ship: yes',
    '',
    'paid? --> Call at 9:30\r',
    'Archive',
    'Depot = Ship, Archive',
    'Firm = Depot',
  ];
  expect(readConnections(lines.join('\n'))).toEqual({
    nodes: [
      { id: 'order', label: 'Order' },
      { id: 'paid?', label: 'Paid?', shape: 'diamond', tone: 'amber' },
      { id: 'ship', label: 'Ship', group: 'depot' },
      { id: 'call at 9:30', label: 'Call at 9:30' },
      { id: 'archive', label: 'Archive', group: 'depot' },
    ],
    edges: [
      { from: 'order', to: 'paid?' },
      { from: 'paid?', to: 'ship', label: 'yes' },
      { from: 'paid?', to: 'call at 9:30' },
    ],
    groups: [
      { id: 'depot', label: 'Depot', parent: 'firm' },
      { id: 'firm', label: 'Firm' },
    ],
  });
});

it('reads Chinese punctuation', () => {
  expect(readConnections('已付款？→发货：是').edges).toEqual([{ from: '已付款？', to: '发货', label: '是' }]);
});

it('refuses a line past the limit on text', () => {
  expect(() => readConnections('a'.repeat(20_001))).toThrow('Line 1 is longer than 20000');
});

it.each(['A ->', '-> B', 'A -> -> B', 'G = A,'])('names the line of “%s”', (line) => {
  expect(() => readConnections(`Fine\n${line}`)).toThrow(/^Line 2 lacks a name/);
});
