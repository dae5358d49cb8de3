export const PANEL_PORT = 'sideboard-panel';

/** Whether a page can take tools: it can, it forbids them, WebMCP is off, or it is not a secure context. */
export type HostStatus = 'ready' | 'blocked' | 'off' | 'insecure';
