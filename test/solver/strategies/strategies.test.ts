import fc from 'fast-check';
import { analyse } from '../../../src/coach/analyse.ts';
import { playAll, simulate } from '../../../src/solver/play.ts';
import {
  BUILT_IN,
  getStrategy,
  registerStrategy,
  strategyNames,
} from '../../../src/solver/strategies/registry.ts';
import { CURATED_WORDS } from '../../../src/solver/words/lists.ts';
import descriptions from '../../../src/wording/strategies.json';
import { brokenRule, hardModeRulesOf } from '../../../src/wordle/hard-mode.ts';
import { rowFor } from '../../../src/wordle/position.ts';
import { curatedWord, playedRows, rowsOf, totalGuesses, turnAt } from '../boards.ts';

const NAMES = strategyNames();
const CLASSIC = ['entropy', 'expected-size', 'minimax', 'frequency', 'random'];
const path = (answer, options) => simulate(answer, { pool: 'curated', ...options }).guesses.join(' ');
const play = (options) => playAll(CURATED_WORDS, { pool: 'curated', ...options });
const average = (games) => totalGuesses(games) / games.length;

test('the published example games', () => {
  expect(path('mound', { strategy: 'entropy' })).toBe('raise mulch mound');
  expect(path('mound', { strategy: 'frequency' })).toBe('slate crony bound found hound mound');
});

test('the published entropy averages', () => {
  expect(average(play({ strategy: 'entropy' }))).toBeCloseTo(3.598, 3);
  expect(Math.abs(average(play({ strategy: 'entropy', guessPool: 'all' })) - 3.465)).toBeLessThan(0.004);
});

test.each([undefined, 'dares'])(
  'blend averages at most 3.60 with no loss (first guess: %s)',
  (firstGuess) => {
    const games = play({ strategy: 'blend', firstGuess });
    expect(average(games)).toBeLessThanOrEqual(3.6);
    expect(games.filter(({ solved }) => !solved)).toEqual([]);
  },
);

test.each(CLASSIC)('%s ends with the first in the alphabet, or on `likely` the likeliest', (strategy) => {
  const rows = rowsOf('zzzzz=xxxxx');
  const first = (pool) =>
    analyse({ rows }, { strategy, pool, guessPool: 'all', allowed: ['world', 'aahed'] });
  expect(first('all').suggestions[0].word).toBe('aahed');
  expect(first('likely').suggestions[0].word).toBe('world');
});

test.each(['entropy', 'expected-size', 'minimax'])('%s breaks ties by candidate, then alphabet', (name) => {
  const rank = (answers, allowed) =>
    getStrategy(name).rank(turnAt('', { answers, allowed, guessPool: 'all' }), 3);
  expect(rank(['fight', 'light', 'might'], ['flame', 'films', 'fight'])).toEqual(['films', 'flame', 'fight']);
  expect(rank(['train', 'mould', 'spelt'], ['amuse'])).toEqual(['mould', 'spelt', 'train']);
});

test.each(['entropy', 'expected-size', 'minimax', 'frequency', 'blend'])(
  '%s weighs by probability',
  (name) => {
    const allowed = ['zills', 'yills', 'vills', 'cills', 'lills', 'world', 'would', 'wound'];
    const first = (pool) => getStrategy(name).rank(turnAt('', { allowed, pool, guessPool: 'answers' }), 1)[0];
    expect(first('likely')).toMatch(/^wo/);
    expect(first('all')).toMatch(/ills$/);
  },
);

test('far-fetched candidates do not keep a strategy probing', () => {
  const allowed = ['light', 'dight', 'pight', 'kight', 'plank'];
  const first = (pool) =>
    getStrategy('entropy').rank(turnAt('might=xgggg', { allowed, pool, guessPool: 'all' }), 1);
  expect(first('likely')).toEqual(['light']);
  expect(first('all')).toEqual(['plank']);
});

test('random depends on its seed, default 0, and gives each benchmark game its own opener', () => {
  const games = [undefined, 0, 1].map((seed) => path('mound', { strategy: 'random', seed }));
  expect(games[0]).toBe(games[1]);
  expect(games[0]).not.toBe(games[2]);
  const all = play({ strategy: 'random' });
  expect(new Set(all.map(({ guesses }) => guesses[0])).size).toBeGreaterThan(1300);
  expect(Math.abs(average(all) - 4.039)).toBeLessThan(0.09);
});

