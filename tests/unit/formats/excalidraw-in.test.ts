import { describe, expect, test, vi } from 'vitest';
import { Draft } from '@/lib/board/draft';
import { drawExcalidraw, previewSkeletons } from '@/lib/formats/excalidraw/draw';
import { readDrawing } from '@/lib/formats/excalidraw/drawing';
import { intersects, union } from '@/lib/geometry/box';
import { LIMITS } from '@/lib/limits';
import { finish } from '@/lib/work';
import { largeScene, ORDER_FLOW, saved } from '../../support/drawings';
import { blankDraft } from '../../support/test-board';

async function drawn(json, draft = undefined) {
  draft ??= await blankDraft();
  const result = finish(drawExcalidraw(draft, finish(readDrawing(json))));
  return { draft, ...result, get: (id) => draft.element(result.ids.get(id)) };
}

describe('a scene', () => {
  test('is read and drawn with a pause after each element', async () => {
    const draft = await blankDraft();
    const elements = largeScene(200);
    expect([...readDrawing(elements)].length).toBeGreaterThanOrEqual(elements.length);
    const layouts = vi.spyOn(draft.typesetter, 'layout');
    const done = Array.from(
      drawExcalidraw(draft, finish(readDrawing(elements))),
      () => layouts.mock.calls.length + draft.count('element'),
    );
    layouts.mockRestore();
    expect(draft.count('element')).toBe(200);
    expect(Math.max(...done.map((count, i) => count - (done[i - 1] ?? 0)))).toBeLessThan(5);
  });

  test('text that wraps to a width of nothing keeps its line', async () => {
    const { get } = await drawn([saved('text', 't', { text: 'On one line', autoResize: false, width: 0, height: 0 })]);
    expect(get('t').geometry.height).toBe(25);
  });

  test('labels merge into their shapes, and arrows stay attached', async () => {
    const { draft, get, skipped } = await drawn(ORDER_FLOW);
    expect(draft.elements().map(({ kind, text }) => [kind, text])).toEqual([
      ['rectangle', 'Order'],
      ['ellipse', 'Paid ✓'],
      ['arrow', 'pay'],
    ]);
    expect(get('pay')).toMatchObject({
      from: { id: get('order').id },
      to: { id: get('paid').id },
      endHead: 'triangle',
    });
    expect(get('order').geometry).toMatchObject({ x: 0, y: 0, width: 160, height: 80 });
    expect(draft.outlineOf(get('pay')).flat().map(Math.round)).toEqual([80, 80, 80, 240]);
    expect(skipped).toEqual([]);
  });

  test('styles, rotation, links, locks, groups and frames arrive', async () => {
    const style = {
      backgroundColor: 'tomato',
      fillStyle: 'cross-hatch',
      strokeStyle: 'dotted',
      roughness: 0,
      opacity: 40,
    };
    const { get } = await drawn([
      saved('diamond', 'a', {
        ...style,
        angle: 0.5,
        link: 'https://a.test/x',
        locked: true,
        groupIds: ['in', 'out'],
        frameId: 'f',
      }),
      saved('rectangle', 'b', { groupIds: ['out'], roundness: { type: 3 } }),
      saved('frame', 'f', { name: 'Slide 1', width: 400, height: 400 }),
      saved('freedraw', 'pen', {
        x: 5,
        points: [
          [0, 0],
          [-5, 9],
        ],
        pressures: [0.2, 0.9],
        simulatePressure: false,
      }),
    ]);
    expect(get('a')).toMatchObject({
      fill: '#ff6347',
      fillStyle: 'cross-hatch',
      dash: 'dotted',
      look: 'clean',
      opacity: 0.4,
      link: 'https://a.test/x',
      locked: true,
      frame: get('f').id,
      geometry: { angle: 0.5 },
      groups: [expect.any(String), get('b').groups[0]],
    });
    expect(get('b')).toMatchObject({ rounded: true, look: 'sketch', fill: null });
    expect(get('f').text).toBe('Slide 1');
    expect(get('pen')).toMatchObject({
      pressures: [0.2, 0.9],
      geometry: {
        x: 0,
        points: [
          [5, 0],
          [0, 9],
        ],
      },
    });
  });

  test('the oldest files: draw, strokeSharpness, font, negative sizes and lines without points', async () => {
    const { get } = await drawn([
      {
        type: 'draw',
        id: 'd',
        seed: 1,
        x: 0,
        y: 0,
        strokeSharpness: 'round',
        points: [
          [0, 0],
          [9, 9],
          [20, 0],
        ],
      },
      { type: 'text', id: 't', seed: 1, x: 0, y: 0, text: 'Old', font: '36px Cascadia' },
      { type: 'rectangle', id: 'r', seed: 1, x: 100, y: 100, width: -40, height: -30 },
      { type: 'arrow', id: 'a', seed: 1, x: 10, y: 10, width: 50, height: 20 },
    ]);
    expect(get('d')).toMatchObject({ kind: 'line', rounded: true });
    expect(get('t')).toMatchObject({ font: 'mono', fontSize: 36 });
    expect(get('r').geometry).toMatchObject({ x: 60, y: 70, width: 40, height: 30 });
    expect(get('a')).toMatchObject({
      endHead: 'arrow',
      geometry: {
        points: [
          [0, 0],
          [50, 20],
        ],
      },
    });
  });

  test('text is measured again, stays plain, and is as written', async () => {
    const { get } = await drawn([
      saved('text', 'flat', { text: '<value> & <b>', width: 0, height: 0 }),
      saved('text', 'wrapped', { text: 'one\ntwo', originalText: 'one two', autoResize: false }),
      saved('text', 'edited', { text: 'new', originalText: 'stale' }),
      saved('text', 'arabic', { text: 'مرحبا', textAlign: 'right' }),
    ]);
    expect(get('flat')).toMatchObject({ text: '<value> & <b>', geometry: { height: 25 } });
    expect(get('flat').geometry.width).toBeGreaterThan(80);
    expect(get('wrapped')).toMatchObject({ text: 'one two', wraps: true, geometry: { width: 160 } });
    expect(get('edited').text).toBe('new');
    expect(get('arabic').align).toBe('start');
  });

  test('dangling references and repeated ids are repaired, and every loss is named', async () => {
    const { draft, get, skipped } = await drawn([
      saved('rectangle', 'a', { frameId: 'gone', link: 'javascript:alert(1)', fillStyle: 'zigzag' }),
      saved('rectangle', 'a', { x: 300 }),
      saved('ellipse', 'dead', { isDeleted: true }),
      saved('text', 'orphan', { text: 'Alone', containerId: 'dead', fontFamily: 7 }),
      saved('arrow', 'r', {
        points: [
          [0, 0],
          [9, 9],
        ],
        startBinding: { elementId: 'a' },
        endBinding: { elementId: 'dead' },
        endArrowhead: 'spiral',
      }),
      saved('frame', 'f', { frameId: 'g' }),
      saved('frame', 'g', { frameId: 'f' }),
      saved('embeddable', 'video', { link: 'https://video.test/1' }),
      saved('laser', 'l'),
      saved('line', 'bad', { points: [[0, 'x']] }),
    ]);
    expect(draft.count('element')).toBe(7);
    expect(get('a')).toMatchObject({ frame: null, link: null, geometry: { x: 0 } });
    expect(get('r')).toMatchObject({ from: { id: get('a').id }, to: null });
    expect(get('orphan').kind).toBe('text');
    expect([get('f').frame, get('g').frame]).toContain(null);
    for (const word of [
      'id of another',
      'frame that is gone',
      'javascript',
      'zigzag',
      'Lilita',
      'spiral',
      'loose',
      'embedded',
      'laser',
      'malformed',
    ]) {
      expect(skipped.join('\n')).toContain(word);
    }
  });

  test('it lands beside what is there, with fresh ids, and keeps the board’s paper', async () => {
    const { draft: first } = await drawn({ elements: ORDER_FLOW, appState: { viewBackgroundColor: '#edf2ff' } });
    const { draft, created, skipped } = await drawn(
      { elements: ORDER_FLOW, appState: { viewBackgroundColor: '#000' } },
      new Draft(first),
    );
    expect(draft.edits()).toMatchObject({ added: { length: 3 }, updated: [], removed: [] });
    expect(intersects(first.extent(), union(draft.elementsOf(created).map((each) => draft.boundsOf(each))))).toBe(
      false,
    );
    expect(draft.header.paper).toBe('#edf2ff');
    expect(skipped.join()).toContain('background');
  });

  test('the look is kept: sharp corners, a wide gap at an arrow’s end, and the lines of a label', async () => {
    const label = 'Shear-Warp Volume';
    const { draft, get } = await drawn([
      saved('rectangle', 'a', { roundness: undefined, width: 185, height: 35 }),
      saved('text', 't', { text: label, containerId: 'a' }),
      saved('arrow', 'r', {
        x: 400,
        y: 10,
        points: [
          [0, 0],
          [-150, 0],
        ],
        endBinding: { elementId: 'a' },
      }),
    ]);
    expect(get('a')).toMatchObject({ rounded: false, geometry: { height: 35 } });
    expect(draft.typesetter.layout(label, get('a'), get('a').geometry.width - 16).lines).toHaveLength(1);
    expect(draft.outlineOf(get('r')).flat().map(Math.round)).toEqual([400, 10, 250, 10]);
  });

  test('a scene far from the origin is brought near it', async () => {
    const { get } = await drawn([saved('rectangle', 'a', { x: 5 * LIMITS.coordinate })]);
    expect(get('a').geometry.x).toBe(0);
  });

  test('a file cannot give itself another board’s image or an unsafe link', async () => {
    const exact = { file: 'secret', link: 'javascript:alert(1)' };
    const { get } = await drawn([
      saved('image', 'a', { fileId: 'secret', customData: { sideboard: { exact, read: { file: null, link: null } } } }),
    ]);
    expect(get('a')).toMatchObject({ file: null, link: null });
  });
});

