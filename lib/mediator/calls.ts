/** Runs one tool call for one caller: validate, build, guard, then commit or park. Every route comes through here. */
import { shorten } from '../board/naming';
import { isRefusal, messageOf, refuse, Refused, type Result } from '../board/refusal';
import { defaultBoard } from '../db/boards';
import { announce } from '../db/events';
import { withdrawParked } from '../db/parked';
import { openDocument, type Replica } from '../db/replica';
import type { CallerRow } from '../db/rows';
import { nestsTooDeep } from '../formats/faults';
import { LIMITS } from '../limits';
import { badInput, parseInput } from '../tools/arguments';
import { isOnRoute, isPermitted } from '../tools/listing';
import { mayReach, reachBoard, visibleTo } from '../tools/reach';
import { TOOLS } from '../tools/table';
import { Write, type Tool, type ToolContext } from '../tools/tool';
import { refund, spend, spendCall } from './allowance';
import { noteCall, turnOf } from './callers';
import { inTurn } from './contention';
import { answerTo } from './parking';
import { carryOut, earlierProgress, requireCurrent, type Progress } from './writing';

export interface Call {
  /** Minted by the sender, and the same when the call is sent again. */
  id: string;
  name: string;
  input: unknown;
  /** Works on this board instead of the caller's current one, which it then becomes. */
  board?: string;
  /** `board` is for this call only: a caller that has a current board keeps it. */
  visit?: boolean;
  /** Answers "pending" to a confirm at once, and does not wait for the person. */
  noWait?: boolean;
  /** Without one, calls less than two minutes apart form a turn. */
  turn?: string;
  tabId?: number;
  /** An earlier sending got no answer, and may have taken effect. */
  resent?: boolean;
}

const ATTEMPTS = 8;
const MEMBERS_SHOWN = 5;
const CANCELLED = refuse('CANCELLED', 'The call was cancelled.', 'Call again if it is still wanted.');
const limited = new WeakSet<CallerRow['actor']>();
const running = new Map<string, AbortController>();

const keyOf = (caller: CallerRow, id: string): string => `${caller.id}/${id}`;

/** Never throws. */
export async function callTool(caller: CallerRow, call: Call): Promise<Result> {
  const key = keyOf(caller, call.id);
  const controller = new AbortController();
  running.set(key, controller);
  let result: Result;
  let input: unknown;
  try {
    spendCall(caller);
    input = readInput(call.input);
    // One caller's calls run in order, so that each sees the one before. Waiting for the person holds up no one.
    const progress = await navigator.locks.request(`sideboard-caller-${caller.id}`, () =>
      start(caller, { ...call, input }, controller.signal),
    );
    if ('ok' in progress) result = progress;
    else {
      if (controller.signal.aborted) await cancelCall(caller, call.id);
      result = await answerTo(progress.parked, progress.preview, call.noWait);
      if (progress.parked.kind === 'confirm' && isWritten(call, result)) await refund(caller, 'confirms');
    }
    // What was written before the share ended is reported as written. Nothing else gets out.
    if (!isWritten(call, result)) requireCurrent(caller);
  } catch (error) {
    if (error instanceof Refused) result = error.refusal;
    else if (controller.signal.aborted) result = CANCELLED;
    else
      result = refuse(
        'FAILED',
        `Sideboard could not finish this: ${messageOf(error)}`,
        'Try again; if it fails again, tell the person.',
      );
  } finally {
    running.delete(key);
  }
  report(caller, { ...call, input }, result);
  return result;
}

const isWritten = ({ name }: Call, result: Result): boolean =>
  result.ok && 'revision' in result && TOOLS.get(name)!.effect !== 'read';

export async function cancelCall(caller: CallerRow, id: string): Promise<void> {
  running.get(keyOf(caller, id))?.abort();
  await withdrawParked(({ call }) => call === keyOf(caller, id));
}

/** The board that a caller works on. One that has gone to the trash gives way to the shared one or the panel's. */
export async function boardOf(caller: CallerRow): Promise<Replica> {
  const current = caller.board ? await openDocument(caller.board) : null;
  if (current && mayReach(caller, current.row)) return current;
  return reachBoard(caller, caller.share?.board ?? (await defaultBoard()));
}

