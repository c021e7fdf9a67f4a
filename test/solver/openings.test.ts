import table from '../../data/openings.json' with { type: 'json' };
import { encodeMoves, openingSetups } from '../../scripts/data/opening-table.ts';
import { analyse } from '../../src/coach/analyse.ts';
import { workOut } from '../../src/solver/advise.ts';
import { GameTurn } from '../../src/solver/game-turn.ts';
import { openingFor, openingKey } from '../../src/solver/openings.ts';
import { finish } from '../../src/solver/steps.ts';
import { ACCEPTED_WORDS, CURATED_WORDS } from '../../src/solver/words/lists.ts';
import { allGreen, patternToString } from '../../src/wordle/feedback.ts';
import { rowsOf, turnAt } from './boards.ts';

const setups = openingSetups().map((setup) => [openingKey(setup), setup]);
const larger = [...ACCEPTED_WORDS, 'tarse'];
const history = [{ date: '2026-01-01', answer: 'fable' }];

test('the table has an entry for each strategy, pool, guess pool and mode', () => {
  expect(Object.keys(table)).toEqual(setups.map(([key]) => key).sort());
});

test.each(
  setups.filter(([key]) =>
    /^(?!best|everyday).* curated answers normal|^frequency likely answers hard/.test(key),
  ),
)('%s is what the strategy works out', (key, setup) => {
  expect(table[key].first).toBe(encodeMoves(finish(workOut(GameTurn.at(setup, []), 'deep')).moves));
});

test.each(setups.filter(([key]) => key.startsWith('best')))('%s has every second guess', (key, setup) => {
  const start = GameTurn.at(setup, []);
  const opener = table[key].first.slice(0, 5);
  const buckets = [...start.split(opener)].filter(([pattern]) => pattern !== allGreen(5));
  expect(Object.keys(table[key]).sort()).toEqual(
    ['first', ...buckets.map(([p]) => patternToString(p))].sort(),
  );
  for (const [pattern, bucket] of buckets.filter(([, { length }]) => length > 8 && length < 25).slice(0, 4)) {
    const { moves } = finish(workOut(start.after(opener, pattern, bucket), 'deep'));
    expect(table[key][patternToString(pattern)]).toBe(encodeMoves(moves));
  }
});

test('a search over candidates alone shares its entry with hard mode, which it cannot break', () => {
  const options = { pool: 'curated', guessPool: 'answers' };
  const { suggestions, quality } = analyse({ rows: [], hard: true }, options);
  expect(quality).toBe('opening');
  expect(suggestions).toEqual(analyse({ rows: [] }, options).suggestions);
});

test('on an unweighted pool an entry serves only the lists that it was made from', () => {
  const quality = (options) =>
    analyse({ rows: [] }, { pool: 'curated', strategy: 'entropy', ...options }).quality;
  expect(quality({})).toBe('opening');
  expect(quality({ answers: [...CURATED_WORDS].reverse() })).toBe('opening');
  expect(quality({ answers: CURATED_WORDS.slice(1) })).toBe('heuristic');
  expect(openingFor(turnAt('', { pool: 'curated', allowed: larger })).holds).toBe(false);
  expect(openingFor(turnAt('', { pool: 'all', strategy: 'entropy', allowed: larger })).holds).toBe(false);
});

test('an everyday entry has the second guesses that a hint would not prove', () => {
  const entry = table['everyday best likely all normal'];
  const qualityAfter = (colours) =>
    analyse({ rows: rowsOf(`${entry.first.slice(0, 5)}=${colours}`) }).quality;
  expect(['yxxxx', 'gggxx'].map(qualityAfter)).toEqual(['opening', 'proven']);
});

test('under past answers or a larger list, the table only seeds the search', () => {
  const [{ word }] = analyse({ rows: [] }).suggestions;
  for (const options of [{ history }, { allowed: larger, vocabulary: 'everyday' }]) {
    const { quality, suggestions } = analyse({ rows: [] }, options);
    expect([quality, suggestions[0].word]).toEqual(['searched', word]);
    expect(openingFor(turnAt(`${word}=yxxxx`, options)).holds).toBe(false);
  }
  expect(analyse({ rows: [] }, { allowed: [word, 'mound', 'fight'] }).quality).toBe('proven');
});

test('an opener for other lists is worked out once', () => {
  let calls = 0;
  const rank = ({ candidates, rows }) => {
    if (rows.length === 0) calls += 1;
    return [candidates[0]];
  };
  const options = {
    strategy: { name: 'first', description: '', rank },
    answers: ['mound', 'fight', 'crane'],
  };
  expect(analyse({ rows: [] }, options)).toEqual(analyse({ rows: [] }, options));
  expect(calls).toBe(1);
});

test('a favourite opener goes first, before the table’s', () => {
  const [usual] = analyse({ rows: [] }, { pool: 'curated' }).suggestions;
  const { suggestions } = analyse({ rows: [] }, { pool: 'curated', firstGuess: 'ADIEU' });
  expect(suggestions.slice(0, 2).map(({ word }) => word)).toEqual(['adieu', usual.word]);
  expect(suggestions[0].expectedGuesses).toBeGreaterThan(usual.expectedGuesses);
});
