import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

const PROGRESS_STEPS = 25;

/** The import, export, backup or restore that is running. */
export const useFileJobStore = defineStore('file-job', () => {
  /** `share` is undefined while there is no telling how far it is. */
  const job = shallowRef<{ label: string; share?: number } | null>(null);
  const backupIsDue = shallowRef(false);
  let queue: Promise<unknown> = Promise.resolve();

  /** Jobs run one after another, so there is one progress to show. */
  function run<Result>(label: string, work: (progress: (share: number) => void) => Promise<Result>): Promise<Result> {
    const result = queue.then(async () => {
      job.value = { label };
      try {
        return await work((exact) => {
          // Each new value costs a render and a frame.
          const share = Math.round(exact * PROGRESS_STEPS) / PROGRESS_STEPS;
          if (share !== job.value?.share) job.value = { label, share };
        });
      } finally {
        job.value = null;
      }
    });
    queue = result.catch(() => undefined);
    return result;
  }

  return { job, backupIsDue, run };
});
