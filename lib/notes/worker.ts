export const notePageHandlers = {};
export const notePanelHandlers = {};

export function startNotes(): void {}
