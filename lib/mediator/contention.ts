/**
 * A Change is built outside the document's lock, and built again if the board moved on meanwhile. One busy agent could
 * win that race against another every time, so once a call has lost it, agents on that board take turns.
 */

/** A tool can wait on a page, which must not hold up the others for long. */
const TURN_MS = 2_000;

const queues = new Map<string, Promise<void>>();

/** Runs `attempt` at once, unless it has lost before or others that have are waiting. */
export function inTurn<Value>(board: string, hasLost: boolean, attempt: () => Promise<Value>): Promise<Value> {
  const ahead = queues.get(board);
  if (!ahead && !hasLost) return attempt();
  return new Promise((resolve) => {
    const turn: Promise<void> = Promise.resolve(ahead).then(async () => {
      const running = attempt();
      resolve(running);
      await Promise.race([Promise.allSettled([running]), new Promise((end) => setTimeout(end, TURN_MS))]);
      if (queues.get(board) === turn) queues.delete(board);
    });
    queues.set(board, turn);
  });
}
