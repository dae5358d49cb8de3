import type { Work } from '../work';

const SLICE_MS = 8;

/** A timer would be held back for a second in a tab that is not showing. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

/** Runs work in tasks so short that the page stays smooth. */
export async function inSlices<Result>(work: Work<Result>): Promise<Result> {
  for (let deadline = performance.now() + SLICE_MS; ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < deadline) continue;
    await nextTask();
    deadline = performance.now() + SLICE_MS;
  }
}
