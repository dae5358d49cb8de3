/** A long search. It yields often, so that whoever runs it can let other work through or give up. */
export type Task<Result> = Generator<void, Result, void>;

export function runToEnd<Result>(task: Task<Result>): Result {
  let step = task.next();
  while (!step.done) step = task.next();
  return step.value;
}

const SLICE_MS = 16;

/** The clock only decides when to pause, so the result is the same on any machine. */
export async function runInSlices<Result>(task: Task<Result>, signal: AbortSignal): Promise<Result> {
  let pauseAt = performance.now() + SLICE_MS;
  for (let step = task.next(); ; step = task.next()) {
    if (step.done) return step.value;
    if (performance.now() < pauseAt) continue;
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    pauseAt = performance.now() + SLICE_MS;
  }
}
