import { beforeAll, describe, expect, test } from 'vitest';
import { Draft } from '@/lib/board/draft';
import { nameOf } from '@/lib/board/naming';
import { paramsFromTools } from '@/lib/rules/params';
import { readSentence } from '@/lib/rules/sentences/read-sentence';
import { sentenceToReword } from '@/lib/rules/sentences/rewording';
import { statementOf } from '@/lib/rules/violations';
import { diagramBoard, floorBoard } from '../../support/ruled-board';
import { sketch } from '../brief/sketch';

const readAs = (sentence, scene) => {
  const reading = readSentence(sentence, scene);
  if (!reading.spec) return null;
  expectToReadBack(reading.spec, scene);
  return statementOf(reading.spec, scene);
};

/** A person rewords a rule by editing its sentence, so each sentence must read as the rule that it came from. */
function expectToReadBack(spec, scene) {
  const statement = statementOf(spec, scene);
  for (const sentence of [statement, sentenceToReword(spec, scene)]) {
    const again = readSentence(sentence, scene, spec).spec;
    expect(again && [again.kind, statementOf(again, scene)], sentence).toEqual([spec.kind, statement]);
  }
}

describe('on a floor', () => {
  let floor;
  beforeAll(async () => (floor = await floorBoard()));

  test.each([
    ['Keep booths within 5 m of the stage', 'Keep booths within 5 m of a stage.'],
    ['Keep booths in the north', 'Keep booths inside the north (x 0 to 30 m, y 0 to 6.5 m).'],
    ['Keep tables close to the stage', 'Keep tables within 5 m of a stage.'],
    ['No tables within 3 m of the stage', 'Keep tables at least 3 m from stages.'],
    ['No bars within 4 m of an exit', 'Keep bars at least 4 m from exits.'],
    ['No standing tables in the south', 'Keep long tables out of the south (x 0 to 30 m, y 13.5 to 20 m).'],
    ['No seating in the north east', 'Keep tables out of the north-east (x 20 to 30 m, y 0 to 6.5 m).'],
    ['No booths near the north exit', 'Keep booths at least 2 m from “North exit”.'],
    ['No bar within 10 feet of an exit', 'Keep bars at least 3.05 m from exits.'],
    ['No bar within twelve metres of an exit', 'Keep bars at least 12 m from exits.'],
    ['Leave 2 m between tables', 'Keep tables at least 2 m apart.'],
    ['Keep Table 3 next to Table 4', 'Keep “Table 3” within 2 m of “Table 4”.'],
    [
      'Please don’t put bars or booths closer than 2.5m to the doors.',
      'Keep bars and booths at least 2.5 m from exits.',
    ],
    ['never place a bar less than one and a half metres from the stage', 'Keep bars at least 1.5 m from stages.'],
    ['Booths must be at least twenty-five feet away from any exit', 'Keep booths at least 7.62 m from exits.'],
    ['Bars must not be within half a metre of the walkway', 'Keep bars at least 0.5 m from walkways.'],
    ['No table more than 15 m from the stage', 'Keep tables within 15 m of a stage.'],
    ['Keep the bar no more than 6 m from the stage', 'Keep bars within 6 m of a stage.'],
    ['Tables should be no closer than 3 m to the bar', 'Keep tables at least 3 m from bars.'],
    ['Every seat must be within 20 m of an exit', 'Keep tables within 20 m of an exit.'],
    ['Keep the bar away from the stage', 'Keep bars at least 2 m from stages.'],
    ['Nothing within 150 cm of the Champagne bar', 'Keep everything at least 1.5 m from “Champagne bar”.'],
    ['Leave 3 m clear around the stage', 'Keep everything at least 3 m from stages.'],
    ['Keep at least 4 m between booths and tables', 'Keep booths at least 4 m from tables.'],
    ['Keep round tables 6 ft apart', 'Keep round tables at least 1.83 m apart.'],
    ['Keep Table 1 and Table 12 at least 5 m apart', 'Keep “Table 1” at least 5 m from “Table 12”.'],
    [
      'Keep the sponsor booths near the south door',
      'Keep “Sponsor booth A” and “Sponsor booth B” within 5 m of “South exit”.',
    ],
    ['Do not move booth B', 'Keep “Sponsor booth B” in place.'],
    ['Keep the southwest corner clear', 'Keep everything out of the south-west (x 0 to 10 m, y 13.5 to 20 m).'],
    ['Keep bars out of the middle of the room', 'Keep bars out of the centre (x 10 to 20 m, y 6.5 to 13.5 m).'],
    ['Booths only in the eastern half', 'Keep booths inside the east half (x 15 to 30 m, y 0 to 20 m).'],
    ['No booths outside the east', 'Keep booths inside the east (x 20 to 30 m, y 0 to 20 m).'],
    ['Keep tables south of the stage', 'Keep tables below stages.'],
    ['At most two bars', 'Keep the number of bars to 2 at most.'],
    ['No long tables', 'Do not add a long table.'],
    ['Keep Table 3 away from the bar', 'Keep “Table 3” at least 2 m from bars.'],
    ['Keep table three and Table 4 together', 'Keep “Table 3” within 2 m of “Table 4”.'],
    ['Minimum gap of 1.5 m between tables', 'Keep tables at least 1.5 m apart.'],
    ['Exits need 3 m of clearance', 'Keep everything at least 3 m from exits.'],
    ['Keep the guest count under 200', 'No more than 199 seats.'],
    ['Never remove the bar', 'Keep bars on the board.'],
    ['Keep booths along the east wall', 'Keep booths within 1 m of the east wall.'],
    ['No tables along the left wall', 'Keep tables at least 2 m from the west wall.'],
    ['Leave 1 m between tables and the walls', 'Keep tables at least 1 m from the walls.'],
    ['No booth more than 3 m from a wall', 'Keep booths within 3 m of a wall.'],
    ['Keep tables in front of the stage', 'Keep tables below “Main stage”.'],
    ['Don’t put anything in front of the fire exits', 'Keep everything at least 2 m from exits.'],
    ['Keep walkways clear', 'Keep everything off walkways.'],
    ['Keep the bar and the stage 5 m apart', 'Keep bars at least 5 m from stages.'],
    ['Keep Table 3 and Table 4 within 3 m of each other', 'Keep “Table 3” within 3 m of “Table 4”.'],
    ['No two bars within 6 ft 6 in of each other', 'Keep bars at least 1.98 m apart.'],
    ['Could you keep the bar away from the stage?', 'Keep bars at least 2 m from stages.'],
    ['We need at least 2 m between tables', 'Keep tables at least 2 m apart.'],
    ['No guest should walk more than 20 m to an exit', 'Every seat is within a 20 m walk of an exit.'],
    ['No more booths', 'Keep the number of booths to 2 at most.'],
    ['Round tables only', 'Do not add a long table.'],
    ['Leave the stage alone', 'Keep stages in place.'],
    ['Make sure the bar isn’t near an exit', 'Keep bars at least 2 m from exits.'],
    ['Make sure nothing blocks the exits', 'Keep everything at least 2 m from exits.'],
    ['Ensure no tables are within 3 m of the stage at all times', 'Keep tables at least 3 m from stages.'],
    ['Make sure there is at least 3 m between the bar and any table', 'Keep bars at least 3 m from tables.'],
    ['Stop putting bars so close to the exits. Thanks!', 'Keep bars at least 2 m from exits.'],
    ['Stop moving the stage', 'Keep stages in place.'],
    ['For safety, keep booths 3m+ from the nearest exit', 'Keep booths at least 3 m from exits.'],
    ['Keep the bar away from the stage because of the noise', 'Keep bars at least 2 m from stages.'],
    ['Keep tables away from exits (at least 3 m)', 'Keep tables at least 3 m from exits.'],
    ['Don’t let the bar get within 3 m of an exit', 'Keep bars at least 3 m from exits.'],
    ['Neither bars nor booths should be within 3 m of an exit', 'Keep bars and booths at least 3 m from exits.'],
    ['The distance between the bar and the stage must be at least 8 m', 'Keep bars at least 8 m from stages.'],
    ['Tables need 1.5m between them', 'Keep tables at least 1.5 m apart.'],
    ['Keep everything 1 m apart', 'Leave at least 1 m between objects.'],
    ['Keep tables near the stage or the bar', 'Keep tables within 5 m of a stage or a bar.'],
    ['Keep the aisles free', 'Keep everything off walkways.'],
    ['We can’t have more than 2 bars', 'Keep the number of bars to 2 at most.'],
    ['Leave a 3 m gap in front of the exits', 'Keep everything at least 3 m from exits.'],
    ['Tables should have 2 m of space around them', 'Keep everything at least 2 m from tables.'],
    ['Can we cap the guest list at 180?', 'No more than 180 seats.'],
    ['One bar is enough', 'Keep the number of bars to 1 at most.'],
    ['The room holds 180 people max', 'No more than 180 seats.'],
  ])('%s', (sentence, statement) => expect(readAs(sentence, floor.scene)).toBe(statement));

  test.each([
    ['No more than 200 guests', { kind: 'capacity', params: { limit: 200 } }],
    ['Limit the capacity to two hundred and fifty', { kind: 'capacity', params: { limit: 250 } }],
    ['Fewer than 1,000 seats', { kind: 'capacity', params: { limit: 999 } }],
    ['Keep at least 75% of the floor clear', { kind: 'circulation', params: { ratio: 0.75 } }],
  ])('%s', (sentence, spec) => expect(readSentence(sentence, floor.scene).spec).toEqual(spec));

  test.each([
    'Make it pretty',
    'Keep Table 99 away from the bar',
    'No bars within 4-5 m of an exit',
    'No more than 3 seats at Table 1',
    '',
    'No bars within 4 m of an exit unless it is raining',
    'No bars within 4 m of an exit and no booths in the north',
    'No bars near exits except the north exit',
    'No bars within 4 furlongs of an exit',
    'No bars within -4 m of an exit',
    'No bars within 40 px of an exit',
    'No tables 3 m from the stage',
    'Keep tables exactly 3 m from the stage',
    'Keep Table 99 next to Table 4',
    'Keep tables near the dance floor',
    'Keep tables in front of the bar',
    'No tables in front of the stage',
    'No tables along the back wall',
    'Keep booths along the north and south walls',
    'Keep Table 1, Table 2 and Table 3 5 m apart',
    'I want at least 200 guests',
    'Only booths',
    'No tables left of the stage',
    'No booths near the east exit',
    'At least 200 guests',
    'No more than 8 guests per table',
    'No more than 3 bars in the north',
    'Don’t keep tables away from the stage',
    'Is the bar near the exit?',
    'No purple tables in the north',
    'Keep tables in the corner',
    'Keep tables near the stage and the bar',
    'Keep the bar within 10 m of both exits',
    'Keep the bar away from the stage because it is loud, and booths in the north',
    'No bars near exits because of guests unless it is raining',
    'Keep tables away from exits (except the north exit)',
    'The bar is near the exit',
    'Keep the bar open',
    'Never delete the nearest table',
  ])('refuses “%s”', (sentence) => expect(readAs(sentence, floor.scene)).toBeNull());

  test('reads back the built-in rules that have a number, and rules that only the form writes', () => {
    for (const rule of floor.scene.all('rule').filter(({ params }) => Object.keys(params).length))
      expectToReadBack(rule, floor.scene);
    for (const [kind, params] of [
      ['keep_out_zone', { kinds: ['bar'], zone: { x: -1, y: 2.5, width: 8, height: 4 }, zoneName: 'the Dance floor' }],
      ['keep_in_zone', { zone: { x: 0, y: 0, width: 8, height: 4 } }],
      ['min_clearance', { meters: 1.5, kinds: ['bar', 'booth'] }],
      ['max_count', { label: 'vip', limit: 2 }],
      ['keep_style', { kinds: ['stage'] }],
    ])
      expectToReadBack(paramsFromTools(floor.scene, kind, params), floor.scene);
  });

  test.each(['the south (x 0 to 30 m, y 0 to 6.5 m)', 'the north if it rains (x 0 to 30 m, y 0 to 6.5 m)'])(
    'refuses an area called “%s”',
    (area) => expect(readAs(`Keep bars out of ${area}`, floor.scene)).toBeNull(),
  );

  test('says which distance it took, and takes no bare number in a room shown in feet', () => {
    expect(readSentence('No booths near the stage', floor.scene).assumed).toContain('2 m');
    expect(readSentence('No booths within 3 m of the stage', floor.scene).assumed).toBeNull();
    const inFeet = new Draft(floor.scene);
    inFeet.update('header', { floor: { ...floor.scene.header.floor, units: 'feet' } });
    expect(readAs('No bars within 4 of an exit', floor.scene)).toBe('Keep bars at least 4 m from exits.');
    expect(readAs('No bars within 4 of an exit', inFeet)).toBeNull();
    expect(readAs('No bars within 10 feet of an exit', inFeet)).toBe('Keep bars at least 10 ft from exits.');
  });
});

