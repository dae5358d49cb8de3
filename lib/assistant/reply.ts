/**
 * One reply of the assistant: rounds of asking the model and running the tools that it calls.
 * A round's calls run only once its stream has ended well, so a dropped stream never leaves half a round behind.
 */
import {
  jsonSchema,
  streamText,
  tool,
  type JSONValue,
  type LanguageModel,
  type ModelMessage,
  type ToolResultPart,
} from 'ai';
import { shorten } from '../board/naming';
import { messageOf, refuse, type Details, type Result } from '../board/refusal';
import { LIMITS } from '../limits';
import { BoardTools, type Answer, type CallTool } from './board-tools';
import { conversationOf, historyOf, withExchange, type CallPart, type Exchange, type Notice } from './conversation';
import { modelFor, PROVIDER_OPTIONS } from './model';
import { noticeFor, NOTICES, notSetUp } from './notices';
import { pageToolsOf, type PageCall, type PageTool } from './page-tools';
import { INSTRUCTIONS, requestText, type AttachedPage } from './prompt';
import { faultOf, type Connection } from './settings';

export interface ReplyRequest {
  board: string;
  /** A new exchange, or one that ended early and is taken up again under the same turn. */
  exchange: Exchange;
  connection: Connection;
  /** The selected elements, as tools describe them. */
  selection: Details[];
  page: AttachedPage | null;
  /** The tab beside the panel, whose own tools are on offer if its site shares the board. */
  tabId: number | null;
  callTool: CallTool;
  signal: AbortSignal;
  /** Asks the person about a page's tool that is not read-only. Gives false once the signal aborts. */
  approve(call: PageCall): Promise<boolean>;
  /** The reply so far, and each board that it has worked on. */
  show(exchange: Exchange, boards: readonly string[]): void;
}

interface Call {
  part: CallPart;
  input: unknown;
}

/** A stream that is silent for this long counts as dropped. Local and reasoning models can be slow to start. */
const SILENCE_MS = 180_000;
const INPUT_SHOWN = 400;
const WORTH_SAVING = 200;
const UNCHANGED = {
  ok: true,
  unchanged: true,
  note: 'The result is the same as when you last made this call.',
} as const;
const CANCELLED = refuse(
  'CANCELLED',
  'The person stopped the reply before this call ran.',
  'Wait for their next request.',
);
const UNANSWERED = refuse(
  'FAILED',
  'The reply was cut off before this call was answered.',
  'Read the board to see whether it took effect, and call again only if it did not.',
);

const outputOf = (result: Result): ToolResultPart['output'] => {
  const tooLong = JSON.stringify(result).length > LIMITS.attachedText;
  const note = `The result is over ${LIMITS.attachedText} characters and is left out. To read, use list_elements with a query or a limit.`;
  return {
    type: 'json',
    value: (tooLong ? { ok: result.ok, status: result.status ?? null, note } : result) as JSONValue,
  };
};

class Reply {
  private readonly exchange: Exchange;
  private readonly tools: BoardTools;
  private readonly boards: Set<string>;
  /** The latest result of each call, both as JSON. */
  private readonly answers = new Map<string, string>();
  private pageTools: PageTool[] = [];
  /** The latest look at the board. It is sent but never stored: it is large, and soon out of date. */
  private picture: { after: number; message: ModelMessage } | null = null;

  constructor(
    private readonly request: ReplyRequest,
    private readonly earlier: readonly Exchange[],
  ) {
    const { board, exchange, callTool } = request;
    const attached = [...earlier, exchange].flatMap(({ page }) => page?.url ?? []);
    this.exchange = { ...structuredClone(exchange), notice: null };
    this.tools = new BoardTools(callTool, board, exchange.id, attached);
    this.boards = new Set([board]);
  }

  async run(): Promise<void> {
    const { signal, connection } = this.request;
    this.show();
    const notice = await this.converse().catch((error: unknown) => noticeFor(error, connection));
    this.exchange.notice = signal.aborted ? NOTICES.stopped : notice;
    this.exchange.parts = this.partsEndedAs('cancelled');
    this.show();
    await this.save(this.exchange.notice);
  }

