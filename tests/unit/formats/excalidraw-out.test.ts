import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitted, newElement } from '@/lib/board/operations/create';
import { addElement, connect } from '@/lib/board/operations/edit';
import { newPin, PERSON } from '@/lib/board/records';
import { drawExcalidraw } from '@/lib/formats/excalidraw/draw';
import { readDrawing } from '@/lib/formats/excalidraw/drawing';
import { writeExcalidraw } from '@/lib/formats/excalidraw/write';
import { boxGeometry, lineGeometry } from '@/lib/geometry/placement';
import { finish } from '@/lib/work';
import { comparable, differences } from '../../support/drawings';
import { blankDraft } from '../../support/test-board';

async function readBack(file) {
  const draft = await blankDraft();
  finish(drawExcalidraw(draft, finish(readDrawing(file))));
  return draft;
}

const put = (draft, kind, x, y, fields = {}) =>
  addElement(draft, newElement(draft, kind, { geometry: boxGeometry({ x, y, width: 160, height: 90 }), ...fields }));

async function sampleBoard() {
  const draft = await blankDraft({ brief: 'Check out' });
  put(draft, 'frame', -60, -60, { text: 'Outer', geometry: boxGeometry({ x: -60, y: -60, width: 700, height: 300 }) });
  put(draft, 'frame', -30, -30, { text: 'Inner', geometry: boxGeometry({ x: -30, y: -30, width: 240, height: 200 }) });
  const note = put(draft, 'sticky', 0, 0, { text: 'A note that wraps over several lines' });
  const source = { url: 'https://a.test/', title: 'A page', capturedAt: 5 };
  const clip = put(draft, 'clip', 400, 100, { text: 'A quote', source });
  const arrow = connect(draft, note, clip, { text: 'cites', route: 'elbow', endHead: 'cross', labelAt: 0.2 });
  draft.add(newPin(note.id, 'Ask', { kind: 'agent', id: 'site:https://other.test', name: 'other.test' }));
  return { draft, note, clip, arrow };
}

test('the file holds real elements, linked from both sides', async () => {
  const { draft, note, clip, arrow } = await sampleBoard();
  const text = writeExcalidraw(draft);
  const byId = Object.fromEntries(JSON.parse(text).elements.map((element) => [element.id, element]));
  const [label, bound] = byId[note.id].boundElements;
  expect(byId[label.id]).toMatchObject({ type: 'text', containerId: note.id, originalText: note.text });
  expect(byId[label.id].text).toContain('\n');
  expect(bound).toEqual({ id: arrow.id, type: 'arrow' });
  expect(byId[arrow.id]).toMatchObject({
    elbowed: true,
    endBinding: { elementId: clip.id, fixedPoint: expect.any(Array) },
  });
  expect(byId[clip.id].link).toBe('https://a.test/');
  expect(text).not.toContain('other.test');
});

test('what Excalidraw cannot say comes back', async () => {
  const { draft } = await sampleBoard();
  expect(differences(comparable(await readBack(JSON.parse(writeExcalidraw(draft)))), comparable(draft))).toEqual([]);
});

test('an edit made in Excalidraw wins over what was stored beside it', async () => {
  const { draft, arrow } = await sampleBoard();
  const file = JSON.parse(writeExcalidraw(draft));
  const written = file.elements.find(({ id }) => id === arrow.id);
  Object.assign(written, {
    endArrowhead: 'diamond',
    elbowed: false,
    points: [[0, 0], [90, 300], written.points.at(-1)],
  });
  const [edited] = (await readBack(file)).all('arrow');
  expect(edited).toMatchObject({
    endHead: 'diamond',
    route: 'straight',
    manual: true,
    geometry: { points: { length: 3 } },
  });
});

test('a selection binds to nothing that it leaves out, and pins can stay behind', async () => {
  const { draft, note, arrow } = await sampleBoard();
  const text = writeExcalidraw(draft, { ids: [note.id, arrow.id], pins: false });
  const { elements } = JSON.parse(text);
  expect(elements.find(({ type }) => type === 'arrow')).toMatchObject({
    startBinding: { elementId: note.id },
    endBinding: null,
  });
  expect(elements.map(({ frameId }) => frameId)).toEqual([null, null, null, null]);
  expect(text).not.toMatch(/Ask|Check out|A quote/);
});

const colour = fc.constantFrom(null, '#112233', '#ffcc0080');
const place = fc.integer({ min: -900, max: 900 });
const anyElement = fc.record({
  kind: fc.constantFrom('rectangle', 'ellipse', 'diamond', 'sticky', 'text', 'line', 'freedraw', 'arrow'),
  points: fc.array(fc.tuple(place, place), { minLength: 2, maxLength: 5 }),
  angle: fc.constantFrom(0, 0.7, 4),
  text: fc
    .oneof(fc.string({ unit: 'grapheme', maxLength: 20 }), fc.constantFrom('שלום world', 'two\nlines'))
    .map((text) => `${text}.`),
  route: fc.constantFrom('straight', 'elbow', 'curved'),
  style: fc.record({
    fill: colour,
    stroke: colour,
    ink: colour,
    strokeWidth: fc.constantFrom(0, 1.5, 4),
    dash: fc.constantFrom('solid', 'dashed', 'dotted'),
    opacity: fc.constantFrom(1, 0.35),
    look: fc.constantFrom('clean', 'sketch'),
    font: fc.constantFrom('sans', 'hand', 'mono'),
    fontSize: fc.constantFrom(9, 20.5),
    align: fc.constantFrom('start', 'center', 'end'),
    groups: fc.constantFrom(null, ['a'], ['b', 'a']),
    variant: fc.constantFrom(null, 'cylinder'),
    rounded: fc.boolean(),
    heading: fc.boolean(),
    locked: fc.boolean(),
  }),
});

test('any board survives out and in', async () => {
  const property = fc.asyncProperty(fc.array(anyElement, { minLength: 1, maxLength: 6 }), async (specs) => {
    const draft = await blankDraft();
    const shapes = [];
    for (const { kind, points, angle, text, route, style } of specs) {
      const line = lineGeometry(points);
      const end = (shape) => (shape ? { id: shape.id, anchor: angle ? [0.5, 1] : null } : null);
      const fields = {
        arrow: { geometry: line, text, route, from: end(shapes[0]), to: end(shapes[1]) },
        line: { geometry: { ...line, angle } },
        freedraw: { geometry: { ...line, angle }, highlighter: style.heading },
      }[kind] ?? { geometry: { ...boxGeometry(line), width: line.width + 20, angle }, text };
      const element = draft.add(fitted(newElement(draft, kind, { ...style, ...fields }), draft.typesetter));
      if (!element.geometry.points) shapes.push(element);
    }
    draft.add(newPin(draft.elements()[0].id, 'Note', PERSON));
    expect(differences(comparable(await readBack(JSON.parse(writeExcalidraw(draft)))), comparable(draft))).toEqual([]);
  });
  await fc.assert(property, { seed: 6, numRuns: 150 });
});
