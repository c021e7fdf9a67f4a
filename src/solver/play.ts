import { allGreen, feedback } from '../wordle/feedback.ts';
import { InputError } from '../wordle/input-error.ts';
import { customFor } from '../wordle/position.ts';
import { parseWord } from '../wordle/word.ts';
import { choose } from './advise.ts';
import { GameTurn, type Setup } from './game-turn.ts';
import { setupOf } from './setup.ts';
import type { Effort, Game, PlayOptions } from './types.ts';
import { groupBy, hashText } from './util.ts';

/** Plays every answer from `turn` at once: the games share each guess until their colours differ. */
function walk(turn: GameTurn, answers: string[], secondGuess: Effort, end: (game: Game) => void): void {
  const guess = choose(turn, turn.rows.length === 1 ? secondGuess : 'standard');
  const answersByPattern = groupBy(answers, (answer) => feedback(guess, answer));
  const buckets = turn.split(guess);
  for (const [pattern, alike] of answersByPattern) {
    const solved = pattern === allGreen(guess.length);
    if (solved || turn.rowsLeft === 1) {
      for (const answer of alike)
        end({ answer, guesses: [...turn.rows.map(({ word }) => word), guess], solved });
    } else {
      walk(turn.after(guess, pattern, buckets.get(pattern)), alike, secondGuess, end);
    }
  }
}

function checkedAnswer(text: string, { lexicon }: Setup): string {
  const answer = parseWord(text, lexicon.length);
  if (lexicon.accepts(answer)) return answer;
  throw new InputError(`${answer.toUpperCase()} is not in the word list`);
}

/** One game, playing at each row what `analyse` suggests. */
export function simulate(answer: string, options: PlayOptions = {}): Game {
  const setup = setupOf({ ...options, custom: options.custom ?? customFor(answer.length) });
  const games: Game[] = [];
  walk(GameTurn.at(setup, []), [checkedAnswer(answer, setup)], 'standard', (game) => games.push(game));
  return games[0];
}

/**
 * A game for each answer, in the order given. Second guesses that the opening table lacks are searched
 * as deeply as the table's own.
 */
export function playAll(
  answers: readonly string[],
  options: PlayOptions = {},
  onGame?: (game: Game) => void,
): Game[] {
  const setup = setupOf(options);
  const words = answers.map((answer) => checkedAnswer(answer, setup));
  const games = new Map<string, Game>();
  const end = (game: Game): void => {
    games.set(game.answer, game);
    onGame?.(game);
  };
  if (setup.strategy.drawsLots) {
    // With one seed all games would share an opener, and the average would be that opener's.
    const start = GameTurn.at(setup, []);
    for (const word of words)
      walk(start.reseeded(hashText(`${setup.seed} ${word}`)), [word], 'standard', end);
  } else if (words.length > 0) {
    walk(GameTurn.at(setup, []), words, setup.pool.usesPastAnswers ? 'standard' : 'deep', end);
  }
  return words.map((word) => games.get(word) as Game);
}

/** The first guess of every game in `playAll`; undefined when each game draws its own. */
export function openerOf(options: PlayOptions = {}): string | undefined {
  const setup = setupOf(options);
  return setup.strategy.drawsLots ? setup.firstGuess : choose(GameTurn.at(setup, []), 'standard');
}
