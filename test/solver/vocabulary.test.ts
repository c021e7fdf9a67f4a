import fc from 'fast-check';
import { analyse } from '../../src/coach/analyse.ts';
import { playAll } from '../../src/solver/play.ts';
import { setupOf } from '../../src/solver/setup.ts';
import { strategyNames } from '../../src/solver/strategies/registry.ts';
import { ACCEPTED_WORDS, isEveryday, isUnpleasant } from '../../src/solver/words/lists.ts';
import { rowToString } from '../../src/wordle/position.ts';
import { playedRows, rowsOf, turnAt } from './boards.ts';

const everyday = { vocabulary: 'everyday' };

test('everyday words are curated or familiar, and never crude', () => {
  expect(['crane', 'parer', 'cakes', 'traps', 'spicy'].filter((word) => !isEveryday(word))).toEqual([]);
  expect(['courd', 'gipon', 'milfs', 'turds', 'squaw', 'semen', 'zzzzz'].filter(isEveryday)).toEqual([]);
});

test.each([
  ['an ending on the wrong part of speech', 'balds glads drabs vasts duded'],
  ['a plural of what is not counted', 'dungs zincs okras silts'],
  ['an ending on a form', 'bents sangs felts'],
  ['a form of an uncommon word', 'corms wefts hafts'],
  ['a comparative that nobody uses', 'rifer apter weest'],
  ['a word that only a spelling list knows', 'dhoti thous jambs gibed'],
  ['a brand or slang', 'lycra vocab'],
  ['a grim word', 'jihad gulag noose tumor'],
])('%s is no everyday word', (_, words) => {
  expect(words.split(' ').filter(isEveryday)).toEqual([]);
});

test('forms that people do say are everyday words', () => {
  const words = ['aunts', 'blogs', 'claps', 'joked', 'hiker', 'older', 'plums', 'yours'];
  expect(words.filter((word) => !isEveryday(word))).toEqual([]);
});

test.each([
  [{}, 'everyday'],
  [{ strategy: 'blend', hard: true }, 'everyday'],
  [{ strategy: 'entropy' }, 'all'],
  [{ pool: 'curated' }, 'all'],
  [{ prove: true }, 'all'],
  [{ allowed: ['crane'] }, 'all'],
  [{ answers: ['crane'] }, 'all'],
  [{ pool: 'all', prove: true, ...everyday }, 'everyday'],
])('the vocabulary of %j is %s', (options, vocabulary) => {
  expect(setupOf(options).vocabulary).toBe(vocabulary);
});

test('an unknown vocabulary is refused', () => {
  expect(() => setupOf({ vocabulary: 'plain' })).toThrow('choose from everyday, all');
});

test('any strategy offers an obscure word only with a reason that holds, and every word stays a candidate', () => {
  let obscure = 0;
  const options = fc.record({
    strategy: fc.constantFrom('best', 'best', ...strategyNames().filter((name) => name !== 'sweep')),
    pool: fc.constantFrom('likely', 'all'),
    guessPool: fc.constantFrom('all', 'answers'),
  });
  fc.assert(
    fc.property(playedRows(3, 5), fc.boolean(), options, (rows, hard, given) => {
      const { suggestions, candidates } = analyse({ rows, hard }, { ...given, ...everyday });
      expect(candidates.map(({ word }) => word)).toEqual(
        turnAt(rows.map(rowToString).join(' '), { pool: given.pool }).candidates,
      );
      for (const each of suggestions) {
        expect(each.obscure === undefined).toBe(isEveryday(each.word));
        if (!each.obscure) continue;
        obscure += 1;
        const likeliest = candidates.find(({ word }) => !isUnpleasant(word)) ?? candidates[0];
        if (each.obscure.kind === 'wins')
          expect(each.winChance - suggestions[1].winChance).toBeGreaterThan(0.00999);
        else expect(each.probability).toBeGreaterThanOrEqual(Math.min(0.0999, likeliest.probability));
      }
    }),
    { seed: 10, numRuns: 25 },
  );
  expect(obscure).toBeGreaterThan(5);
});