  private async converse(): Promise<Notice | null> {
    const { connection, selection, page, tabId, signal } = this.request;
    const { prompt, messages } = this.exchange;
    const { ok, ...summary } = await this.tools.call('get_canvas_summary', {});
    if (!ok) return { what: String(summary.message), advice: 'Open another board.' };
    if (!messages.length)
      messages.push({ role: 'user', content: requestText(prompt, { ...summary, selection }, page) });
    else if (messages.at(-1)!.role === 'assistant') messages.push({ role: 'user', content: 'Continue.' });
    const fault = faultOf(connection);
    if (fault) return notSetUp(fault);
    const history = historyOf(this.earlier, connection.provider);
    const model = await modelFor(connection);
    for (let round = 0; round < LIMITS.assistantRounds && !signal.aborted; round++) {
      // What is stored says that it is unfinished, which stays true if the panel closes now.
      await this.save(NOTICES.unfinished);
      this.pageTools = await pageToolsOf(this.tools.board, tabId, signal);
      const calls = await this.ask(model, history);
      if (calls === NOTICES.dropped && !this.exchange.parts.length) return NOTICES.neverBegan;
      if (!Array.isArray(calls)) return calls;
      if (!calls.length) return null;
      await this.perform(calls);
    }
    return NOTICES.rounds;
  }

  /** Streams one answer, and gives the calls in it, or why it is not whole. */
  private async ask(model: LanguageModel, history: readonly ModelMessage[]): Promise<Call[] | Notice> {
    const { parts, messages } = this.exchange;
    const { picture } = this;
    const offered = [...this.tools.listed, ...this.pageTools].map(
      // Strict schemas allow no optional arguments. The worker validates every call itself.
      ({ name, description, inputSchema }) =>
        [name, tool({ description, inputSchema: jsonSchema(inputSchema), strict: false })] as const,
    );
    const stream = streamText({
      model,
      system: INSTRUCTIONS,
      messages: [...history, ...(picture ? messages.toSpliced(picture.after, 0, picture.message) : messages)],
      tools: Object.fromEntries(offered),
      providerOptions: PROVIDER_OPTIONS,
      // One for each round, since the SDK never takes its listener off.
      abortSignal: AbortSignal.any([this.request.signal]),
      timeout: { chunkMs: SILENCE_MS },
      // The person is told at once and decides, rather than waiting through hidden retries that they pay for.
      maxRetries: 0,
      // Errors are read from the stream below; the default would also log the whole request.
      onError: () => undefined,
    });
    const first = parts.length;
    const calls: Call[] = [];
    const partOf = (id: string, name: string): CallPart => {
      const known = parts.slice(first).find((part): part is CallPart => part.type === 'call' && part.id === id);
      const part = known ?? { type: 'call', id, tool: name, input: '', state: 'running', message: '' };
      if (!known) parts.push(part);
      return part;
    };
    let [begun, ending] = [false, ''];
    try {
      for await (const event of stream.fullStream) {
        if (event.type === 'error') return noticeFor(event.error, this.request.connection);
        if (event.type === 'start-step') begun = true;
        // A stream that merely stops is reported as finished, for no stated reason.
        else if (event.type === 'finish' && (event.rawFinishReason || event.finishReason !== 'other'))
          ending = event.rawFinishReason === 'error' ? 'error' : event.finishReason;
        else if (event.type === 'tool-input-start') partOf(event.id, event.toolName);
        else if (event.type === 'tool-call') {
          const part = partOf(event.toolCallId, event.toolName);
          part.input = shorten(JSON.stringify(event.input ?? {}), INPUT_SHOWN);
          calls.push({ part, input: event.input });
        } else if (event.type === 'text-delta') {
          const last = parts.length > first ? parts.at(-1) : undefined;
          if (last?.type === 'text') last.text += event.text;
          else if (event.text.trim()) parts.push({ type: 'text', text: event.text });
        } else continue;
        this.show();
      }
    } catch (error) {
      if (!begun) throw error;
    }
    if (!ending) return NOTICES.dropped;
    if (ending === 'error') return NOTICES.failed;
    if (ending === 'content-filter') return NOTICES.filtered;
    if (ending === 'length' && (calls.length || parts.length === first)) return NOTICES.length;
    if (parts.length === first) return messages.length > 1 && ending === 'stop' ? [] : NOTICES.empty;
    // The SDK answers a malformed call itself. The worker's refusal says more, so only the model's side is kept.
    messages.push(...(await stream.response).messages.filter(({ role }) => role === 'assistant'));
    return ending === 'length' ? NOTICES.length : calls;
  }

