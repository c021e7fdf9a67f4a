import { scoreGame, scoresOf } from '../../../src/coach/review/review.ts';
import { Searches } from '../../../src/coach/review/searches.ts';
import { finish } from '../../../src/solver/steps.ts';
import { getStrategy } from '../../../src/solver/strategies/registry.ts';
import { ACCEPTED_WORDS } from '../../../src/solver/words/lists.ts';
import { rowFor } from '../../../src/wordle/position.ts';

const gameOf = (text, hard = false) => {
  const words = text.split(' ');
  return { rows: words.map((word) => rowFor(word, words.at(-1))), hard };
};

test('games that share a yardstick get all that each gets alone, findings included', () => {
  const shared = {};
  const games = [
    gameOf('stare cloud study dumpy'),
    gameOf('stare mummy dumpy'),
    gameOf('stare cloud dumpy', true),
    gameOf('stare cloud found mound'),
  ];
  const together = games.map((game) => finish(scoreGame(game, shared)));
  expect(together.slice(1)).toEqual(games.slice(1).map((game) => finish(scoreGame(game, {}))));
  for (const [i, game] of games.entries()) {
    const { skill, luck, par, rows } = together[i];
    expect(finish(scoresOf(game, shared))).toEqual({
      skill,
      luck,
      par,
      rows: rows.map(({ cost }) => ({ cost })),
    });
  }
});

/** A yardstick that notes each search that it begins. */
function watched() {
  const searches = [];
  const strategy = {
    ...getStrategy('frequency'),
    name: 'watched',
    *searchInSteps(turn, { only }) {
      searches.push(`${turn.rows.map(({ word }) => word)}:${only ?? 'ranking'}`);
      yield;
      return { moves: [{ word: only ?? 'xylyl', expectedGuesses: 3, winChance: 1 }], quality: 'searched' };
    },
  };
  return { searches, yardstick: { strategy, pool: 'curated' } };
}

test('a position is ranked once, whatever was played there and on whichever day', () => {
  const { searches, yardstick } = watched();
  finish(scoresOf({ ...gameOf('stare dumpy'), date: '2024-01-01' }, yardstick));
  finish(scoresOf({ ...gameOf('stare mound'), date: '2024-01-02' }, yardstick));
  expect(searches).toEqual([':ranking', ':stare', 'stare:ranking', 'stare:dumpy', 'stare:mound']);
});

test('a search that is abandoned leaves nothing behind', () => {
  const { searches, yardstick } = watched();
  const steps = scoresOf(gameOf('stare'), yardstick);
  steps.next();
  steps.return();
  expect(finish(scoresOf(gameOf('stare'), yardstick)).par).toBe(3);
  expect(searches).toEqual([':ranking', ':ranking', ':stare']);
});

test('a long history forgets the searches that it no longer uses, and keeps the others', () => {
  const { searches, yardstick } = watched();
  const empty = new Searches({ rows: [] }, yardstick);
  for (const word of ACCEPTED_WORDS.slice(0, 5000)) {
    finish(empty.judge(word));
    finish(empty.judge('stare'));
  }
  searches.length = 0;
  for (const word of ['stare', ACCEPTED_WORDS[4999], ACCEPTED_WORDS[0]]) finish(empty.judge(word));
  expect(searches).toEqual([`:${ACCEPTED_WORDS[0]}`]);
});
