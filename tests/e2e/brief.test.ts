import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { axeViolations, chord, elementsOf, execute, named, press, startSession, waitForText } from '../support/session';

let session, panel;
beforeAll(async () => (session = await startSession()));
afterAll(() => session.close());
afterEach(async () => {
  await panel.close();
  expect(session.errors).toEqual([]);
});

async function openBlankBoard() {
  panel = await session.openTab({ width: 320 });
  await execute(panel, 'open_board');
}

async function typeInto(name, text) {
  await named(panel, name, 'textbox').click();
  await chord(panel, 'Control+a');
  await panel.keyboard.type(text);
}

const labels = async () => (await elementsOf(panel)).filter(({ kind }) => kind !== 'arrow').map(({ text }) => text);

async function pins() {
  const elements = await elementsOf(panel);
  const { pins: open } = await execute(panel, 'list_pins', { open_only: true });
  return open.map(({ element_id, note }) => [elements.find(({ id }) => id === element_id)?.text, note]);
}

it('finds the gap from the empty board, on a board of its own, and one click closes it', async () => {
  await openBlankBoard();
  const { board } = await execute(panel, 'get_canvas_summary');
  await press(panel, 'Find the gap');
  await waitForText(panel, 'See the calls');
  expect(await pins()).toEqual([['Success', '“Payment” is missing between “Address” and “Success”.']]);
  expect((await execute(panel, 'get_canvas_summary')).board.id).not.toBe(board.id);

  await press(panel, 'Brief');
  await press(panel, 'Review board');
  await waitForText(panel, '1 error.');
  expect(await axeViolations(panel)).toEqual([]);
  await press(panel, 'Add the step');
  await waitForText(panel, 'Nothing to fix. The board shows 4 of 4 steps');
  expect([await labels(), await pins()]).toEqual([expect.arrayContaining(['Payment']), []]);
  await press(panel, 'Undo');
  await waitForText(panel, '1 error.');
});

it('drafts a typed brief, then shows and pins a finding', async () => {
  await openBlankBoard();
  await press(panel, 'Brief');
  await typeInto('Brief', 'something');
  await press(panel, 'Draft from brief');
  await waitForText(panel, 'The brief names no steps.');

  await typeInto('Brief', 'file claim, if approved pay, otherwise notify');
  await chord(panel, 'Control+Enter');
  await expect.poll(labels).toEqual(['File claim', 'Approved?', 'Pay', 'Notify']);
  await press(panel, 'Review board');
  await waitForText(panel, 'Nothing to fix.');

  const { element } = await execute(panel, 'add_element', { kind: 'rectangle', text: 'Stray' });
  await waitForText(panel, '“Stray” is not connected');
  await press(panel, 'Show');
  await expect
    .poll(async () => JSON.stringify((await execute(panel, 'get_canvas_summary')).selection))
    .toContain(element.id);
  await press(panel, 'Pin');
  await expect.poll(pins).toEqual([['Stray', '“Stray” is not connected to anything.']]);
});

it('keeps a brief that was being typed when the panel closed', async () => {
  await openBlankBoard();
  await press(panel, 'Brief');
  await typeInto('Brief', 'boil, pour');
  await panel.close();
  panel = await session.openTab();
  expect((await execute(panel, 'get_brief')).brief).toBe('boil, pour');
});

it('runs tools from a live list, and logs calls and refusals', async () => {
  await openBlankBoard();
  await press(panel, 'Agent');
  await press(panel, 'Tools');
  const listed = () => panel.$$eval('.tool-list code', (names) => names.map(({ textContent }) => textContent));
  await expect.poll(listed).toContain('set_brief');
  expect(await listed()).not.toContain('review_canvas');

  await panel.locator('.tool-list ::-p-text(set_brief)').click();
  await typeInto('Arguments as JSON', '{"brief": 1}');
  await press(panel, 'Run');
  await waitForText(panel, '1 refused');
  await typeInto('Arguments as JSON', '{"brief": "a, b"}');
  await press(panel, 'Run');
  await expect.poll(listed).toContain('review_canvas');
  const log = await panel.$$eval('.call-log li .row', (rows) => rows.map(({ textContent }) => textContent));
  expect(log.slice(0, 2)).toEqual(['set_briefok', 'set_briefBAD_INPUT']);
  expect(await axeViolations(panel)).toEqual([]);
});
