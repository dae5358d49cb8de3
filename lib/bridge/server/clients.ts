/** The MCP clients of one process, and which tools each is shown. */
import type { Tool as McpTool } from '@modelcontextprotocol/server';
import type { ClientInfo, Offer } from '../protocol';
import type { Link } from './link';

/** HTTP has no connection that could end, so a client counts as gone after this long without a request. */
const HTTP_IDLE_MS = 10 * 60_000;
/** The old protocol's probe: how long a client must have been quiet, and how soon it must answer. */
const PROBE_MS = { quiet: 500, answer: 1_000 };
/** Claude Code subscribes and lists again, yet its model keeps the tools that it began its reply with. */
const KEEPS_FIRST_LIST = /claude/i;

/** Any JSON-RPC message, before the SDK has checked it. */
export interface Incoming {
  id?: unknown;
  method?: string;
  params?: {
    requestId?: unknown;
    clientInfo?: { name?: unknown; title?: unknown };
    notifications?: { toolsListChanged?: boolean };
    _meta?: { 'io.modelcontextprotocol/clientInfo'?: { name?: unknown; title?: unknown } };
  };
}

/** The name that a message gives for its client, in either protocol. */
export function nameIn({ params }: Incoming): string | null {
  const info = params?.clientInfo ?? params?._meta?.['io.modelcontextprotocol/clientInfo'];
  const name = [info?.title, info?.name].find((each): each is string => typeof each === 'string' && !!each.trim());
  return name?.slice(0, 80).toWellFormed() ?? null;
}

export const UNNAMED = 'MCP client';

export const subscribesToTools = ({ method, params }: Incoming): boolean =>
  method === 'subscriptions/listen' && params?.notifications?.toolsListChanged === true;

export const isForTheView = ({ _meta }: McpTool): boolean => !!(_meta?.ui as { visibility?: unknown })?.visibility;

export class Client {
  /** Sends `tools/list_changed`. */
  notify: () => void = () => undefined;
  private subscriptions = 0;
  private listed: string | null = null;
  private probe: { state: 'unused' | 'due' | 'over' } | { state: 'sent'; at: number } = { state: 'unused' };
  private probeTimer?: NodeJS.Timeout;

  constructor(
    readonly info: ClientInfo,
    private readonly clients: Clients,
  ) {}

  /** In the new protocol a client says that it follows the list. Gives the function to call when it stops. */
  subscribe(): () => void {
    const count = (step: number): void => {
      this.subscriptions += step;
      this.setFollows(this.subscriptions > 0);
    };
    count(1);
    return () => count(-1);
  }

  /**
   * The old protocol has no way to say so, and a short list that is never read again would strand the model. So the
   * list is complete until the client has been told once of a change, at a quiet moment, and has at once asked again.
   */
  observeOldProtocol({ method }: Incoming): void {
    if (this.probe.state === 'sent') {
      if (method === 'tools/list' && Date.now() - this.probe.at < PROBE_MS.answer) this.setFollows(true);
      this.probe = { state: 'over' };
    } else if (this.probe.state === 'unused' && method === 'tools/list') this.probe = { state: 'due' };
    if (this.probe.state !== 'due' || this.clients.allTools) return;
    clearTimeout(this.probeTimer);
    this.probeTimer = setTimeout(() => {
      this.probe = { state: 'sent', at: Date.now() };
      this.notify();
    }, PROBE_MS.quiet).unref();
  }

  async listTools(): Promise<McpTool[]> {
    const { link } = this.clients;
    const result = link.browser ? (await link.request(this.info, null, AbortSignal.timeout(2_000))).result : null;
    const tools = this.toolsGiven(result?.ok ? (result.offer as Offer) : null);
    this.listed = signatureOf(tools);
    return tools;
  }

  takeOffer(offer: Offer): void {
    const signature = signatureOf(this.toolsGiven(offer));
    if (this.listed === null || this.listed === signature) return;
    this.listed = signature;
    this.notify();
  }

  private toolsGiven(offer: Offer | null): McpTool[] {
    return this.clients.catalogue
      .filter((tool) => !offer || !this.info.follows || tool.name in offer || isForTheView(tool))
      .map((tool) => ({ ...tool, description: offer?.[tool.name] ?? tool.description }));
  }

  private setFollows(follows: boolean): void {
    this.info.follows = follows && !this.clients.allTools && !KEEPS_FIRST_LIST.test(this.info.name);
    this.clients.publish();
  }
}

const signatureOf = (tools: McpTool[]): string => JSON.stringify(tools.map(({ description }) => description));

export class Clients {
  private readonly known = new Map<string, { client: Client; expiry?: NodeJS.Timeout }>();

  constructor(
    readonly link: Link,
    readonly catalogue: McpTool[],
    /** Lists every tool to every client, whatever the board holds. */
    readonly allTools = false,
  ) {
    link.on('offer', (key, offer) => this.known.get(key)?.client.takeOffer(offer));
  }

  /** The client with this key, which is added if it is new. */
  meet({ key, name, transport }: Omit<ClientInfo, 'follows'>): Client {
    if (!this.known.has(key)) {
      const client = new Client({ key, name, transport, follows: false }, this);
      const expire = (): unknown => (client.info.follows ? expiry?.refresh() : this.forget(key));
      const expiry = transport === 'http' ? setTimeout(expire, HTTP_IDLE_MS).unref() : undefined;
      this.known.set(key, { client, expiry });
      this.publish();
    }
    const { client, expiry } = this.known.get(key)!;
    expiry?.refresh();
    return client;
  }

  forget(key: string): void {
    clearTimeout(this.known.get(key)?.expiry);
    if (this.known.delete(key)) this.publish();
  }

  publish(): void {
    this.link.setClients([...this.known.values()].map(({ client }) => client.info));
  }
}
