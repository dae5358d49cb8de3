import { readFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import fc from 'fast-check';
import { strFromU8, zlibSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Draft } from '@/lib/board/draft';
import { HEADER_ID } from '@/lib/board/ids';
import { Refused } from '@/lib/board/refusal';
import { recordSchemaFor } from '@/lib/board/schemas';
import { drawContent, readBytes, readText } from '@/lib/formats/content';
import { blobOf } from '@/lib/formats/data-url';
import { embedInPng, embedInSvg, sceneInPng, sceneInSvg } from '@/lib/formats/excalidraw/embedded';
import { writeExcalidraw } from '@/lib/formats/excalidraw/write';
import { JsonSplitter } from '@/lib/formats/json';
import { looksLikeExcalidraw } from '@/lib/formats/sniff';
import { LIMITS } from '@/lib/limits';
import { finish } from '@/lib/work';
import { comparable, corpusScenes, differences, ORDER_FLOW, saved, sceneFile } from '../../support/drawings';
import { blankDraft } from '../../support/test-board';

const bytesOf = (input) => (typeof input === 'string' ? new TextEncoder().encode(input) : input);

async function imported(input) {
  const draft = await blankDraft();
  finish(drawContent(draft, finish(readBytes(bytesOf(input)))));
  return draft;
}

const CLEAN = sceneFile(ORDER_FLOW);
const PLAIN_SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"></svg>';
const plainPng = createCanvas(4, 4).toBuffer('image/png');
const carrierPng = Buffer.from(await embedInPng(new Blob([plainPng]), CLEAN).arrayBuffer());
const carrierSvg = embedInSvg(PLAIN_SVG, CLEAN);

test.each([
  ['a byte-order mark', `\ufeff${CLEAN}`],
  ['CRLF and blank lines', `\r\n\r\n${CLEAN.replaceAll('\n', '\r\n\r\n')}\r\n`],
  ['a code fence', `\`\`\`json\n${CLEAN}\n\`\`\`\n`],
  ['a chatbot’s reply', `Set this:\n\`\`\`json\n{"a": 1}\n\`\`\`\nThen:\n\`\`\`json\n${CLEAN}\n\`\`\`\nEnjoy!`],
  ['an Obsidian note', `---\r\nexcalidraw-plugin: parsed\r\n---\r\n%%\r\n\`\`\`json\r\n${CLEAN}\r\n\`\`\`\r\n%%`],
  ['Excalidraw’s clipboard', JSON.stringify({ type: 'excalidraw/clipboard', elements: ORDER_FLOW })],
  [
    'quoted numbers and types in capitals',
    CLEAN.replace(/(?<="(x|y|width|fontSize)": )\d+/g, '"$&"').replace('"ellipse"', '"ELLIPSE"'),
  ],
  ['a bare list', JSON.stringify(ORDER_FLOW)],
  ['a PNG', carrierPng],
  ['an SVG', carrierSvg],
  [
    'an SVG that was reformatted',
    `\ufeff<?xml version="1.0"?>\r\n${carrierSvg.replace(/[A-Za-z\d+/]{60}/g, '$&\r\n')}`,
  ],
])('%s gives the same board as a clean file', async (_name, input) => {
  expect(comparable(await imported(input))).toEqual(comparable(await imported(CLEAN)));
});

test('a picture that carries a board is still a picture, and one without a board is left alone', async () => {
  expect((await loadImage(carrierPng)).width).toBe(4);
  expect([finish(readBytes(plainPng)), finish(readText(PLAIN_SVG))]).toEqual([null, null]);
});

test.each(['[![CI](https://a.test/b.svg)](https://a.test)', '<p><svg width="9"></svg></p>', '```json\n{}\n```'])(
  'a README that starts with %j gives its diagram',
  async (start) => {
    expect((await imported(`${start}\n\n\`\`\`mermaid\ngraph LR\na --> b\n\`\`\`\n`)).count('element')).toBe(3);
  },
);

test('a compressed Obsidian drawing is refused by name', async () => {
  await expect(imported('## Drawing\n```compressed-json\nN4Ig\n```')).rejects.toThrow('Obsidian drawing is compressed');
});

test.each(['data:image/svg+xml;utf8,<svg width="100%"/>', 'data:image/svg+xml,%3Csvg%20width=%22100%25%22/%3E'])(
  'the picture %s is read',
  async (url) => {
    expect([blobOf(url).type, await blobOf(url).text()]).toEqual(['image/svg+xml', '<svg width="100%"/>']);
  },
);

test('a paste is taken only if it is a drawing', () => {
  const texts = [
    CLEAN,
    '[{"type":"text","x":0,"y":0,"text":"a"}]',
    '{"type":"module"}',
    '[1, 2]',
    'the "type": "excalidraw" field',
  ];
  expect(texts.map(looksLikeExcalidraw)).toEqual([true, true, false, false, false]);
});

test('a small picture cannot inflate past the limit on size', () => {
  const encoded = strFromU8(zlibSync(new Uint8Array(4 * 2 ** 20).fill(32)), true);
  const svg = carrierSvg.replace(/(?<=payload-start -->)[^<]*/, btoa(JSON.stringify({ compressed: true, encoded })));
  const { fileBytes } = LIMITS;
  onTestFinished(() => void (LIMITS.fileBytes = fileBytes));
  LIMITS.fileBytes = 2 ** 20;
  expect(() => finish(readText(svg))).toThrow('The drawing inside the picture is larger than the limit of 1 MiB.');
});

test.each([
  ['an empty file', () => '', 'BAD_INPUT', /nothing in it/],
  ['a truncated scene', () => CLEAN.slice(0, 900), 'BAD_INPUT', /cut short/],
  ['a truncated PNG', () => carrierPng.subarray(0, -40), 'BAD_INPUT', /PNG is cut short/],
  ['a truncated SVG', () => carrierSvg.slice(0, 300), 'BAD_INPUT', /SVG is cut short/],
  ['a damaged SVG', () => carrierSvg.replace('start -->', 'start -->%'), 'BAD_INPUT', /damaged/],
  ['broken JSON', () => '{"elements": [,]}', 'BAD_INPUT', /JSON is broken/],
  ['other JSON', () => '{"name": "a package"}', 'BAD_INPUT', /not an Excalidraw drawing/],
  ['a backup', () => '```json\n[{"type":"sideboard-backup"}]\n```', 'BAD_INPUT', /Sideboard backup/],
  ['a binary file', () => new Uint8Array([0x50, 0x4b, 3, 4, 0, 0]), 'BAD_INPUT', /another kind/],
  ['a scene with nothing in it', () => sceneFile([saved('laser', 'a')]), 'BAD_INPUT', /no elements.*laser/],
  ['deep nesting', () => '['.repeat(100_000), 'TOO_LARGE', /nesting limit of 32/],
  ['a long text', () => sceneFile([saved('text', 'a', { text: 'x'.repeat(20_001) })]), 'TOO_LARGE', /20000 characters/],
  [
    'a long line',
    () => sceneFile([saved('line', 'a', { points: Array(20_001).fill([0, 0]) })]),
    'TOO_LARGE',
    /20000 points/,
  ],
  ['a huge shape', () => sceneFile([saved('ellipse', 'a', { width: 1e300 })]), 'TOO_LARGE', /1000000 pixels/],
  ['too many elements', () => `[${'{},'.repeat(100_000)}{}]`, 'TOO_LARGE', /100000 elements/],
])('%s is refused by name', async (_name, input, reason, message) => {
  await expect(imported(input())).rejects.toMatchObject({
    refusal: { reason, message: expect.stringMatching(message) },
  });
});

describe('on any input the readers give sound records or a refusal', () => {
  async function expectSound(input) {
    const draft = await imported(input).catch((error) => expect(error).toBeInstanceOf(Refused) && null);
    if (!draft) return;
    for (const record of draft.records()) expect(recordSchemaFor(record).safeParse(record).error).toBeUndefined();
    const { added } = draft.edits();
    expect(Draft.of(await blankDraft(), draft.edits()).edits().added).toEqual(added);
    for (const element of draft.elements()) expect(Object.values(draft.boundsOf(element)).flat()).not.toContain(NaN);
    expect(JSON.parse(writeExcalidraw(draft)).elements.length).toBeGreaterThanOrEqual(draft.count('element'));
  }

  test('scenes with fields changed at random', async () => {
    const base = [
      ...ORDER_FLOW,
      saved('frame', 'f'),
      saved('freedraw', 'd', { points: [[0, 0]] }),
      saved('image', 'i'),
    ];
    const more = [
      'frameId',
      'groupIds',
      'label',
      'start',
      'end',
      'children',
      'customData',
      'link',
      'elbowed',
      'pressures',
    ];
    const names = [...new Set([...base.flatMap(Object.keys), ...more])];
    const ids = base.map(({ id }) => id);
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(undefined, 0, -1, 1e308, [], '__proto__', 'constructor', ...ids, ...base.map(({ type }) => type)),
      fc
        .constantFrom(...ids)
        .chain((id) => fc.constantFrom({ id }, { elementId: id }, [id], [{ id }], { type: 'text', id })),
    );
    const edits = fc.array(fc.tuple(fc.nat(base.length - 1), fc.constantFrom(...names), value), { maxLength: 12 });
    const property = fc.asyncProperty(edits, (list) => {
      const elements = structuredClone(base);
      for (const [i, name, next] of list) elements[i][name] = next;
      return expectSound(JSON.stringify(elements));
    });
    await fc.assert(property, { seed: 6, numRuns: 400 });
  });

  test('files with a byte changed or their end cut off', async () => {
    const files = fc.constantFrom(Buffer.from(CLEAN), carrierPng, Buffer.from(carrierSvg));
    const property = fc.asyncProperty(files, fc.nat(), fc.option(fc.nat(255)), async (file, place, byte) => {
      const at = place % file.length;
      const bytes = byte === null ? file.subarray(0, at) : Buffer.from(file).fill(byte, at, at + 1);
      const isPlainPicture = await (async () => finish(readBytes(bytes)) === null)().catch(() => false);
      if (!isPlainPicture) await expectSound(bytes);
    });
    await fc.assert(property, { seed: 6, numRuns: 300 });
  });
});

