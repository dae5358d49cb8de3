/**
 * One session that uses every tool on offer to an agent, with `text` wherever an argument takes words.
 * `call(name, input)` gives a result; `answer(accept)` answers what is parked. Gives `[name, result]` for each call.
 */
export async function useEveryTool({ call, answer, text, quote }) {
  const results = [];
  async function use(name, input = {}) {
    const result = await call(name, input);
    results.push([name, result]);
    return result;
  }
  const answered = async (accept, name, input) => (await Promise.all([use(name, input), answer(accept)]))[0];

  await use('read_me');
  await use('set_brief', { brief: `${text}. Then the order is packed. Then it is shipped.` });
  await use('get_brief');
  await use('draft_from_brief');
  const a = (await use('add_element', { kind: 'rectangle', text })).element.id;
  const b = (await use('duplicate_element', { id: a })).element.id;
  await use('move_element', { id: b, x: 900, y: 900 });
  await use('update_element', { id: b, fill: 'teal' });
  await use('align_element', { id: b, edge: 'left', to: a });
  await use('layer_element', { id: b, action: 'back' });
  const arrow = (await use('connect_elements', { from: a, to: b, label: text })).element.id;
  await use('reverse_connector', { id: arrow });
  await use('arrange_grid', { ids: [a, b] });
  await use('set_background', { color: 'ivory' });
  await use('undo_last');
  await use('redo_last');
  await use('resolve_pin', { id: (await use('pin_element', { id: a, note: text })).pin.id });
  await use('pin_element', { id: b, note: text });
  await use('pin_to_page', { quote, note: text });
  const nodes = ['x', 'y'].map((id) => ({ id, label: text, group: 'g' }));
  const edges = [{ from: 'x', to: 'y', label: text }];
  await use('create_diagram', { title: text, nodes, edges, groups: [{ id: 'g', label: text }] });
  await use('create_story', { title: text, steps: [1, 2].map(() => ({ title: text, body: text })) });
  await use('create_view', { title: text, elements: [{ type: 'text', x: 0, y: 0, text }] });
  await use('import_diagram', { text: `flowchart LR\n  a["${text.replaceAll('"', "'")}"] --> b` });
  await use('tidy_layout');
  const { revision } = await use('read_board', { limit: 1000 });
  await use('update_board', { expected_revision: revision, set: [{ id: a, text: `${text}!` }] });
  await use('update_board', { expected_revision: 1, set: [] });
  await use('select_element', { id: b });
  for (const name of ['list_elements', 'list_pins', 'list_boards', 'review_canvas', 'get_violations'])
    await use(name, { limit: 1000 });
  for (const name of ['get_canvas_summary', 'get_rulebook']) await use(name);
  for (const format of ['svg', 'excalidraw', 'mermaid', 'markdown']) await use('export_board', { format });
  await use('export_png', { deliver: 'data', scale: 0.2 });
  await answered(true, 'delete_element', { id: a });
  await answered(false, 'clear_canvas');
  await use('get_pending_proposal', { limit: 1000 });
  await answered(true, 'propose_rule', { kind: 'max_count', params: { label: text, limit: 50 } });
  await answered(true, 'propose_changes', { summary: text, changes: [{ op: 'add', kind: 'sticky', text }] });

  const { board } = await use('get_canvas_summary');
  const objects = [{ kind: 'exit', label: text, x: 0, y: 4 }];
  await use('create_floor', { name: text, width_m: 12, height_m: 10, capacity: 40, objects });
  for (const name of ['get_floor_plan', 'get_metrics']) await use(name);
  await use('explain_placement', { object_kind: 'round_table', x: 5, y: 5 });
  await use('optimise_layout', { objective: 'maximise_seating', target_seats: 8 });
  await use('withdraw_proposal');
  await use('export_board', { format: 'plan' });
  await use('open_board', { id: board.id });
  return results;
}
