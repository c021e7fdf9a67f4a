/** From the least help to the most. */
export const HINT_STEPS = ['nothing', 'count', 'clue', 'letter', 'guess', 'candidates'] as const;

export type HintStep = (typeof HINT_STEPS)[number];
