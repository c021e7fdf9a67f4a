import { setImmediate } from 'node:timers/promises';
import type { AdviceWithWords } from '../coach/types.ts';
import type { Steps } from '../solver/types.ts';
import { whole } from '../wording/numbers.ts';
import { INTERRUPTED, showStatus } from './progress.ts';
import { spell } from './text/terminal.ts';

function proofLine(analysis: AdviceWithWords | undefined, namesWord: boolean): string {
  const [best] = analysis?.suggestions ?? [];
  const { checked, of } = analysis?.progress ?? {};
  const stage = checked && of ? `Checked ${whole(checked)} of ${whole(of)} guesses` : 'Searching';
  if (!best || !namesWord) return stage;
  return `${stage}; best so far ${spell(best.word, best.offensive)} (${best.expectedGuesses.toFixed(3)})`;
}

/**
 * Runs a proof, showing on a terminal how far it has got. Ctrl-C ends it with the latest analysis, which
 * is not `final`, and sets the exit code of an interrupted program.
 */
export async function prove(
  steps: Steps<AdviceWithWords, AdviceWithWords>,
  namesWord: boolean,
): Promise<AdviceWithWords> {
  let latest: AdviceWithWords | undefined;
  const interrupt = (): void => {
    process.exitCode = INTERRUPTED;
  };
  process.once('SIGINT', interrupt);
  const hide = showStatus((time) => `${proofLine(latest, namesWord)}, ${time}`);
  try {
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      latest = step.value ?? latest;
      await setImmediate();
      if (latest && process.exitCode === INTERRUPTED) return steps.return(latest).value ?? latest;
    }
  } finally {
    hide();
    process.off('SIGINT', interrupt);
  }
}
