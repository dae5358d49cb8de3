/** Turns an MCP call into a call of the worker's, as the model or as its inline view. */
import * as z from 'zod';
import type { Details } from '../board/refusal';
import { openDocument } from '../db/replica';
import { callTool } from '../mediator/calls';
import { parseInput } from '../tools/arguments';
import { saveBoard } from '../tools/bridge/save-board';
import { boardIdInput, callAsView, watchBoard } from '../tools/bridge/view-tools';
import { boardNews, snapshotOf } from './board-news';
import { callerOf, viewCallerOf } from './callers';
import type { Answer, ClientInfo, ToolCall } from './protocol';

/** A larger board is left for the view to ask for, so that a call's cost does not follow the board's size. */
const SNAPSHOT_ELEMENTS = 1_000;

const boardChoice = z.object(boardIdInput);

export async function answerCall(client: ClientInfo, id: string, call: ToolCall): Promise<Answer> {
  const { board_id: given, ...input } = call.input;
  // Some models fill in every optional argument.
  const { board_id: board } = parseInput(boardChoice, { board_id: given === null || given === '' ? undefined : given });
  if ([saveBoard, watchBoard, callAsView].some(({ name }) => name === call.name))
    return answerView(client, id, call.name, input, board);

  const caller = await callerOf(client);
  const opens = call.name === 'open_board';
  const result = await callTool(
    caller,
    opens
      ? { id, name: call.name, input: { id: board, ...input } }
      : { id, name: call.name, input, board, visit: true },
  );
  if (!result.ok) return { result };
  const shown = (result.board as { id?: string } | undefined)?.id ?? board ?? caller.board!;
  const scene = call.withSnapshot ? (await openDocument(shown)).board : null;
  return {
    result,
    board: shown,
    ...(scene && scene.count('element') <= SNAPSHOT_ELEMENTS && { snapshot: snapshotOf(scene) }),
  };
}

async function answerView(
  client: ClientInfo,
  id: string,
  name: string,
  input: Details,
  named?: string,
): Promise<Answer> {
  const [view, model] = await Promise.all([viewCallerOf(client), callerOf(client)]);
  const board = named ?? model.board ?? undefined;
  if (name === watchBoard.name) return { result: await boardNews(view, board, parseInput(watchBoard.input, input)) };
  // The view mints the ids of its writes, so one that it sends again after a lost reply is known too.
  const call =
    name === callAsView.name
      ? parseInput(callAsView.input, input)
      : { id: typeof input.id === 'string' ? input.id : id, name, input };
  return { result: await callTool(view, { ...call, board, visit: true, noWait: true }) };
}
