import type { Steps } from './types.ts';

/** Runs the work to its end without pausing. */
export function finish<Result>(steps: Steps<Result, unknown>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
