import type { Suggestion } from '../types.ts';

type Outlook = Pick<Suggestion, 'word' | 'expectedGuesses' | 'winChance'>;

/**
 * A whole number up to 100. A wasted row costs one whole guess, so skill is the part of a guess that was not
 * wasted beside the best one, scaled by the part of the best chance of winning that was kept.
 */
export function skillOf(played: Outlook, best: Outlook): number {
  if (played.word === best.word) return 100;
  // Speed must not make up for risk: a quicker but riskier guess is not a best one.
  const speed = Math.min(Math.max(1 - (played.expectedGuesses - best.expectedGuesses), 0), 1);
  const safety = played.winChance >= best.winChance ? 1 : played.winChance / best.winChance;
  const skill = 100 * speed * safety;
  // Rounding must not pass off a nearly best guess as a best one.
  return skill > 100 - 1e-7 ? 100 : Math.min(Math.round(skill), 99);
}
