import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { browser } from 'wxt/browser';
import { newId } from '@/lib/board/ids';
import { PERSON } from '@/lib/board/records';
import type { Result } from '@/lib/board/refusal';
import { listen, type CallReport } from '@/lib/db/events';
import type { CallerRow, DocumentRow } from '@/lib/db/rows';
import type { PanelAgent } from '@/lib/mediator/panel-handlers';
import { siteRows } from '@/lib/notes/library';
import { askWorker, refusalOfUnanswered } from '@/lib/platform/messages';
import * as gates from '@/lib/tools/gates';
import type { ToolListing } from '@/lib/tools/listing';
import { useBoardStore } from './board';
import { preference } from './preference';
import { useSiteStore } from './site';

const LOGGED_CALLS = 300;

export interface CallOptions {
  agent?: PanelAgent;
  /** By default, the board on screen. */
  board?: string;
  turn?: string;
  signal?: AbortSignal;
}

/** Tool calls from inside the panel, and the log of every agent's calls since the panel opened. */
export const useAgentStore = defineStore('agent', () => {
  const board = useBoardStore();
  const site = useSiteStore();
  /** Newest first. */
  const log = shallowRef<CallReport[]>([]);
  const toolGates = preference<{ build: string; gates: [string, string | null][] }>('tool-gates', {
    build: '',
    gates: [],
  });
  const noteRows = new Map<string, DocumentRow>();

  listen((event) => {
    if (event.type === 'call') log.value = [event, ...log.value].slice(0, LOGGED_CALLS);
    if (event.type === 'commit' && event.row.kind === 'notes') noteRows.set(event.row.id, event.row);
    // Sites, MCP clients and the highlights on pages follow what is stored, and the worker may be asleep.
    const outsiders = site.callers.some(({ route }) => route === 'site' || route === 'mcp');
    if (event.type === 'commit' && event.step.actor.id === PERSON.id && (outsiders || event.row.kind === 'notes'))
      askWorker('touched', event.row.id).catch(console.warn);
  });

  /** The panel follows when the call opens another board. Also gives that board and the tools now on offer. */
  async function callInFull(
    name: string,
    input: unknown,
    options: CallOptions = {},
  ): Promise<{ result: Result; board: string; tools: ToolListing[] }> {
    const { agent = 'console', board: on = board.id, turn, signal } = options;
    const id = newId();
    await board.source.save();
    const cancel = (): void => void askWorker('cancelFromPanel', { agent, id });
    signal?.addEventListener('abort', cancel);
    const reply = await askWorker('callFromPanel', { agent, id, name, input, board: on, turn, tabId: site.tab?.id });
    signal?.removeEventListener('abort', cancel);
    const { result } = reply;
    const { replica } = board.source;
    if (result.ok && reply.board && reply.board !== on) await board.open(reply.board);
    else if (on === replica.id && Number(result.revision) > replica.board.revision)
      await replica.sync(Number(result.revision));
    return { ...reply, board: (result.ok && reply.board) || on };
  }

  const call = (name: string, input: unknown = {}, options?: CallOptions): Promise<Result> =>
    callInFull(name, input, options).then(({ result }) => result, refusalOfUnanswered);

  const listTools = (agent: PanelAgent = 'console', on = board.id): Promise<ToolListing[]> =>
    askWorker('listTools', { agent, board: on });

  /** Asks the worker once for each build, so that opening the panel need not start it. */
  async function loadToolGates(): Promise<void> {
    const build = `${browser.runtime.getManifest().version} ${import.meta.url}`;
    if (toolGates.value.build !== build) toolGates.value = { build, gates: await askWorker('toolGates', undefined) };
  }

  void siteRows().then((rows) => rows.forEach((row) => noteRows.set(row.id, row)), console.warn);

  /** The names on offer to the console hook, worked out here so that they are never behind the board. */
  function toolNames(): string[] {
    const caller = {
      id: 'console',
      route: 'console',
      actor: { kind: 'agent', id: 'console' },
      share: null,
    } as CallerRow;
    const state = { scene: board.scene, row: board.source.replica.row!, caller, notes: [...noteRows.values()] };
    return toolGates.value.gates
      .filter(([, gate]) => gates[gate as keyof typeof gates]?.isOpen(state) ?? true)
      .map(([name]) => name);
  }

  return { log, call, callInFull, listTools, loadToolGates, toolNames };
});