test.each([
  ['old', { library: [ORDER_FLOW, ORDER_FLOW] }],
  ['new', { libraryItems: [{ elements: ORDER_FLOW }, { elements: ORDER_FLOW }] }],
])('the items of a library (%s) lie apart, each as a group with its own ids', async (_age, library) => {
  const { draft } = await drawn({ type: 'excalidrawlib', ...library });
  const [first, second] = [draft.elements().slice(0, 3), draft.elements().slice(3)];
  expect(second[2].from.id).toBe(second[0].id);
  expect(new Set(draft.elements().map(({ groups }) => groups.at(-1))).size).toBe(2);
  expect(intersects(first[0].geometry, second[0].geometry)).toBe(false);
});

describe('skeletons', () => {
  test('labels, ends, frames and the other spellings that agents use', async () => {
    const { draft, get } = await drawn([
      {
        type: 'rectangle',
        id: 'a',
        x: 0,
        y: 0,
        label: { text: 'A label that is long enough to need more room', fontSize: 24 },
      },
      { type: 'ellipse', id: 'b', x: 600, y: 0, text: 'Plain text' },
      { type: 'arrow', id: 'ab', x: 0, y: 0, start: { id: 'a' }, end: { id: 'b' }, label: 'go' },
      { type: 'arrow', id: 'ba', x: 0, y: 0, startElementId: 'b', endElementId: 'a' },
      { type: 'arrow', id: 'free', x: 0, y: 400, endX: 0, endY: 460 },
      { type: 'arrow', id: 'own', x: 200, y: 600, width: 120, end: { type: 'diamond', id: 'made' } },
      { type: 'frame', id: 'f', name: 'Both', children: ['a', 'b'] },
    ]);
    expect(get('a').geometry.width).toBeGreaterThan(160);
    expect(get('b')).toMatchObject({ text: 'Plain text', frame: get('f').id });
    expect(get('ab')).toMatchObject({ text: 'go', from: { id: get('a').id }, to: { id: get('b').id } });
    expect(get('ba').from.id).toBe(get('b').id);
    expect(draft.outlineOf(get('free'))).toEqual([
      [0, 400],
      [0, 460],
    ]);
    expect(get('own').to.id).toBe(get('made').id);
    expect(get('made').geometry.x).toBe(320);
    expect(get('f').geometry.width).toBeGreaterThan(750);
  });

  test('every prefix of a list previews its finished members, under steady ids', async () => {
    const text = JSON.stringify([
      { type: 'rectangle', id: 'a', x: 0, y: 0, label: { text: 'say "}]" \\' } },
      { type: 'arrow', x: 0, y: 0, start: { id: 'a' }, end: { id: 'b' } },
      { type: 'ellipse', id: 'b', x: 300, y: 0 },
    ]);
    const blank = await blankDraft();
    const seen = [...text].map((_, i) => previewSkeletons(new Draft(blank), text.slice(0, i + 1)).join());
    expect([...new Set(seen)]).toEqual(['', 'preview-0', 'preview-0,preview-1', 'preview-0,preview-1,preview-2']);
  });
});
