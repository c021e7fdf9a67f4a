import { HINT_STEPS, type HintStep } from '../../bridge/hint-steps.ts';

export function reaches(step: HintStep, other: HintStep): boolean {
  return HINT_STEPS.indexOf(step) >= HINT_STEPS.indexOf(other);
}

/** What the button that asks for each step says. */
export const REQUESTS: Record<HintStep, string> = {
  nothing: '',
  count: 'Count the words',
  clue: 'Give me a nudge',
  letter: 'Show one letter',
  guess: 'Show the best guess',
  candidates: 'Show the words left',
};
