import { setImmediate } from 'node:timers/promises';
import type { Steps } from '../solver/types.ts';

const INTERRUPTED = 130;

export function exitInterrupted(): never {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  process.exit(INTERRUPTED);
}

/**
 * Lets Ctrl-C wipe the progress line on its way out. Only for work that keeps this thread free: a
 * listener would make synchronous work deaf to the signal.
 */
export async function interruptible<Result>(work: () => Promise<Result>): Promise<Result> {
  process.on('SIGINT', exitInterrupted);
  try {
    return await work();
  } finally {
    process.off('SIGINT', exitInterrupted);
  }
}

/** Runs the work to its end, hearing keys and signals at each pause. */
export function finishInterruptibly<Result>(steps: Steps<Result, unknown>): Promise<Result> {
  return interruptible(async () => {
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      await setImmediate();
    }
  });
}
