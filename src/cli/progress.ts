import { setImmediate } from 'node:timers/promises';
import type { Steps } from '../solver/types.ts';
import { whole } from '../wording/numbers.ts';

const BAR_WIDTH = 24;
const REDRAW_MS = 100;

function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

function bar(share: number): string {
  const filled = Math.floor(BAR_WIDTH * share);
  return '█'.repeat(filled) + '░'.repeat(BAR_WIDTH - filled);
}

/** Shows time spent rather than time left: the slowest games come first, so a forecast would mislead. */
function progressLine(done: number, total: number, time: string): string {
  return `${bar(done / total)} ${whole(done)} of ${whole(total)} games, ${time}`;
}

/** Redraws one line on standard error, if that is a terminal, until the returned function is called. */
export function showStatus(lineAt: (time: string) => string): () => void {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return () => {};
  const started = performance.now();
  const draw = (): void => {
    const line = lineAt(clock((performance.now() - started) / 1000));
    stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
  };
  const timer = setInterval(draw, REDRAW_MS);
  draw();
  return () => {
    clearInterval(timer);
    stderr.write('\r\x1b[K');
  };
}

export function showProgress(done: () => number, total: number): () => void {
  return showStatus((time) => progressLine(done(), total, time));
}

/** A bar for work that tells only the share of it that is done. */
export function showShare(share: () => number): () => void {
  return showStatus((time) => `${bar(share())} ${Math.floor(100 * share())}%, ${time}`);
}

export const INTERRUPTED = 130;

export function exitInterrupted(): never {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  process.exit(INTERRUPTED);
}

/**
 * Runs work during which Ctrl-C clears the progress line and exits. The work must pause often: Node
 * calls a signal's listener only between tasks, so synchronous work could no longer be stopped.
 */
export async function interruptible<Result>(work: () => Promise<Result>): Promise<Result> {
  process.on('SIGINT', exitInterrupted);
  try {
    return await work();
  } finally {
    process.off('SIGINT', exitInterrupted);
  }
}

/** Runs the solver's steps to their end, letting Node handle keys and signals between them. */
export function finishInterruptibly<Result>(steps: Steps<Result, unknown>): Promise<Result> {
  return interruptible(async () => {
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      await setImmediate();
    }
  });
}
