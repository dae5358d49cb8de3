/** Keeps one `modelContext` in step with an offer. It runs in the extension's world and in the page's. */
import type { ToolListing } from '../tools/listing';

/** So that no name of ours takes one that the page wants. */
export const TOOL_PREFIX = 'sideboard_';
/** How often a shared page is checked for a `modelContext` that arrives late. */
export const HOST_POLL_MS = 250;

/** The least that a host has. Older polyfills ignore the signal and withdraw by name or by a returned handle. */
export interface Host {
  registerTool(tool: WebMCP.ModelContextTool, options: { signal: AbortSignal }): unknown;
  unregisterTool?(name: string): void;
}

export type Relay = (name: string, input: unknown, signal?: AbortSignal) => Promise<unknown>;

export class Registry {
  /** The site forbids tools by its permissions policy. */
  blocked = false;
  private readonly registered = new Map<string, { description: string; controller: AbortController }>();

  constructor(
    readonly host: Host,
    private readonly relay: Relay,
  ) {}

  /** Touches only the tools that came, went or changed their description. */
  async offer(tools: readonly ToolListing[]): Promise<void> {
    const wanted = new Map(tools.map((tool) => [tool.name, tool.description]));
    for (const [name, { description, controller }] of this.registered) {
      if (wanted.get(name) === description) continue;
      controller.abort();
      this.registered.delete(name);
    }
    await Promise.all(tools.filter(({ name }) => !this.registered.has(name)).map((tool) => this.register(tool)));
  }

  private async register(tool: ToolListing): Promise<void> {
    const name = TOOL_PREFIX + tool.name;
    const controller = new AbortController();
    const { signal } = controller;
    this.registered.set(tool.name, { description: tool.description, controller });
    try {
      const execute: WebMCP.ToolExecuteCallback = (input, options) => this.relay(tool.name, input, options?.signal);
      const handle = this.host.registerTool({ ...tool, name, execute }, { signal }) as
        { unregister?(): void } | undefined;
      signal.addEventListener('abort', () =>
        handle?.unregister ? handle.unregister() : this.host.unregisterTool?.(name),
      );
      await handle;
    } catch (error) {
      // Any other failure, such as a name that the page has taken, costs only this tool, until the next offer.
      if (!signal.aborted) this.registered.delete(tool.name);
      if (error instanceof DOMException && error.name === 'NotAllowedError') this.blocked = true;
    }
  }
}