async function start(caller: CallerRow, call: Call, signal: AbortSignal): Promise<Progress> {
  requireCurrent(caller);
  const tool = TOOLS.get(call.name);
  if (!tool || !isOnRoute(tool, caller.route)) {
    return refuse('NOT_FOUND', `There is no tool "${shorten(call.name, 40)}".`, 'List the tools, or call read_me.');
  }
  if (!isPermitted(tool, caller)) {
    return refuse('NOT_SHARED', 'This site may only view the board.', 'Ask the person to share it for editing.');
  }
  const input = parseInput(tool.input, call.input);
  const turn = call.turn ?? turnOf(caller);
  const callId = keyOf(caller, call.id);

  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const replica = await (call.board ? reachBoard(caller, call.board) : boardOf(caller));
    const before = replica.board.revision;
    const lostBoard = !call.board && caller.board !== null && caller.board !== replica.id;
    const visiting = call.visit && call.board && caller.board !== null && caller.board !== replica.id;
    if (caller.board !== replica.id && !visiting) await noteCall(caller, replica.id, before, 0);
    // A write meant for a board that is gone must not land on another.
    if (lostBoard && tool.effect !== 'read' && !tool.opensBoard) {
      const message = 'The board that you were on has been deleted. You are now on another one.';
      return refuse('NOT_FOUND', message, 'Call get_canvas_summary to see it, or open_board.');
    }
    const context = { replica, caller, tabId: call.tabId ?? null, callId, turn, signal };
    const build = (): Promise<Progress | null> =>
      run(tool, input, { ...context, scene: visibleTo(caller, replica.board) }).catch(async (error: unknown) => {
        if (!(error instanceof Refused)) throw error;
        // The first sending of this call may be the very reason why the second is refused.
        return (await earlierProgress(callId)) ?? error.refusal;
      });
    const earlier = call.resent ? await earlierProgress(callId) : null;
    const progress = earlier ?? (await (tool.effect === 'read' ? build() : inTurn(replica.id, attempt > 0, build)));
    if (!progress) continue;
    const opened =
      tool.opensBoard && 'ok' in progress && progress.ok && (progress.board as { id: string; revision: number });
    const { revision } = replica.board;
    // The call has taken effect. If this write failed it, the agent would try again and apply it twice.
    if (opened) await noteCall(caller, opened.id, opened.revision, 0).catch(console.warn);
    else if (!visiting) await noteCall(caller, replica.id, revision, revision - before).catch(console.warn);
    return progress;
  }
  return refuse('STALE_REVISION', 'The board kept changing while this call was prepared.', 'Call again.');
}

/** Null if the board moved on while the tool ran, and the call must be built again. */
async function run(tool: Tool, input: unknown, context: ToolContext): Promise<Progress | null> {
  const { scene, replica, caller, signal, callId } = context;
  signal.throwIfAborted();
  if (tool.gate?.refusal && !tool.gate.isOpen({ scene, row: replica.row!, caller })) return tool.gate.refusal;
  if (tool.downloads?.(input)) await spend(caller, 'downloads');
  const builtAt = replica.board.revision;
  const outcome = await tool.run(input, context);
  if (isRefusal(outcome)) return (await earlierProgress(callId)) ?? outcome;
  if (!(outcome instanceof Write)) return { ok: true, ...outcome };
  return carryOut(outcome, context, builtAt);
}

/** Some hosts hand over the arguments as JSON text. */
function readInput(input: unknown): unknown {
  let value = input ?? {};
  try {
    if (typeof input === 'string') value = JSON.parse(input);
  } catch {
    throw badInput('input', 'expected an object, or its JSON text.');
  }
  if (nestsDeeper(value, LIMITS.nesting)) throw nestsTooDeep('input');
  return value;
}

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const members = Array.isArray(value) ? value : Object.values(value);
  return levels === 0 || members.some((member) => nestsDeeper(member, levels - 1));
}

/** The start of a value's JSON, at a cost that does not grow with its texts and lists. */
function glimpseOf(value: unknown, length: number): string {
  const cut = (_name: string, member: unknown): unknown => {
    if (typeof member === 'string') return member.slice(0, length);
    const more = Array.isArray(member) ? member.length - MEMBERS_SHOWN : 0;
    return more > 0 ? [...(member as unknown[]).slice(0, MEMBERS_SHOWN), `${more} more`] : member;
  };
  return shorten(JSON.stringify(value, cut), length);
}

function report({ actor, board }: CallerRow, { name, input, visit, board: named }: Call, result: Result): void {
  // One line in the panel's log stands for a whole flood.
  const isLimited = !result.ok && result.reason === 'RATE_LIMITED';
  if (isLimited && limited.has(actor)) return;
  if (isLimited) limited.add(actor);
  else limited.delete(actor);
  announce({
    type: 'call',
    actor,
    document: (visit && named) || board,
    tool: shorten(name, 40),
    input: glimpseOf(input ?? {}, 300),
    result: glimpseOf(result, 600),
    outcome: !result.ok ? result.reason : result.status === 'pending' ? 'pending' : 'ok',
    message: result.ok ? '' : result.message,
    time: Date.now(),
  });
}