describe('on a diagram', () => {
  let diagram;
  beforeAll(async () => (diagram = await diagramBoard()));

  test.each([
    ['Keep Client left of Server', 'Keep “Client” left of “Server”.'],
    ['The database must stay below "Client"', 'Keep “Database” below “Client”.'],
    ['Keep Close to done close to Client', 'Keep “Close to done” within 200 px of “Client”.'],
    ['Keep sticky notes at least 60px from the Server box', 'Keep sticky notes at least 60 px from “Server”.'],
    ['Keep Server and Database in the Backend frame', 'Keep “Server” and “Database” inside “Backend”.'],
    ['Keep Client out of Backend', 'Keep “Client” off “Backend”.'],
    ['Never connect Client to Database', 'Never connect “Client” to “Database”.'],
    ['No arrows between Client and Database', 'Never connect “Client” and “Database”, either way.'],
    ['No arrows into Client', 'Never connect anything to “Client”.'],
    ['Never delete Server', 'Keep “Server” on the board.'],
    ['Keep Server', 'Keep “Server” on the board.'],
    ['Keep Server’s text', 'Keep the text of “Server”.'],
    ['Do not rename the database', 'Keep the text of “Database”.'],
    ['Only use #112233, teal and white', 'Use only #112233, #008080 and #ffffff.'],
    ['Only blue', 'Use only #0000ff, #2f62a8 (blue line) and #e3edfb (blue fill).'],
    ['Limit colours to teal', 'Use only #008080.'],
    ['No direct link from Client to Database', 'Never connect “Client” to “Database”.'],
    ['Nothing may point to Client', 'Never connect anything to “Client”.'],
    ['Server must not leave Backend', 'Keep “Server” inside “Backend”.'],
    ['No overlapping boxes', 'Keep rectangles off each other.'],
    ['Client can’t access the database directly', 'Never connect “Client” to “Database”.'],
    ['Make sure Client never connects to Database', 'Never connect “Client” to “Database”.'],
    ['Server has to stay in the backend group', 'Keep “Server” inside “Backend”.'],
    ['No incoming arrows to Client', 'Never connect anything to “Client”.'],
    ['Client doesn’t belong in Backend', 'Keep “Client” off “Backend”.'],
    ['Don’t change what the Server step says', 'Keep the text of “Server”.'],
    ['Stickies must be yellow', 'For sticky notes, use only #ffff00.'],
  ])('%s', (sentence, statement) => expect(readAs(sentence, diagram.scene)).toBe(statement));

  test.each([
    'Keep Client left of Nobody',
    'Keep Client in Server',
    'Only nice colours',
    'No bars',
    'Keep Client along the east wall',
    'Don’t touch Server',
    'Keep Client 2 m from Server',
    'No incoming arrows from Client',
    'Nothing should overlap',
  ])('refuses “%s”', (sentence) => expect(readAs(sentence, diagram.scene)).toBeNull());

  describe('a reworded rule keeps its elements', () => {
    const LONG = 'Check the order, the address and the payment details';
    test.each([
      ['with a long label', [LONG]],
      ['whose labels are cut short alike', [`${LONG} again`, `${LONG} once more`]],
      ['with commas and “and” in their labels', ['Pick, pack and ship', 'Q and A']],
      ['that share a label with another', ['Client']],
      ['past the four that it names', ['a1', 'b1', 'c1', 'd1', 'e1', 'f1', 'g1']],
    ])('%s', (_, labels) => {
      const draft = new Draft(diagram.scene);
      const ids = sketch(draft, labels).map(({ id }) => id);
      const rule = paramsFromTools(draft, 'keep_clear_of', { ids, anchorId: diagram.id('Server'), pixels: 40 });
      const { spec } = readSentence(sentenceToReword(rule, draft).replace('40 px', '90 px'), draft, rule);
      expect(spec).toEqual({ kind: rule.kind, params: { ...rule.params, distance: 90 } });
    });
  });

  test('takes a label as messages shorten it', () => {
    const draft = new Draft(diagram.scene);
    const [step] = sketch(draft, ['Check the order, the address and the payment details']);
    expect(readSentence(`Never delete ${nameOf(step)}`, draft).spec.params.ids).toEqual([step.id]);
  });

  test('refuses a name that two elements bear, and takes an id', () => {
    const twins = new Draft(diagram.scene);
    twins.update(diagram.id('Server'), { text: 'client' });
    expect(readSentence('Never delete Client', twins).problem).toContain('Several elements');
    expect(readSentence(`Never delete ${diagram.id('Server')}`, twins).spec.params.ids).toEqual([diagram.id('Server')]);
  });
});