test('sweep plays its five words, stops at one candidate, and ends on a candidate', () => {
  const words = ['quick', 'brown', 'shady', 'cleft', 'gimps'];
  const games = play({ strategy: 'sweep' });
  for (const { answer, guesses } of games) {
    expect(guesses.slice(0, -1)).toEqual(words.slice(0, guesses.length - 1));
    const clues = (word) => guesses.slice(0, -1).map((guess) => rowFor(guess, word));
    expect(clues(guesses.at(-1))).toEqual(clues(answer));
  }
  expect(path('quirk', { strategy: 'sweep' })).toBe('quick quirk');
  expect(games.some(({ guesses }) => guesses.length === 6)).toBe(true);
});

describe.each(NAMES)('%s', (strategy) => {
  test('suggests only legal words in hard mode', () => {
    fc.assert(
      fc.property(playedRows(2, 5), fc.constantFrom('likely', 'curated'), (rows, pool) => {
        const { suggestions } = analyse({ rows, hard: true }, { strategy, pool, guessPool: 'all' });
        expect(suggestions.length).toBeGreaterThan(0);
        expect(
          suggestions.map(({ word }) => brokenRule(word, hardModeRulesOf(rows))).filter(Boolean),
        ).toEqual([]);
      }),
      { seed: 2, numRuns: 20 },
    );
  });

  test('plays a game exactly as it hints', () => {
    fc.assert(
      fc.property(curatedWord, fc.boolean(), (answer, hard) => {
        const { guesses } = simulate(answer, { strategy, hard });
        guesses.forEach((guess, i) => {
          const rows = guesses.slice(0, i).map((each) => rowFor(each, answer));
          expect(analyse({ rows, hard }, { strategy }).suggestions[0].word).toBe(guess);
        });
      }),
      { seed: 3, numRuns: 3 },
    );
  });

  test('never probes on the last row', () => {
    const rows = rowsOf('crane=xxxxx doubt=xxxxg jumpy=xxxxx vozhd=xxxgx might=xgggg');
    const { suggestions } = analyse({ rows }, { strategy, pool: 'curated', guessPool: 'all' });
    expect(suggestions[0]).toMatchObject({ isCandidate: true, expectedGuesses: 1 });
    expect(suggestions[0].winChance).toBeCloseTo(1 / 5, 12);
  });
});

describe('a registered strategy', () => {
  test('plays by its name', () => {
    registerStrategy({ name: 'last', description: '', rank: (turn) => turn.candidates.slice(-1) });
    expect(path('zonal', { strategy: 'last' })).toBe('zonal');
    expect(() => registerStrategy(getStrategy('last'))).toThrow(/already a strategy "last"/);
  });

  test('plays by its own rank when it is a copy of `best`', () => {
    const strategy = { ...getStrategy('best'), name: 'copy', rank: (turn) => turn.candidates.slice(-1) };
    expect(path('zonal', { strategy })).toBe('zonal');
  });

  test('gives the advice itself when it declares a search', () => {
    const moves = [{ word: 'mound', expectedGuesses: 2.5, winChance: 1 }];
    function* searchInSteps() {
      yield;
      return { moves, quality: 'searched' };
    }
    const strategy = { name: 'searcher', description: '', rank: () => ['crane'], searchInSteps };
    expect(analyse({ rows: [] }, { strategy })).toMatchObject({ suggestions: moves, quality: 'searched' });
  });

  test('is stopped when it returns no word or an illegal one', () => {
    const strategy = (words) => ({ name: 'odd', description: '', rank: () => words });
    expect(() => path('mound', { strategy: strategy([]) })).toThrow(/"odd" must return/);
    expect(() => path('mound', { strategy: strategy(['zzzzz']) })).toThrow(/chose "zzzzz": Not in word list/);
    expect(() => getStrategy('nope')).toThrow(/no strategy "nope"; choose from best/);
  });
});

test('the pages list the strategies of the registry', () => {
  const registered = BUILT_IN.map(({ name, description }) => [name, description]);
  expect(Object.entries(descriptions), 'Run `npm run build:strategies`').toEqual(registered);
});
