// What the opening table holds, and how its moves are written. src/solver/openings.ts reads it.

import type { Setup } from '../../src/solver/game-turn.ts';
import { openingKey } from '../../src/solver/openings.ts';
import { setupOf } from '../../src/solver/setup.ts';
import { BUILT_IN } from '../../src/solver/strategies/registry.ts';
import type { Move } from '../../src/solver/types.ts';
import { POOL_NAMES } from '../../src/solver/words/pool.ts';
import type { WordLength } from '../../src/wordle/word.ts';

/**
 * Every combination of options that the opening table has an entry for. With everyday words these are
 * only the common ones; any other works its opener out on the spot.
 */
export function openingSetups(): Setup[] {
  const setups = BUILT_IN.flatMap((strategy) =>
    POOL_NAMES.flatMap((pool) =>
      (['all', 'answers'] as const).flatMap((guessPool) =>
        [false, true].map((hard) => setupOf({ strategy, pool, guessPool, hard, vocabulary: 'all' })),
      ),
    ),
  ).filter((setup) => !setup.hard || openingKey(setup).endsWith('hard'));
  const common = setups.filter(
    ({ strategy, pool, guessPool }) => strategy.searchInSteps && pool.name !== 'all' && guessPool === 'all',
  );
  return [...common.map((setup): Setup => ({ ...setup, vocabulary: 'everyday' })), ...setups];
}

/** The entries of a custom puzzle's table: each strategy with its own defaults, in both modes. */
export function customSetups(custom: WordLength): Setup[] {
  return BUILT_IN.flatMap((strategy) => [false, true].map((hard) => setupOf({ strategy, hard, custom })));
}

export function encodeMoves(moves: readonly Move[]): string {
  const short = (figure: number, places: number): number => Number(figure.toFixed(places));
  return moves
    .map((move) => `${move.word} ${short(move.expectedGuesses, 6)} ${short(move.winChance, 9)}`)
    .join();
}
