export const bridgeHandlers = {};

export function startBridge(): void {}
