import { guessesIn, MAX_ROWS, type Position } from '../wordle/position.ts';

/** An estimate of how players fare when a word is the answer. */
export interface Difficulty {
  /** The guesses that they take on average, a loss counting 7. */
  typicalGuesses: number;
  /** The seven shares of them who take one to six guesses, or lose. */
  spread: number[];
}

const HARD = 4.5;

/** Each kind of word, after the fewest typical guesses that it takes. The average puzzle takes 4.2. */
const KINDS: [least: number, kind: string][] = [
  [5, 'A very hard word'],
  [HARD, 'A hard word'],
  [4, 'An average word'],
  [0, 'An easy word'],
];

/** The kind goes by the figure as it is shown, so that one figure never has two names. */
export function kindOfWord(typicalGuesses: number): string | undefined {
  return KINDS.find(([least]) => Number(typicalGuesses.toFixed(1)) >= least)?.[1];
}

export function isHardWord(typicalGuesses: number): boolean {
  return Number(typicalGuesses.toFixed(1)) >= HARD;
}

const NUMBERS = 'one two three four five six seven eight nine ten'.split(' ');

/** Such as "about one player in four gets". */
function playersWho(share: number, [one, many]: [string, string]): string {
  if (share < 0.01) return `fewer than one player in 100 ${one}`;
  if (share >= 0.95) return `nearly all players ${many}`;
  if (share > 0.365) return `about ${NUMBERS[Math.round(10 * share) - 1]} players in ten ${many}`;
  const players = Number((1 / share).toPrecision(1));
  return `about one player in ${NUMBERS[players - 1] ?? players} ${one}`;
}

/** Names the share of players who end as the finished `game` did, or else who take three guesses. */
export function difficultySentence({ typicalGuesses, spread }: Difficulty, game?: Position): string {
  const guesses = game ? guessesIn(game.rows) : 3;
  const result =
    guesses <= MAX_ROWS
      ? `${playersWho(spread[guesses - 1], ['gets', 'get'])} it in ${NUMBERS[guesses - 1]}`
      : `${playersWho(spread[MAX_ROWS], ['misses', 'miss'])} it`;
  return `${kindOfWord(typicalGuesses)}, Sidle reckons: typically ${typicalGuesses.toFixed(1)} guesses, and ${result}.`;
}

/** Where a result of so many guesses stands: the share of players who do worse, or who lose as well. */
export function standingSentence(spread: readonly number[], guesses: number): string {
  const share = spread.slice(Math.min(guesses, MAX_ROWS)).reduce((sum, each) => sum + each);
  const isLast = guesses >= MAX_ROWS;
  const who = playersWho(share, isLast ? ['misses', 'miss'] : ['needs', 'need']);
  const what = isLast ? `it${guesses > MAX_ROWS ? ' too' : ''}` : `more than ${NUMBERS[guesses - 1]}`;
  return `${who[0].toUpperCase()}${who.slice(1)} ${what}.`;
}
