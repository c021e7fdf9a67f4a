/** From the least help to the most. */
export const HINT_STEPS = ['nothing', 'count', 'clue', 'letter', 'guess', 'candidates'] as const;

export type HintStep = (typeof HINT_STEPS)[number];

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
