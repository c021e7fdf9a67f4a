import type { Steps } from './types.ts';

/** Runs the work to its end without pausing. */
export function finish<Result>(steps: Steps<Result, unknown>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Passes on the pauses of `steps`, and its interim results as `change` makes them. */
export function* withInterim<Result, From, To>(
  steps: Steps<Result, From>,
  change: (interim: From) => To | undefined,
): Steps<Result, To> {
  try {
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      yield step.value && change(step.value);
    }
  } finally {
    steps.return(undefined as Result);
  }
}

/** Passes on the pauses of `steps`, and none of its interim results. */
export const quietly = <Result>(steps: Steps<Result, unknown>): Steps<Result> =>
  withInterim<Result, unknown, never>(steps, () => undefined);
