import * as z from 'zod';
import type { Reversal } from '../board/change';
import type { Draft } from '../board/draft';
import type { Details, Refusal } from '../board/refusal';
import type { Scene } from '../board/scene';
import type { Replica } from '../db/replica';
import type { CallerRow, DocumentRow, FileRow } from '../db/rows';
import type { Rule } from '../rules/rule';

export interface ToolContext {
  /** The caller's board as this caller may see it. Read it, and build drafts on it. */
  scene: Scene;
  /** The board itself, with nothing hidden. Nothing from it may go into a result. */
  replica: Replica;
  caller: CallerRow;
  /** The calling tab, or the tab beside the panel. */
  tabId: number | null;
  /** The call's id, which is the same when the call is sent again. */
  callId: string;
  turn: string;
  signal: AbortSignal;
}

export interface WriteOptions {
  /** Parks it as a proposal whatever the board's mode. */
  propose?: boolean;
  /** Parks this rule for the person to adopt. It is no part of the Change, so no agent's Change ever holds a rule. */
  rule?: Rule;
  reversal?: Reversal;
  files?: readonly FileRow[];
  /** Result fields that a caller also gets while the write is parked. */
  preview?: Details;
}

/** What a tool returns in place of writing. The worker guards it, then commits or parks it. */
export class Write {
  constructor(
    readonly label: string,
    readonly draft: Draft,
    readonly result: Details = {},
    readonly options: WriteOptions = {},
  ) {}
}

export type Outcome = Write | Refusal | Details;

export interface GateState {
  scene: Scene;
  row: DocumentRow;
  /** Every site's document of page notes. Given when tools are listed. */
  notes?: readonly DocumentRow[];
  caller: CallerRow;
}

export interface Gate {
  isOpen(state: GateState): boolean;
  /** The answer to a call while it is closed. Without one, the tool runs and gives its own. */
  refusal?: Refusal;
}

export interface Tool<Input = unknown> {
  name: string;
  /** At most 500 characters. */
  description: string;
  /** Text that follows the description and depends on the board, such as standing rules. */
  addendum?(scene: Scene): string;
  input: z.ZodType<Input>;
  /** `read` changes nothing; `act` reaches outside the board; `destroy` can remove what others made. */
  effect: 'read' | 'act' | 'write' | 'destroy';
  /** Its result can hold text that people or pages wrote. */
  quotesContent: boolean;
  /** Also offered under a view-only share. By default, only reads are. */
  forViewers?: boolean;
  /** Offered on these routes only. */
  routes?: readonly CallerRow['route'][];
  /** The `board` in its result becomes the caller's board. */
  opensBoard?: boolean;
  /** Whether this call saves a file, which a site may do only so often. */
  downloads?(input: Input): boolean;
  gate?: Gate;
  run(input: Input, context: ToolContext): Outcome | Promise<Outcome>;
}

/** A tool as its listing shows it. */
export type ToolSignature = Omit<Tool, 'run'>;

type Arguments<Shape extends z.ZodRawShape> = z.infer<z.ZodObject<Shape, z.core.$strict>>;

export function defineTool<Shape extends z.ZodRawShape>(
  tool: Omit<Tool<Arguments<Shape>>, 'input'> & { input: Shape },
): Tool<Arguments<Shape>> {
  return { ...tool, input: z.strictObject(tool.input) as z.ZodType<Arguments<Shape>> };
}
