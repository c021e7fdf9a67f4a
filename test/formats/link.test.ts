import fc from 'fast-check';
import { fragmentIn, gameFromFragment, gameToFragment } from '../../src/formats/link.ts';
import { ACCEPTED_WORDS } from '../../src/solver/words/lists.ts';
import { addDays } from '../../src/wordle/dates.ts';
import { InputError } from '../../src/wordle/input-error.ts';
import { rowFor } from '../../src/wordle/position.ts';

const word = fc.nat(ACCEPTED_WORDS.length - 1).map((i) => ACCEPTED_WORDS[i]);

const games = fc
  .tuple(fc.uniqueArray(word, { minLength: 1, maxLength: 7 }), fc.nat(9000), fc.boolean())
  .map(([words, day, hard]) => ({
    date: addDays('2021-06-19', day),
    hard,
    rows: words.slice(0, 6).map((each) => rowFor(each, words.at(-1))),
  }));

const game = {
  date: '2025-03-14',
  hard: true,
  rows: ['crate', 'solve', 'shine'].map((w) => rowFor(w, 'shine')),
};
const fragment = gameToFragment(game);

test('any won or lost game comes back whole, from a fragment in which no word can be read', () => {
  const letters = new Set<string>();
  fc.assert(
    fc.property(games, (each) => {
      const text = gameToFragment(each);
      expect(gameFromFragment(text)).toEqual(each);
      for (const letter of text) letters.add(letter);
    }),
    { seed: 1, numRuns: 500 },
  );
  expect(ACCEPTED_WORDS.filter((each) => [...each].every((letter) => letters.has(letter)))).toEqual([]);
});

const friendsGames = fc.constantFrom(4, 5, 6, 7).chain((custom) => {
  const letters = fc.string({ unit: fc.constantFrom(...'abyz'), minLength: custom, maxLength: custom });
  return fc
    .tuple(fc.uniqueArray(letters, { minLength: 1, maxLength: 7 }), fc.boolean())
    .map(([words, hard]) => ({
      custom,
      hard,
      rows: words.slice(0, 6).map((each) => rowFor(each, words.at(-1))),
    }));
});

test('a friend’s puzzle of any length comes back whole, with no date', () => {
  const comesBack = (each) => void expect(gameFromFragment(gameToFragment(each))).toStrictEqual(each);
  fc.assert(fc.property(friendsGames, comesBack), { seed: 1, numRuns: 300 });
  // The largest number that a link can hold.
  const rows = Array.from({ length: 6 }, (_, i) => ({
    word: 'zzzzzzz',
    colours: i < 5 ? 'ygggggg' : 'xgggggg',
  }));
  comesBack({ custom: 7, hard: true, rows });
});

test('a link that was once shared opens for good', () => {
  expect(gameFromFragment('g1-930vc8961kk1cdcncv9dg0dx8qvfpv')).toEqual(game);
});

test.each([fragment, gameToFragment({ ...game, date: undefined, custom: 5 })])(
  'every cut, dropped, changed or swapped character of %s is noticed',
  (fragment) => {
    const damaged = [...fragment].flatMap((character, i) => {
      const [before, after] = [fragment.slice(0, i), fragment.slice(i + 1)];
      const changed = [...'0123456789abcdefghijklmnopqrstuvwxyz'].map((other) => before + other + after);
      return [before, before + after, before + after.slice(0, 1) + character + after.slice(1), ...changed];
    });
    for (const text of damaged.filter((each) => each !== fragment)) {
      expect(() => gameFromFragment(text), text).toThrow(InputError);
    }
  },
);

test('text that is no link gets a message that repeats none of it', () => {
  const texts = ['', 'g1-', '<img src=x>', 'g1-<b>', '%', '__proto__', `g1-${'9'.repeat(1e6)}`, 'g0-1'];
  for (const text of texts) expect(() => gameFromFragment(text)).toThrow(/^This link is damaged[\w ,.:]+$/);
  expect(() => gameFromFragment('g3-abc')).toThrow('newer version');
});

test('a link is found in chat, and survives capitals and a full stop', () => {
  expect(fragmentIn(`Beat this: https://example.org/sidle/#${fragment}. Ha`)).toBe(fragment);
  expect(fragmentIn('Wordle #1364 3/6')).toBeUndefined();
  expect(gameFromFragment(`${fragment.toUpperCase()}).`)).toEqual(game);
});

test('only a finished game whose colours agree has a link', () => {
  expect(() => gameToFragment({ ...game, rows: game.rows.slice(0, 2) })).toThrow('Only a finished game');
  const rows = game.rows.with(0, { word: 'crate', colours: 'yyyyy' });
  expect(() => gameToFragment({ ...game, rows })).toThrow('colours agree');
  expect(() => gameToFragment({ ...game, date: '1999-12-31' })).toThrow('cannot hold the date');
});
