export function startPageNotes(_signal: AbortSignal): void {}
