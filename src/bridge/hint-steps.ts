import * as v from 'valibot';

/** How much help is on show. Each step includes those before it. */
export const HINT = { nothing: 0, count: 1, nudge: 2, letter: 3, guess: 4, candidates: 5 } as const;

export const HintStepSchema = v.picklist([0, 1, 2, 3, 4, 5]);

export type HintStep = v.InferOutput<typeof HintStepSchema>;

/** The step after the furthest of those given. */
export function nextHintStep(...shown: HintStep[]): HintStep {
  return Math.min(Math.max(...shown) + 1, HINT.candidates) as HintStep;
}