test('a JSON array is split into the same members however it is cut', () => {
  const members = fc.array(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 3 })));
  const property = fc.property(members, fc.integer({ min: 1, max: 20 }), (list, size) => {
    const [text, splitter] = [JSON.stringify(list), new JsonSplitter()];
    const pieces = text.match(new RegExp(`[^]{1,${size}}`, 'g'));
    expect(pieces.flatMap((piece) => splitter.push(piece))).toEqual(list.map((member) => JSON.stringify(member)));
    expect(splitter.isOpen).toBe(false);
  });
  fc.assert(property, { seed: 6 });
});

describe.skipIf(corpusScenes().length === 0)('public files', () => {
  test.each(corpusScenes())('%s arrives whole and survives out and in', async (name, path) => {
    const bytes = readFileSync(path);
    const json = name.endsWith('.png')
      ? sceneInPng(bytes)
      : name.endsWith('.svg')
        ? sceneInSvg(String(bytes))
        : JSON.parse(bytes);
    const lists = json.elements
      ? [json.elements]
      : (json.libraryItems ?? json.library).map((item) => item.elements ?? item);
    const live = lists.map((list) => list.filter(({ isDeleted }) => !isDeleted));
    const isLabel = (element, list) => element.containerId && list.some(({ id }) => id === element.containerId);
    const letters = (texts) =>
      texts
        .map((text) => text?.replace(/\s/g, ''))
        .filter(Boolean)
        .sort();

    const draft = await imported(bytes);
    expect(draft.count('element')).toBe(
      live.flatMap((list) => list.filter((element) => !isLabel(element, list))).length,
    );
    expect(letters(draft.elements().map(({ text }) => text))).toEqual(
      letters(live.flat().map(({ text, label, name }) => label?.text ?? text ?? name)),
    );
    expect(differences(comparable(await imported(writeExcalidraw(draft))), comparable(draft))).toEqual([]);
  });
});

test('an import leaves alone a brief that is written while it pauses', async () => {
  const board = await blankDraft();
  const draft = new Draft(board);
  const work = drawContent(draft, finish(readText(sceneFile(ORDER_FLOW, { appState: { name: 'Orders' } }))));
  while (draft.count('element') === 0) work.next();
  board.update(HEADER_ID, { brief: 'Order, pay' });
  finish(work);
  expect(Draft.of(board, draft.edits()).header).toMatchObject({ title: 'Orders', brief: 'Order, pay' });
});

test('a brief that is written between two files of one import is kept', async () => {
  const board = await blankDraft();
  const draft = new Draft(board);
  const drawFile = () =>
    finish(drawContent(draft, finish(readText(sceneFile(ORDER_FLOW, { appState: { name: 'Orders' } })))));
  drawFile();
  board.update(HEADER_ID, { brief: 'Order, pay' });
  drawFile();
  expect(Draft.of(board, draft.edits()).header).toMatchObject({ title: 'Orders', brief: 'Order, pay' });
});
