/** What the server answers when the browser cannot. */
import { refuse, type Refusal } from '../../board/refusal';
import { LIMITS } from '../../limits';

const pairing = (options = ''): string =>
  `run "sideboard pair${options}" in a terminal and paste the code into the Sideboard panel, under Settings, MCP server`;

export const NOT_PAIRED = refuse(
  'NOT_CONNECTED',
  'No browser is connected: this server is not paired with the Sideboard extension yet.',
  `To connect one, ${pairing()}. The person must do this; then try again.`,
);

export const NO_BROWSER = refuse(
  'NOT_CONNECTED',
  'No browser with the Sideboard extension is connected.',
  `To connect, open that browser. If it is open, ${pairing()}. The person must do this; then try again.`,
);

export const portBlocked = (
  port: number,
  cause = 'another program holds it, or a Sideboard server with another pairing code or version',
): Refusal =>
  refuse(
    'NOT_CONNECTED',
    `Port ${port} cannot be used: ${cause}.`,
    `Free the port, or ${pairing(' --port <number>')}. The person must do this; then try again.`,
  );

export const OUTCOME_UNKNOWN = refuse(
  'NOT_CONNECTED',
  'The browser went away, or fell silent, before it answered. The call may or may not have been applied.',
  'Once the browser is open again, read the board before repeating a write.',
);

export const CANCELLED = refuse('CANCELLED', 'The client stopped waiting.', 'Read the board before repeating a write.');

export const TOO_LARGE = refuse(
  'TOO_LARGE',
  `The call is over the ${LIMITS.mcpMessageBytes} bytes that one MCP message holds.`,
  'Send it in parts.',
);
