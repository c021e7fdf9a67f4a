import fc from 'fast-check';
import * as sidle from 'sidle';
import { sampleOf } from '../../src/library/benchmark.ts';

const CLASSIC = { pool: 'curated', strategy: 'entropy' } as const;

test('exports what its manual describes, and no more', async () => {
  const { default: manual } = await import('../../docs/library.md?raw');
  const described = manual.match(/(?<=^\| `)\w+/gm);
  expect(described.sort()).toEqual(Object.keys(sidle).sort());
});

test('feedback takes any letter case', () => {
  expect(sidle.patternToString(sidle.feedback('SPEED', 'Abide'))).toBe('xxyxy');
});

test('the word lists cannot be changed', () => {
  expect([sidle.ACCEPTED_WORDS.length, sidle.CURATED_WORDS.length]).toEqual([12_953, 2315]);
  expect(() => sidle.CURATED_WORDS.push('zzzzz')).toThrow(TypeError);
});

test('simulate, analyse and review agree', () => {
  expect(sidle.simulate('MOUND', CLASSIC).guesses).toEqual(['raise', 'mulch', 'mound']);
  const position = { rows: [{ word: 'RAISE', colours: '00000' }] };
  expect(sidle.analyse(position, CLASSIC).suggestions[0].word).toBe('mulch');
  expect(sidle.review(position, CLASSIC).rows[0]).toMatchObject({ before: 2315, after: 168, skill: 100 });
});

test('reviewGames gives each game its review’s scores, or the reason for none, with progress', () => {
  const game = {
    date: '2024-01-01',
    rows: [
      { word: 'RAISE', colours: '00000' },
      { word: 'hound', colours: 'ggggg' },
    ],
  };
  const { skill, luck } = sidle.review(game, CLASSIC);
  const onProgress = vi.fn();
  expect(sidle.reviewGames([null, game], { ...CLASSIC, onProgress })).toEqual([
    { date: null, skill: null, luck: null, reason: expect.stringContaining('A position must be') },
    { date: '2024-01-01', skill, luck },
  ]);
  expect(onProgress.mock.calls).toEqual([
    [1, 2],
    [2, 2],
  ]);
  expect(() => sidle.reviewGames([game], { strategy: 'nonesuch' })).toThrow(sidle.InputError);
  expect(() => sidle.reviewGames({ games: [game] })).toThrow('array of games');
});

test('a list may hold capitals and duplicates, and may change between calls', () => {
  const answers = ['Mound', 'hound', 'HOUND'];
  expect(sidle.analyse({ rows: [] }, { answers }).count).toBe(2);
  answers.push('wound');
  expect(sidle.analyse({ rows: [] }, { answers }).count).toBe(3);
});

test('a registered strategy plays in compare', () => {
  const rank = (turn) => turn.candidates.toSorted().reverse();
  sidle.registerStrategy({ name: 'last', description: 'The last candidate.', rank });
  expect(sidle.getStrategy('last').description).toBe('The last candidate.');
  const [last, entropy] = sidle.compare(['last', 'entropy'], { pool: 'curated', sample: 100 });
  expect(last.played.every(({ guesses }) => guesses[0] === 'zonal')).toBe(true);
  expect(last.played.map(({ answer }) => answer)).toEqual(entropy.played.map(({ answer }) => answer));
  expect(last.average).toBeGreaterThan(entropy.average);
  expect(sidle.benchmark({ ...CLASSIC, sample: 100 }).played).toEqual(entropy.played);
});

test.each([
  () => sidle.feedback('spee', 'abide'),
  () => sidle.feedback('speed', 'ab1de'),
  () => sidle.feedback(false, 'abide'),
  () => sidle.patternToString(243),
  () => sidle.getStrategy('clever'),
  () => sidle.simulate('mound', 'entropy'),
  () => sidle.simulate('mound', { pool: 'some' }),
  () => sidle.simulate('mound', { date: 'today' }),
  () => sidle.simulate('mound', { history: [{ date: '1/2/2024', answer: 'light' }] }),
  () => sidle.analyse([]),
  () => sidle.analyse({ rows: ['crane=xxxxx'] }),
  () => sidle.analyse({ rows: [] }, { answers: ['mound', 'mounds'] }),
  () => sidle.analyse({ rows: [] }, { answers: [] }),
  () => sidle.benchmark({ sample: 0 }),
  () => sidle.compare('entropy'),
])('throws InputError: %s', (call) => {
  expect(call).toThrow(sidle.InputError);
});

test('a sample has the size asked for, in order and without repeats', () => {
  const property = fc.property(
    fc.nat(50),
    fc.integer({ min: 1, max: 60 }),
    fc.nat(),
    (length, size, seed) => {
      const sample = sampleOf([...new Array(length).keys()], size, seed);
      expect(sample).toHaveLength(Math.min(length, size));
      expect(sample).toEqual([...new Set(sample)].sort((a, b) => a - b));
    },
  );
  fc.assert(property, { seed: 1 });
});
