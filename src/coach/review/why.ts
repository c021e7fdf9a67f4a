import { isCertain, percentInWords, timesInHundred, whole } from '../../wording/numbers.ts';
import { type Choice, REAL_CHANCE } from './choice.ts';
import { capitalList } from './clues.ts';

function likelier({ comparison: { best, played }, name }: Choice): string | undefined {
  if (best.probability < REAL_CHANCE || best.probability <= 1.25 * played.probability) return undefined;
  if (best.probability > 0.99) return 'It was almost certainly the answer.';
  const against = played.isCandidate ? `, against ${percentInWords(played.probability)} for ${name}` : '';
  return `Its chance of being the answer was ${percentInWords(best.probability)}${against}.`;
}

function sharper(choice: Choice): string | undefined {
  const { best, played } = choice.comparison;
  if (!choice.isBestSharper) return undefined;
  const tested = choice.testedBy(best.word);
  const isNews = choice.turn.rows.length > 0 && tested.some((letter) => !played.word.includes(letter));
  const it = isNews ? `It tests ${capitalList(tested)}, and` : 'It';
  const [most, mostByPlayed] = [best, played].map(({ word }) => choice.mostLeftBy(word));
  const [left, leftByPlayed] = [best, played].map(({ word }) => whole(choice.leftBy(word)));
  if (most <= 1 && mostByPlayed > 1) return `${it} tells all the likely words apart.`;
  if (left !== leftByPlayed && left !== '1') {
    return `${it} leaves about ${left} likely words, where ${choice.name} leaves about ${leftByPlayed}.`;
  }
  return most > 1 && most < mostByPlayed
    ? `${it} leaves ${whole(most)} likely words at worst, where ${choice.name} can leave ${whole(mostByPlayed)}.`
    : `${it} tends to leave fewer words.`;
}

/** A smaller gain in the chance of winning than this would not show in whole games out of 100. */
const CLEARLY_SAFER = 0.015;

function safer({ comparison: { best, played }, name, turn }: Choice): string | undefined {
  if (turn.rowsLeft === 1 || best.winChance - played.winChance < CLEARLY_SAFER) return undefined;
  const loses = (winChance: number): string => `loses ${timesInHundred(1 - winChance)}`;
  let own = loses(best.winChance);
  if (best.winChance > 0.99) own = isCertain(best.winChance) ? 'should always win' : 'hardly ever loses';
  return `From here it ${own}, while ${name} ${played.winChance > 0 ? loses(played.winChance) : 'cannot win'}.`;
}

/** For a best guess that is ahead by too little for a figure to show it. */
function slightlyBetter({ comparison: { best, played }, turn }: Choice): string {
  if (best.isCandidate && !played.isCandidate) return 'It could also have been the answer.';
  if (turn.rowsLeft === 1 || (best.probability >= REAL_CHANCE && best.probability > played.probability)) {
    return 'It was a little likelier to be the answer.';
  }
  return best.winChance - played.winChance >= 0.002
    ? 'It is a little less likely to lose the game.'
    : 'The words that it leaves are a little easier to tell apart.';
}

/** What the best guess does better than the one played, in the two most telling respects. It does not name it. */
export function whyBetter(choice: Choice): string {
  if (choice.candidates.length === 1) return 'It was the only word that fitted.';
  const reasons = [likelier, sharper, safer].flatMap((reason) => reason(choice) ?? []).slice(0, 2);
  if (reasons.length === 0) reasons.push(slightlyBetter(choice));
  return [...reasons, choice.comparison.best.obscure?.text].filter(Boolean).join(' ');
}
