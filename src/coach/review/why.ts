import { isCertain, percentInWords, whole } from '../../wording/numbers.ts';
import { capitalList } from '../explain.ts';
import type { Suggestion } from '../types.ts';
import { type Choice, REAL_CHANCE } from './choice.ts';

/** A smaller gain in the chance of winning than this would not show in whole percentages. */
export const CLEARLY_SAFER = 0.015;

function likelier(
  { comparison: { played }, name, turn }: Choice,
  { probability }: Suggestion,
): string | false {
  const [chance, own] = [probability, played.probability].map(percentInWords);
  const matters = turn.rowsLeft === 1 || probability >= Math.max(REAL_CHANCE, 1.25 * played.probability);
  if (!matters || chance === own) return false;
  if (isCertain(probability)) return 'It was the only word that fitted.';
  return `Its chance of being the answer was ${chance}${played.isCandidate ? `, against ${own} for ${name}` : ''}.`;
}

/** "It", with the letters that the word tests if the guess missed one of them. An opener's would be no news. */
function leadFor(choice: Choice, word: string): string {
  const tested = choice.turn.rows.length > 0 ? choice.testedBy(word) : [];
  const isNews = tested.some((letter) => !choice.comparison.played.word.includes(letter));
  return isNews ? `It tests ${capitalList(tested)}, and` : 'It';
}

export function sharper(choice: Choice, { word }: Suggestion): string | false {
  const played = choice.comparison.played.word;
  const [left, leftByPlayed] = [word, played].map((each) => choice.leftBy(each));
  if (choice.turn.rowsLeft === 1 || !(left < 0.95 * leftByPlayed)) return false;
  const it = leadFor(choice, word);
  const [most, mostByPlayed] = [word, played].map((each) => choice.mostLeftBy(each));
  if (most <= 1 && mostByPlayed > 1) return `${it} tells all the likely words apart.`;
  if (whole(left) !== whole(leftByPlayed) && left >= 1.5 && left < 0.85 * leftByPlayed)
    return `${it} leaves ${whole(left)} likely words on average, where ${choice.name} averages ${whole(leftByPlayed)}.`;
  return most > 1 && most < mostByPlayed
    ? `${it} leaves ${whole(most)} of the likely words at worst, where ${choice.name} can leave ${whole(mostByPlayed)}.`
    : `${it} tends to leave fewer words.`;
}

export function safer(
  { comparison: { played }, name, turn }: Choice,
  { winChance }: Suggestion,
): string | false {
  if (turn.rowsLeft === 1 || winChance - played.winChance < CLEARLY_SAFER) return false;
  const [chance, own] = [winChance, played.winChance].map(percentInWords);
  return `With best play after it, your chance of winning is ${chance}, against ${own} with ${name}.`;
}

/** What a better word does better than the one played, in the two most telling respects. It does not name it. */
export function whyBetter(choice: Choice, better: Suggestion, respects = [likelier, sharper, safer]): string {
  const { played } = choice.comparison;
  const reasons = respects.flatMap((reason) => reason(choice, better) || []).slice(0, 2);
  // No figure shows the gain, so these say nothing of its size.
  let otherwise = `${leadFor(choice, better.word)} leaves words that are easier to tell apart.`;
  if (better.winChance - played.winChance >= 0.002) otherwise = 'It is less likely to lose the game.';
  if (better.probability > played.probability + (choice.turn.rowsLeft > 1 ? 0.02 : 0))
    otherwise = played.isCandidate
      ? 'It was likelier to be the answer.'
      : 'It could also have been the answer.';
  return [reasons.join(' ') || otherwise, better.obscure?.text].filter(Boolean).join(' ');
}
