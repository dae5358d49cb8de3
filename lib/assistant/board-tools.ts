/** The assistant's calls on the board. They run in the worker, under the same guard as any agent's. */
import { newId } from '../board/ids';
import type { Result } from '../board/refusal';
import { askWorker } from '../platform/messages';
import type { ToolListing } from '../tools/listing';

/** Providers shrink a larger picture anyway, or refuse it. */
const PICTURE_SIDE = 1_568;
const SMALLEST_SCALE = 0.01;

export class BoardTools {
  /** Those on offer after the latest call. */
  listed: ToolListing[] = [];

  constructor(
    /** Changes when a call opens another board. */
    public board: string,
    private readonly turn: string,
    /** The tab of an attached page. With no such page, no tool may look at a tab. */
    private readonly tabId?: number,
  ) {}

  async call(name: string, input: unknown, signal?: AbortSignal): Promise<Result> {
    const { board, turn, tabId } = this;
    const call = { agent: 'assistant', id: newId() } as const;
    const cancel = (): void => void askWorker('cancelFromPanel', call);
    signal?.addEventListener('abort', cancel);
    try {
      const reply = await askWorker('callFromPanel', { ...call, name, input, board, turn, tabId });
      this.listed = reply.tools;
      // A refusal may come before the worker has moved the caller to this board.
      if (reply.result.ok) this.board = reply.board ?? board;
      return reply.result;
    } finally {
      signal?.removeEventListener('abort', cancel);
    }
  }

  /** Like `call`, but a picture in the result is taken out of it, at a size that models accept. */
  async callForModel(name: string, input: unknown, signal: AbortSignal): Promise<{ result: Result; picture?: string }> {
    let result = await this.call(name, input, signal);
    const side = result.data_url ? Math.max(Number(result.width), Number(result.height)) : 0;
    if (side > PICTURE_SIDE) {
      const scale = Math.max(SMALLEST_SCALE, (Number(result.scale) * PICTURE_SIDE) / side);
      result = await this.call(name, { ...(input as object), scale }, signal);
    }
    const { data_url: url, ...rest } = result;
    return typeof url === 'string' ? { result: rest as Result, picture: url.slice(url.indexOf(',') + 1) } : { result };
  }
}
