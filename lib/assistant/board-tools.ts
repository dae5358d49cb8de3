/** The assistant's calls on the board, and what of their results a model is given. */
import { isSamePage } from '../anchors/page-identity';
import { refuse, type Details, type Result } from '../board/refusal';
import type { ToolListing } from '../tools/listing';

/** Runs a tool in the worker, under the same guard as any agent's. Gives the caller's board and tools after it. */
export type CallTool = (
  name: string,
  input: unknown,
  options: { agent: 'assistant'; board: string; turn: string; signal?: AbortSignal },
) => Promise<{ result: Result; board: string; tools: ToolListing[] }>;

export interface Answer {
  result: Result;
  /** A PNG, in base64. */
  picture?: string;
}

/** Providers shrink a larger picture anyway, or refuse it. */
const PICTURE_SIDE = 1_568;
const SMALLEST_SCALE = 0.01;

/** Some models send their arguments as JSON text. The worker names what is missing from any that cannot be read. */
function fieldsOf(input: unknown): Details {
  try {
    return { ...(typeof input === 'string' ? JSON.parse(input) : input) };
  } catch {
    return {};
  }
}

export class BoardTools {
  /** Those on offer after the latest call. */
  listed: ToolListing[] = [];

  constructor(
    private readonly callTool: CallTool,
    /** Changes when a call opens another board. */
    public board: string,
    private readonly turn: string,
    /** The addresses of the pages that the person attached, the latest last. No other page may be read. */
    private readonly attached: readonly string[],
  ) {}

  async call(name: string, input: unknown, signal?: AbortSignal): Promise<Result> {
    const reply = await this.callTool(name, input, { agent: 'assistant', board: this.board, turn: this.turn, signal });
    this.listed = reply.tools;
    this.board = reply.board;
    return reply.result;
  }

  async callForModel(name: string, input: unknown, signal: AbortSignal): Promise<Answer> {
    if (name === 'pin_to_page') return { result: await this.pinToAttachedPage(input, signal) };
    let result = await this.call(name, input, signal);
    if (Array.isArray(result.pins)) result.pins = result.pins.map((pin: Details) => this.withoutPageText(pin));
    const side = result.data_url ? Math.max(Number(result.width), Number(result.height)) : 0;
    if (side > PICTURE_SIDE) {
      const scale = Math.max(SMALLEST_SCALE, (Number(result.scale) * PICTURE_SIDE) / side);
      result = await this.call(name, { ...fieldsOf(input), scale }, signal);
    }
    const { data_url: url, ...rest } = result;
    return typeof url === 'string' ? { result: rest as Result, picture: url.slice(url.indexOf(',') + 1) } : { result };
  }

  private isAttached(url: unknown): boolean {
    return typeof url === 'string' && URL.canParse(url) && this.attached.some((each) => isSamePage(each, url));
  }

  /** Whether a quote is found tells what a page holds. The address also keeps a pin off a tab opened since. */
  private async pinToAttachedPage(input: unknown, signal: AbortSignal): Promise<Result> {
    // Some models fill in every optional argument, with null or an empty text.
    const given = fieldsOf(input);
    const pin = { ...given, url: given.url || this.attached.at(-1) };
    if (this.isAttached(pin.url)) return this.call('pin_to_page', pin, signal);
    return refuse('NOT_SHARED', 'That page is not attached to this conversation.', 'Ask the person to attach it.');
  }

  private withoutPageText(pin: Details): Details {
    const { anchor: _anchor, found_text: _found, ...stored } = pin;
    return this.isAttached(pin.url) ? pin : stored;
  }
}
