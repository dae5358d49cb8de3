import { isPort } from '../lib/bridge/pairing';

export const DEFAULT_PORTS = { http: 7341, bridge: 7342 };

export const USAGE = `Sideboard: a board beside any page, for you and your agent.

sideboard
    Open a browser with the extension in it: the one in CHROME_PATH, else an installed one.
    Its boards are kept in ~/.sideboard/profile, or in SIDEBOARD_PROFILE.

sideboard pair [--port <number>] [--reset] [--no-wait]
    Print the code that pairs the extension with the MCP server, and wait until it has.
    --port     The loopback port between the two. Default ${DEFAULT_PORTS.bridge}.
    --reset    Make a new code. The old one stops working.

sideboard mcp [--all-tools]
sideboard mcp --http [--port <number>] [--allow-origin <origin>]... [--public-origin <origin>]
    Serve MCP over stdio, or over HTTP on 127.0.0.1.
    --all-tools      List every tool, whatever the board holds.
    --port           Default ${DEFAULT_PORTS.http}; 0 takes a free one.
    --allow-origin   A web origin whose pages may call the server.
    --public-origin  The https origin of your own tunnel to it.

sideboard export <board> --out <file> [--format <format>] [--scale <number>]
    Write a board, named by id or title, as png, svg, mermaid, excalidraw, markdown or plan.
    The file's ending gives the format: .png, .svg, .mmd, .excalidraw, .md.

The pairing code and the HTTP token are kept in ~/.sideboard, or in SIDEBOARD_HOME.`;

export class UsageError extends Error {}

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && isPort(Number(text))) return Number(text);
  throw new UsageError(`--port takes a number from 1024 to 65535, not "${text}".`);
}
