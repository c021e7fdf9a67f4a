import type { GameTurn } from '../solver/game-turn.ts';
import type { SolverOptions, Steps } from '../solver/types.ts';
import { drawn, seededRandom } from '../solver/util.ts';
import { isCrude, isEveryday, isOffensive } from '../solver/words/lists.ts';
import { feedback } from '../wordle/feedback.ts';
import { InputError } from '../wordle/input-error.ts';
import type { Position } from '../wordle/position.ts';
import { candidatesOf } from './describe.ts';
import { trapIn } from './trap.ts';
import { turnAt } from './words-left.ts';

/** Openers that many people play, for those who have no favourite. */
const POPULAR_OPENERS = 'adieu arise audio crane house least raise slate stare train'.split(' ');

/** A drill's trap loses at least this often for one who guesses its words one by one. */
const LEAST_DANGER = 0.1;
/** With more everyday words left than this, a player cannot see the look-alikes for themselves. */
const MOST_WORDS_LEFT = 15;
/** A trap that shows itself later leaves too few rows to practise the way out. */
const MOST_ROWS_GIVEN = 3;
/** Small imported word lists may hold no trap at all. */
const MOST_GAMES_TRIED = 1000;

/** Returns a function that draws candidates by their odds: never an offensive one, and a crude one only for want of others. */
function drawerFor(turn: GameTurn, random: () => number): () => string {
  const decent = candidatesOf(turn).filter(({ word }) => !isOffensive(word));
  const mild = decent.filter(({ word }) => !isCrude(word));
  const words = mild.length > 0 ? mild : decent;
  if (words.length === 0) throw new InputError('Sidle has no word to hide that fits these rows.');
  const weighed = words.map(({ word, probability }) => ({ word, weight: probability }));
  return () => drawn(weighed, random());
}

/** The word to hide on a practice board. The same seed gives the same word. */
export function hiddenWordFor(position: Position, seed: number, options: SolverOptions): string {
  return drawerFor(turnAt(position, options), seededRandom(seed))();
}

function afterPlaying(turn: GameTurn, guess: string, answer: string): GameTurn {
  const pattern = feedback(guess, answer);
  return turn.after(guess, pattern, turn.split(guess).get(pattern));
}

/** Plays the likeliest everyday word at each turn, as people do, until that leads into a trap. */
function walkIntoTrap(first: GameTurn, answer: string): { shape: string; turn: GameTurn } | undefined {
  let turn = first;
  while (turn.rows.length <= MOST_ROWS_GIVEN) {
    const everyday = turn.candidates.filter(isEveryday);
    const trap = everyday.length <= MOST_WORDS_LEFT && trapIn(turn, candidatesOf(turn), []);
    if (trap && trap.loseChance >= LEAST_DANGER) return { shape: trap.shape, turn };
    const [guess] = everyday;
    if (!guess || guess === answer) return undefined;
    turn = afterPlaying(turn, guess, answer);
  }
  return undefined;
}

interface TrapRequest {
  count: number;
  hard: boolean;
  seed: number;
}

/** Positions with different traps. Hard mode has no way out of one, so its positions stand a row before. */
export function* trapPositions(
  { count, hard, seed }: TrapRequest,
  options: SolverOptions,
): Steps<Position[]> {
  const puzzle = { hard, ...(options.custom && { custom: options.custom }) };
  const random = seededRandom(seed);
  const empty = turnAt({ rows: [], ...puzzle }, options);
  const draw = drawerFor(empty, random);
  const popular = POPULAR_OPENERS.filter((word) => !empty.refusal(word));
  const found = new Map<string, Position>();
  const boards = new Set<string>();
  for (let games = 0; games < MOST_GAMES_TRIED && found.size < count; games++) {
    yield;
    const answer = draw();
    const opener = options.firstGuess ?? popular[Math.floor(random() * popular.length)] ?? draw();
    const trap = walkIntoTrap(afterPlaying(empty, opener, answer), answer);
    const rows = trap?.turn.rows.slice(0, hard ? -1 : undefined) ?? [];
    const board = JSON.stringify(rows);
    if (!trap || rows.length === 0 || boards.has(board)) continue;
    boards.add(board);
    found.set(trap.shape, { rows, ...puzzle });
  }
  if (found.size === 0) throw new InputError('Sidle found no trap in these word lists.');
  return [...found.values()];
}
