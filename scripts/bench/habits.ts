// Whether each habit's tip pays: npm run bench:habits -- --games 4000
// Wherever a simulated player goes against a tip, the game is played on from that guess, and from words that
// follow the tip, drawn at random. No search chooses them, so the gain is the tip's own.

import { program } from 'commander';
import { Situation } from '../../src/coach/review/choice.ts';
import { RULES } from '../../src/coach/review/slips.ts';
import { turnAt } from '../../src/coach/words-left.ts';
import { seededRandom } from '../../src/solver/util.ts';
import { type Position, wordsThatFit } from '../../src/wordle/position.ts';
import { anyOf, KNOWN, legalAmong, playGame, playOn } from './habits/player.ts';

const { games, seed } = program
  .option('--games <count>', 'games to play, every third in hard mode', Number, 4000)
  .option('--seed <number>', 'for the draws', Number, 1)
  .parse()
  .opts();

/** Each slip is played on this many times, against answers drawn by their odds. */
const REPLAYS = 40;
/** A habit needs no more cases than this for a clear figure. */
const MOST_CASES = 500;
/** The player looks through this many words for ones that follow the tip. */
const THOUGHTS = 600;

const random = seededRandom(seed);
const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function answerIn({ candidates }: Situation): string {
  let lot = random();
  const drawn = candidates.find(({ probability }) => {
    lot -= probability;
    return lot < 0;
  });
  return (drawn ?? candidates[0]).word;
}

/** The guesses saved by following a tip in one position. Like most people, the player prefers a word that fits. */
function savedBy(
  follows: (word: string) => boolean,
  guess: string,
  at: Situation,
  before: Position,
): number[] {
  const fitting = wordsThatFit(KNOWN, before.rows);
  const legal = legalAmong(KNOWN, before);
  let followers = fitting.filter(follows);
  if (followers.length === 0)
    followers = Array.from({ length: THOUGHTS }, () => anyOf(legal, random)).filter(follows);
  if (followers.length === 0) return [];
  const replays = Array.from({ length: REPLAYS }, () => {
    const answer = answerIn(at);
    const words = [...new Set([...fitting, answer])];
    const guesses = (word: string): number => playOn(word, answer, words, at.turn.rowsLeft, random);
    return guesses(guess) - guesses(anyOf(followers, random));
  });
  return [mean(replays)];
}

const savings = new Map(Object.keys(RULES).map((habit) => [habit, [] as number[]]));
const empty = new Situation(turnAt({ rows: [] }, {}));
for (let game = 0; game < games; game++) {
  const { rows, hard } = playGame(answerIn(empty), game % 3 === 0, random);
  for (let index = 1; index < rows.length; index++) {
    const before = { rows: rows.slice(0, index), hard };
    const at = new Situation(turnAt(before, {}));
    for (const [habit, rule] of Object.entries(RULES)) {
      const saved = savings.get(habit) as number[];
      const slip = saved.length < MOST_CASES && rule(at, rows[index].word);
      if (slip) saved.push(...savedBy(slip.follows, rows[index].word, at, before));
    }
  }
}

console.log('| Habit | Slips | Guesses saved each time |\n|---|---|---|');
for (const [habit, saved] of savings) {
  const average = mean(saved);
  const margin = 2 * Math.sqrt(mean(saved.map((each) => (each - average) ** 2)) / (saved.length - 1));
  console.log(`| \`${habit}\` | ${saved.length} | ${average.toFixed(2)} ± ${margin.toFixed(2)} |`);
  if (!(average > margin)) process.exitCode = 1;
}
