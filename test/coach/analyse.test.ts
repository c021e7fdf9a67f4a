import fc from 'fast-check';
import { analyse } from '../../src/coach/analyse.ts';
import { playAll, simulate } from '../../src/solver/play.ts';
import { ACCEPTED_WORDS, CURATED_WORDS, isOffensive } from '../../src/solver/words/lists.ts';
import { InputError } from '../../src/wordle/input-error.ts';
import { wordsThatFit } from '../../src/wordle/position.ts';
import { playedRows, rowsOf, totalGuesses, turnAt } from '../solver/boards.ts';

const hint = (board, options, position) => analyse({ rows: rowsOf(board), ...position }, options);
const wordsOf = (list) => list.map(({ word }) => word);

test('on `likely` every accepted word that fits is a candidate, likeliest first, and the odds sum to 1', () => {
  fc.assert(
    fc.property(playedRows(1, 4), (rows) => {
      const { candidates, count, likelyCount } = analyse({ rows }, { strategy: 'frequency' });
      const odds = candidates.map(({ probability }) => probability);
      expect(wordsOf(candidates).sort()).toEqual(wordsThatFit(ACCEPTED_WORDS, rows));
      expect(odds).toEqual(odds.toSorted((a, b) => b - a));
      expect(odds.at(-1)).toBeGreaterThan(0);
      expect(odds.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
      expect(likelyCount).toBeLessThanOrEqual(count);
    }),
    { seed: 5, numRuns: 30 },
  );
});

test('it widens when no curated word fits, in a hint and in a game', () => {
  expect(hint('clear=xxxgy organ=xyggx', { pool: 'curated' })).toMatchObject({
    status: 'playing',
    widened: true,
  });
  expect(hint('clear=xxxgy', { pool: 'curated' }).widened).toBe(false);
  expect(CURATED_WORDS).not.toContain('guano');
  expect(simulate('guano', { pool: 'curated' }).solved).toBe(true);
});

test.each([
  ['raise=xxxxx mound=ggggg', 'won'],
  ['raise=xxxxx dzhox=ggggg', 'won'],
  ['raise=gxxxx mound=ggggg', 'impossible'],
  ['crane=ggggy', 'impossible'],
  ['bound=xgggg found=xgggg hound=xgggg pound=xgggg round=xgggg sound=xgggg', 'lost'],
])('%s is %s, with no suggestion', (board, status) => {
  expect(hint(board, { tryWord: 'mound' })).toMatchObject({
    status,
    suggestions: [],
    tried: { legal: false },
  });
});

test('an impossible board names its repairs', () => {
  expect(hint('salet=xxyyy title=xyyyg').repairs).toContainEqual({ row: 2, colours: 'yyxyg' });
});

test('it knows when a word would give the game away', () => {
  expect(hint('crane=gxyxx cacti=ggyyx')).toMatchObject({ count: 1, givesAway: true });
  expect(hint('', { allowed: ['world', 'aahed'] }).givesAway).toBe(true);
  expect(hint('', { allowed: ['world', 'aahed'], pool: 'all' }).givesAway).toBe(false);
});

test('a tried word is judged, or refused with the reason', () => {
  const tried = (tryWord, more) =>
    hint('crane=gxyxx', { tryWord, pool: 'curated', ...more }, { hard: true }).tried;
  expect(tried('MOUND')).toEqual({ word: 'mound', legal: false, reason: '1st letter must be C' });
  const allowed = ['catch', 'cabal'];
  expect(tried('cazzz', { allowed }).reason).toBe('Not in word list');
  expect(tried('catch')).toMatchObject({ legal: true, isCandidate: true });
  expect(
    tried('catch')
      .split.flatMap(({ words }) => words)
      .sort(),
  ).toEqual(wordsThatFit(CURATED_WORDS, rowsOf('crane=gxyxx')));
  // Playing the same word again wastes exactly one row.
  const [best] = hint('crane=gxyxx', { pool: 'curated' }).suggestions;
  const again = hint('crane=gxyxx', { pool: 'curated', tryWord: 'crane' }).tried;
  expect(again.expectedGuesses).toBeCloseTo(best.expectedGuesses + 1, 12);
});

test('a refused word is neither suggested nor a candidate, even as the favourite opener', () => {
  for (const board of ['', 'crane=gxyxx']) {
    const [{ word }] = hint(board).suggestions;
    const { suggestions, candidates } = hint(board, { refused: [word], firstGuess: word });
    expect([...wordsOf(suggestions), ...wordsOf(candidates)]).not.toContain(word);
  }
});

test('an offensive word is no probe and is marked as a candidate, unless the list is the caller’s own', () => {
  const rude = ACCEPTED_WORDS.find(isOffensive);
  expect(turnAt('').probes.some(isOffensive)).toBe(false);
  expect(turnAt('', { allowed: [...ACCEPTED_WORDS] }).probes).toContain(rude);
  expect(hint('').candidates.find(({ word }) => word === rude).offensive).toBe(true);
});

test('only answers from before the puzzle count', () => {
  const history = [{ date: '2026-03-01', answer: 'catch' }];
  const odds = (date, options) => hint('crane=gxyxx', options, { date }).candidates;
  expect(odds('2026-03-01', { history })).toEqual(odds('2026-03-01', {}));
  expect(odds('2026-03-02', { history })).not.toEqual(odds('2026-03-02', {}));
});

test('the figures of a classic strategy are those of playing it on', () => {
  const options = {
    strategy: 'minimax',
    answers: CURATED_WORDS.filter((word) => /^.[ao].[ec].$/.test(word)),
  };
  const games = playAll(options.answers, options);
  const lost = games.filter(({ solved }) => !solved).length;
  const [{ expectedGuesses, winChance }] = hint('', options).suggestions;
  expect(lost).toBeGreaterThan(0);
  expect(winChance).toBeCloseTo(1 - lost / games.length, 9);
  expect(expectedGuesses).toBeCloseTo((totalGuesses(games) - lost) / games.length, 9);
});

test('a benchmark gives the same games however its answers are divided', () => {
  const options = { pool: 'curated', firstGuess: 'crane' };
  const sample = CURATED_WORDS.filter((_, i) => i % 200 === 0);
  expect(sample.flatMap((answer) => playAll([answer], options))).toEqual(playAll(sample, options));
});

test.each([
  [() => hint('mound=ggggg crane=xxxxx'), /Row 1 wins/],
  [() => hint('crane=xxxxx '.repeat(7)), /at most six rows/],
  [() => analyse({ rows: [{ word: 'cran', colours: 'xxxxx' }] }), /"cran"/],
  [() => hint('', { pool: 'some' }), /no pool "some"/],
  [() => hint('', { guessPool: 'some' }), /no guess pool/],
  [() => hint('', { firstGuess: 'zzzzz', allowed: ['crane'] }), /ZZZZZ is not in the word list/],
  [() => hint('', { allowed: [] }), /empty/],
  [() => hint('', {}, { date: '2026-02-30' }), /not a date/],
  [() => simulate('zzzzz'), /ZZZZZ is not in the word list/],
])('bad input is refused with its cause (%#)', (call, message) => {
  expect(call).toThrow(message);
  expect(call).toThrow(InputError);
});