  private async perform(calls: readonly Call[]): Promise<void> {
    const { messages } = this.exchange;
    const content = calls.map(({ part }): ToolResultPart => ({
      type: 'tool-result',
      toolCallId: part.id,
      toolName: part.tool,
      output: outputOf(UNANSWERED),
    }));
    messages.push({ role: 'tool', content });
    let latestPicture: string | undefined;
    for (const [i, { part, input }] of calls.entries()) {
      // If the panel closes now, Continue must know what was drawn, or the model would draw it again.
      await this.save(NOTICES.unfinished);
      const { result, picture } = await this.call(part.tool, input).catch((error: unknown) => ({
        result: refuse(
          'FAILED',
          `Sideboard did not answer: ${messageOf(error)}`,
          'Read the board to see whether the call took effect.',
        ),
        picture: undefined,
      }));
      latestPicture = picture ?? latestPicture;
      if (result.ok) part.state = result.status === 'pending' ? 'pending' : 'done';
      else
        Object.assign(
          part,
          this.request.signal.aborted ? { state: 'cancelled' } : { state: 'refused', message: result.message },
        );
      const answer = picture ? result : this.unlessRepeated(part.tool, input, result);
      content[i]!.output = outputOf(answer);
      this.boards.add(this.tools.board);
      this.show();
    }
    if (!latestPicture) return;
    // As the person's message, since not every provider takes a picture in a tool's result.
    const image = { type: 'image', image: latestPicture, mediaType: 'image/png' } as const;
    const caption = { type: 'text', text: 'The picture from export_png.' } as const;
    this.picture = { after: messages.length, message: { role: 'user', content: [caption, image] } };
  }

  /** A repeated call still runs, so it is never stale; only an answer that the model already has is left out. */
  private unlessRepeated(name: string, input: unknown, result: Result): Result {
    const [call, answer] = [JSON.stringify([name, input]), JSON.stringify(result)];
    const isRepeated = result.ok && answer.length > WORTH_SAVING && this.answers.get(call) === answer;
    this.answers.set(call, answer);
    return isRepeated ? UNCHANGED : result;
  }

  private async call(name: string, input: unknown): Promise<Answer> {
    const { signal, approve } = this.request;
    if (signal.aborted) return { result: CANCELLED };
    const pageTool = this.pageTools.findLast((each) => each.name === name);
    return pageTool
      ? { result: await pageTool.run(input, approve, signal) }
      : this.tools.callForModel(name, input, signal);
  }

  private show(): void {
    this.request.show({ ...this.exchange, parts: this.exchange.parts.map((part) => ({ ...part })) }, [...this.boards]);
  }

  private partsEndedAs(state: CallPart['state']): Exchange['parts'] {
    return this.exchange.parts.map((part) =>
      part.type === 'call' && part.state === 'running' ? { ...part, state } : part,
    );
  }

  /** A reply that opens another board is kept with both, so the conversation goes on there. */
  private async save(notice: Notice | null): Promise<void> {
    const exchange = { ...this.exchange, parts: this.partsEndedAs('interrupted'), notice };
    for (const board of this.boards) await conversationOf(board).update((all) => withExchange(all, exchange));
  }
}

/** Every failure of the model or a tool ends as the exchange's notice. */
export async function reply(request: ReplyRequest): Promise<void> {
  const stored = await conversationOf(request.board).get();
  await new Reply(
    request,
    stored.filter(({ id }) => id !== request.exchange.id),
  ).run();
}
