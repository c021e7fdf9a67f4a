import { setImmediate } from 'node:timers/promises';
import type { Steps } from '../solver/types.ts';

const BAR_WIDTH = 24;
const REDRAW_MS = 100;

function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

export function bar(share: number): string {
  const filled = Math.floor(BAR_WIDTH * share);
  return '█'.repeat(filled) + '░'.repeat(BAR_WIDTH - filled);
}

/**
 * Redraws one line on standard error, if that is a terminal, until the returned function is called. The line ends
 * with the time spent and not the time left: the slowest games come first, so a forecast would mislead.
 */
function showStatus(status: () => string): () => void {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return () => {};
  const started = performance.now();
  const draw = (): void => {
    const line = `${status()}, ${clock((performance.now() - started) / 1000)}`;
    stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
  };
  const timer = setInterval(draw, REDRAW_MS);
  draw();
  return () => {
    clearInterval(timer);
    stderr.write('\r\x1b[K');
  };
}

const INTERRUPTED = 130;

export function exitInterrupted(): never {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  process.exit(INTERRUPTED);
}

/**
 * Runs work under a status line, during which Ctrl-C clears the line and exits. The work must pause often: Node
 * calls a signal's listener only between tasks, so synchronous work could no longer be stopped.
 */
export async function interruptible<Result>(
  work: () => Promise<Result>,
  status?: () => string,
  onInterrupt: () => void = exitInterrupted,
): Promise<Result> {
  process.once('SIGINT', onInterrupt);
  const hide = status && showStatus(status);
  try {
    return await work();
  } finally {
    hide?.();
    process.off('SIGINT', onInterrupt);
  }
}

/**
 * Runs the solver's steps to their end, letting Node handle keys and signals between them. `status` words their
 * latest interim result. With `endsEarly`, Ctrl-C only sets the exit code, and the work ends with what `endsEarly`
 * makes of that result.
 */
export function finishInterruptibly<Result, Interim>(
  steps: Steps<Result, Interim>,
  status?: (latest?: Interim) => string,
  endsEarly?: (latest: Interim) => Result,
): Promise<Result> {
  let latest: Interim | undefined;
  const work = async (): Promise<Result> => {
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      latest = step.value ?? latest;
      await setImmediate();
      if (endsEarly && latest && process.exitCode === INTERRUPTED)
        return steps.return(endsEarly(latest)).value as Result;
    }
  };
  const noteInterrupt = (): void => {
    process.exitCode = INTERRUPTED;
  };
  return interruptible(work, status && (() => status(latest)), endsEarly && noteInterrupt);
}
