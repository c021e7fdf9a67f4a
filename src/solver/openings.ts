import daily from '../../data/openings.json' with { type: 'json' };
import { customData, type OpeningTable } from './custom-data.ts';
import type { GameTurn, Setup } from './game-turn.ts';
import { BUILT_IN } from './strategies/registry.ts';
import type { Move } from './types.ts';
import { coversBundled } from './words/lexicon.ts';

/** Openers this close are as good as each other. In guesses a game: less than the odds can tell apart. */
export const OPENER_TOLERANCE = 0.01;

export interface Opening {
  moves: Move[];
  /** Whether the entry was made from these very lists and odds. If not, its figures must not be shown. */
  holds: boolean;
  /** Whether the lists are so close to the entry's that its openers are still good ones. */
  isClose: boolean;
}

export function openingKey({ strategy, pool, guessPool, hard, vocabulary }: Setup): string {
  // A candidate is always legal, so a search over candidates alone needs no entry for hard mode.
  const mode = hard && !(strategy.searchInSteps && guessPool === 'answers') ? 'hard' : 'normal';
  const key = [strategy.name, pool.name, guessPool, mode].join(' ');
  return vocabulary === 'everyday' ? `everyday ${key}` : key;
}

function decodeMoves(text: string): Move[] {
  return text.split(',').map((move) => {
    const [word, expectedGuesses, winChance] = move.split(' ');
    return { word, expectedGuesses: Number(expectedGuesses), winChance: Number(winChance) };
  });
}

function hasBundledLists({ pool, lexicon, guessPool, avoidOffensive, vocabulary }: Setup): boolean {
  const { accepted, answers } = lexicon.bundled;
  if (pool.words !== (pool.name === 'curated' ? answers : accepted)) return false;
  if (guessPool === 'answers') return true;
  return lexicon.accepted === accepted && (avoidOffensive || vocabulary === 'everyday');
}

export function openingFor(turn: GameTurn): Opening | undefined {
  const { setup, rows } = turn;
  if (rows.length > 1 || turn.widened || !BUILT_IN.includes(setup.strategy)) return undefined;
  if (setup.strategy.drawsLots && setup.seed !== 0) return undefined;
  const { custom } = setup.lexicon;
  const table: OpeningTable = custom ? customData(custom).openings : daily;
  const entry = table[openingKey(setup)];
  if (!entry || (rows.length === 1 && !entry.first.startsWith(rows[0].word))) return undefined;

  const text: string | undefined = entry[rows[0]?.colours ?? 'first'];
  const holds = hasBundledLists(setup) && !setup.pool.usesPastAnswers;
  const mayPlay = (word: string): boolean =>
    !turn.refusal(word) &&
    (holds ||
      (turn.inVocabulary(word) &&
        (rows.length === 0 || setup.guessPool === 'all' || turn.candidates.includes(word))));
  const moves = text ? decodeMoves(text).filter(({ word }) => mayPlay(word)) : [];
  if (moves.length === 0) return undefined;
  return { moves, holds, isClose: setup.pool.name === 'likely' && coversBundled(setup.lexicon.accepted) };
}
