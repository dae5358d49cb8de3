/** The MCP server against the built extension, through the official client over stdio. */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../support/mcp';
import { BUILT_COMMAND, sideboardCommand } from '../support/mcp-command';
import { startSession } from '../support/session';

async function median(label, runs, measure) {
  const times = [];
  for (let i = 0; i < runs; i++) times.push(await measure());
  console.log(`${label}: ${times.sort((a, b) => a - b)[runs >> 1].toFixed(1)} ms (median of ${runs})`);
}

async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

const session = await startSession({ webmcp: false });
const sideboard = sideboardCommand(join(session.scratch, 'home'));
try {
  const panel = await session.openTab();
  const { stdout: code } = await sideboard.run(['pair', '--port', String(await freePort()), '--no-wait']);
  await panel.evaluate((payload) => chrome.runtime.sendMessage({ name: 'pairBridge', payload }), code);

  await median('Start to the list of tools', 7, async () => {
    const time = await timed(async () => (await sideboard.stdio()).names());
    await sideboard.stop();
    return time;
  });

  let agent = await sideboard.stdio();
  await agent.must('add_element', { kind: 'rectangle' });
  await median('A read (get_canvas_summary)', 201, () => timed(() => agent.must('get_canvas_summary')));
  await median('A stored write (add_element)', 201, () =>
    timed(() => agent.must('add_element', { kind: 'rectangle' })),
  );

  await median('First server killed to the second’s next answer', 7, async () => {
    const { pid } = agent.transport;
    agent = await sideboard.stdio();
    await agent.must('list_boards');
    return timed(() => (process.kill(pid, 'SIGKILL'), agent.must('list_boards')));
  });
  console.log(`The inline view: ${statSync(join(BUILT_COMMAND, '../view.html')).size} bytes`);
} finally {
  await sideboard.stop();
  await session.close();
}
