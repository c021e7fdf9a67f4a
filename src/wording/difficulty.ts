import { guessesIn, MAX_ROWS, type Position } from '../wordle/position.ts';

/** An estimate of how players fare when a word is the answer. */
export interface Difficulty {
  /** The guesses that they take on average, a loss counting 7. */
  typicalGuesses: number;
  /** The seven shares of them who take one to six guesses, or lose. */
  spread: number[];
}

/** Each kind of word, after the fewest typical guesses that it takes. The average puzzle takes 4.2. */
const KINDS: [least: number, kind: string][] = [
  [5, 'A very hard word'],
  [4.5, 'A hard word'],
  [4, 'An average word'],
  [0, 'An easy word'],
];

const NUMBERS = 'one two three four five six seven eight nine ten'.split(' ');

/** Such as "about one player in four gets". */
function playersWho(share: number, [one, many]: [string, string]): string {
  if (share < 0.01) return `fewer than one player in 100 ${one}`;
  if (share > 0.365)
    return `about ${NUMBERS[Math.min(Math.round(10 * share), 9) - 1]} players in ten ${many}`;
  const players = Number((1 / share).toPrecision(1));
  return `about one player in ${NUMBERS[players - 1] ?? players} ${one}`;
}

/** Names the share of players who end as the finished `game` did, or else who take three guesses. */
export function difficultySentence({ typicalGuesses, spread }: Difficulty, game?: Position): string {
  const guesses = game ? guessesIn(game.rows) : 3;
  const shown = typicalGuesses.toFixed(1);
  // The kind goes by the figure as it is shown, so that one figure never has two names.
  const kind = KINDS.find(([least]) => Number(shown) >= least)?.[1];
  const result =
    guesses <= MAX_ROWS
      ? `${playersWho(spread[guesses - 1], ['gets', 'get'])} it in ${NUMBERS[guesses - 1]}`
      : `${playersWho(spread[MAX_ROWS], ['misses', 'miss'])} it`;
  return `${kind}, Sidle reckons: typically ${shown} guesses, and ${result}.`;
}
