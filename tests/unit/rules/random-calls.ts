/** Seeded input for any tool, made from its JSON Schema, so that a new tool is covered as soon as it is in the table. */
import { listingOf } from '@/lib/tools/listing';

export class Dice {
  constructor(private state) {}

  /** From 0 up to 1. */
  next() {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return this.state / 2 ** 32;
  }

  chance = (share) => this.next() < share;
  between = (low, high) => low + Math.floor(this.next() * (high - low + 1));
  pick = (items) => items[this.between(0, items.length - 1)];
  some = (make, most = 3) => Array.from({ length: this.between(1, most) }, make);
  shuffled = (items) =>
    items
      .map((item) => [this.next(), item])
      .sort((a, b) => a[0] - b[0])
      .map(([, item]) => item);
}

export const SENTENCES = {
  floor: [
    'No bars within 4 m of an exit',
    'Keep booths in the east',
    'No tables in the south',
    'Keep tables within 12 m of the stage',
    'Leave 1.5 m between tables',
    'No more than 110 guests',
    'Never remove booths',
    'Do not move the bar',
  ],
  diagram: [
    'Keep Client left of Server',
    'Keep Server in Backend',
    'Keep everything 60 px from Database',
    'Keep stickies near an ellipse',
    'Never connect Client and Database',
    'Keep the text of Server',
    'Never delete Client',
    'Only blue, green and white',
    'At most 2 diamonds',
  ],
};

const JUNK = [null, -1, 1e12, '', 'nothing', [], {}, true];

export function randomInput(tool, scene, dice) {
  const { floor } = scene.header;
  const element = () => dice.pick(scene.elements());
  // Ids are minted at random, so elements are picked by their stacking order.
  const id = () => (dice.chance(0.03) ? (dice.pick(scene.all('rule'))?.id ?? 'header') : (element()?.id ?? 'none'));
  const place = (metres, pixels) => (floor ? dice.between(0, 2 * metres) / 2 : dice.between(-100, pixels));
  const side = () => (floor ? dice.between(1, 4) : dice.between(40, 300));
  const colour = () => dice.pick(['red', '#e3edfb', 'green', 'none']);
  const kind = () =>
    dice.pick(floor ? ['round_table', 'rect_table', 'bar', 'booth'] : ['rectangle', 'sticky', 'diamond', 'frame']);
  const position = () => ({ x: place(28, 900), y: place(18, 500) });
  const words = () => dice.pick(['Cache', 'Queue', 'Server']);
  const field = () => dice.pick([position(), { text: words() }, { fill: colour() }, { width: side() }]);
  const skeleton = () => ({ type: 'rectangle', ...position(), backgroundColor: colour(), locked: dice.chance(0.2) });

  const byName = {
    ...{ id, from: id, to: id, element_id: id, ids: () => dice.some(id), kind },
    ...{ x: () => position().x, y: () => position().y, width: side, height: side },
    ...{ fill: colour, stroke: colour, color: colour, font_size: () => 14, scale: () => 0.1, target_seats: () => 8 },
    brief: () => 'Checkout: cart, address, payment',
    // Node can neither download a file nor fetch the extension's fonts.
    deliver: () => 'data',
    fonts: () => false,
  };
  const fromSchema = (schema, name) => {
    if (byName[name]) return byName[name]();
    if (schema.enum) return dice.pick(schema.enum);
    if (schema.anyOf) return fromSchema(dice.pick(schema.anyOf));
    if (schema.type === 'array') return dice.some(() => fromSchema(schema.items));
    if (schema.type === 'boolean') return dice.chance(0.5);
    if (schema.type === 'string') return words();
    if (schema.type !== 'object') return dice.between(1, 3);
    const isGiven = (key) =>
      key === 'deliver' || key === 'scale' || schema.required?.includes(key) || dice.chance(0.25);
    const given = Object.entries(schema.properties ?? {}).filter(([key]) => isGiven(key));
    return Object.fromEntries(given.map(([key, each]) => [key, fromSchema(each, key)]));
  };

  const change = () =>
    dice.pick([
      { op: 'add', kind: kind(), ...position() },
      { op: 'move', id: id(), ...position() },
      { op: 'update', id: id(), ...field() },
      { op: 'remove', id: id() },
      ...(floor ? [] : [{ op: 'add', kind: 'arrow', from: id(), to: id() }]),
    ]);
  const rawEdits = () => {
    const record = dice.chance(0.3) ? dice.pick([scene.header, ...scene.all('rule')]) : (element() ?? scene.header);
    const after = {
      element: dice.pick([{ locked: !record.locked }, { text: words() }]),
      rule: { enabled: !record.enabled },
      header: { mode: 'draw' },
    }[record.type];
    const before = Object.fromEntries(Object.keys(after).map((key) => [key, record[key]]));
    return dice.pick([
      { updated: [{ id: record.id, before, after }] },
      { removed: [record] },
      { added: [{ ...record, id: `copy${dice.between(0, 1e6)}` }] },
    ]);
  };
  // These need parts that agree with each other, which a schema does not say.
  const byTool = {
    propose_changes: () => ({ summary: 'A plan', changes: dice.some(change) }),
    propose_rule: () => ({ instruction: dice.pick(SENTENCES[scene.header.kind]) }),
    create_floor: () => ({ template: 'willowmere' }),
    create_view: () => ({ elements: dice.some(skeleton) }),
    create_diagram: () => ({
      title: 'Flow',
      nodes: [
        { id: 'a', label: words(), ...(dice.chance(0.5) && { element_id: id() }) },
        { id: 'b', label: words(), tone: dice.pick(['blue', 'rose']) },
      ],
      edges: [{ from: 'a', to: 'b' }],
    }),
    import_diagram: () => ({
      text: dice.pick([
        'flowchart LR\n a --> b{Paid?}',
        JSON.stringify({ type: 'excalidraw', elements: [{ ...skeleton(), id: id(), width: 80, height: 40 }] }),
      ]),
    }),
    update_board: () => ({
      expected_revision: scene.revision,
      ...dice.pick([
        { set: [{ id: id(), ...field() }] },
        { set: [{ id: id(), locked: dice.chance(0.5) }] },
        { remove: [id()] },
        { elements: [{ id: id() }] },
      ]),
    }),
    optimise_layout: () => ({
      objective: 'maximise_seating',
      target_seats: 8,
      ...(dice.chance(0.3) && {
        objective: dice.pick(['widen_circulation', 'improve_sightlines']),
        target_seats: undefined,
      }),
    }),
    reverse_connector: () => ({ id: dice.pick(scene.all('arrow'))?.id ?? 'none' }),
    resolve_pin: () => ({ id: dice.pick(scene.all('pin'))?.id ?? 'none' }),
    withdraw_proposal: () => ({}),
    save_board: () => ({ edits: rawEdits() }),
  };

  const { inputSchema } = listingOf(tool);
  const input = byTool[tool.name]?.() ?? fromSchema(inputSchema);
  const spoiled = dice.chance(0.05) && dice.pick(Object.keys(inputSchema.properties ?? {}));
  return spoiled ? { ...input, [spoiled]: dice.pick(JUNK) } : input;
}