describe('five words that only an obscure or a crude probe tells apart', () => {
  const answers = ['fight', 'light', 'might', 'sight', 'tight'];
  const advice = (probe, played) =>
    analyse(
      { rows: rowsOf('qqjjq=xxxxx '.repeat(played)) },
      { answers, allowed: [...answers, probe], ...everyday, strict: true },
    );

  test('the obscure one is offered when it wins more games, and says so', () => {
    const [first, second] = advice('flams', 4).suggestions;
    expect([first.word, first.winChance, second.winChance]).toEqual(['flams', 1, 0.4]);
    expect(first.obscure.text).toContain('wins about 60 more games in 100');
  });

  test('it is not offered when it would only save guesses, which the strict optimum shows', () => {
    const { suggestions, strict } = advice('flams', 1);
    expect(suggestions.map(({ word }) => word)).not.toContain('flams');
    expect(strict).toMatchObject({ word: 'flams', expectedGuesses: 2, extraWins: 0 });
    expect(strict.savedGuesses).toBeCloseTo(suggestions[0].expectedGuesses - 2, 9);
    expect(strict.text).toBe('It would save about one guess a game.');
  });

  test('the crude one is never offered', () => {
    expect(advice('milfs', 4).suggestions.map(({ word }) => word)).not.toContain('milfs');
  });
});

test('a word that people know is not called unusual', () => {
  const reason = (word) =>
    analyse({ rows: [] }, { answers: [word], ...everyday }).suggestions[0].obscure.text;
  expect(reason('intel')).toBe('Not in every dictionary, but the only one that fits.');
  expect(reason('halon')).toBe('An unusual word, but the only one that fits.');
});

test('the strict optimum is worked out only on request', () => {
  expect(analyse({ rows: rowsOf('adieu=xxygx tiger=xgxgg') }).strict).toBeUndefined();
});

test.each([false, true])('a proven figure is that of the games that are then played (hard: %s)', (hard) => {
  const allowed = ACCEPTED_WORDS.filter((word, i) => /^.a[cdk]es$/.test(word) || i % 900 === 0);
  const options = { allowed, pool: 'likely', hard, ...everyday };
  const { candidates, suggestions, quality } = analyse({ rows: [], hard }, options);
  const games = playAll(
    candidates.map(({ word }) => word),
    options,
  );
  const mean = (value) => games.reduce((sum, game, i) => sum + candidates[i].probability * value(game), 0);
  expect(quality).toBe('proven');
  expect(mean(({ guesses }) => guesses.length)).toBeCloseTo(suggestions[0].expectedGuesses, 6);
  expect(mean(({ solved }) => Number(solved))).toBeCloseTo(suggestions[0].winChance, 6);
});

describe('a word that the bundled list lacks', () => {
  const rows = rowsOf('crane=xyyxx');

  test('gets figures, and is not called illegal', () => {
    const { tried } = analyse({ rows }, { tryWord: 'koran', pool: 'curated' });
    expect(tried).toMatchObject({ legal: true, unlisted: true });
    expect(tried.reason).toContain("not in Sidle's list, though the game may take it");
    expect(tried.expectedGuesses).toBeGreaterThan(2);
  });

  test('can open a game', () => {
    const options = { answers: ['fight', 'mound', 'crane'], firstGuess: 'tarse' };
    expect(analyse({ rows: [] }, options).suggestions[0]).toMatchObject({ word: 'tarse', unlisted: true });
  });

  test.each([
    ['the game’s list lacks it too', { allowed: ['radar', 'party'] }, false],
    ['the game refused it', { refused: ['kolin'], pool: 'curated' }, false],
    ['hard mode forbids it', { pool: 'curated' }, true],
  ])('is illegal when %s', (_, options, hard) => {
    expect(analyse({ rows, hard }, { ...options, tryWord: 'kolin' }).tried.legal).toBe(false);
  });
});
