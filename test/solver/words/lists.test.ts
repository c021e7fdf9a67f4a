import { readFileSync } from 'node:fs';
import { wordFiles } from '../../../scripts/data/words/files.ts';
import {
  ACCEPTED_WORDS,
  CURATED_WORDS,
  familiarity,
  howWellKnown,
  isCurated,
  isInflected,
  isOffensive,
  suitability,
} from '../../../src/solver/words/lists.ts';
import { isWord } from '../../../src/wordle/word.ts';

test.each(Object.entries(wordFiles()).map(([name, text]) => ({ name, text })))(
  'data/$name is what the script makes',
  ({ name, text }) => {
    expect(readFileSync(new URL(`../../../data/${name}`, import.meta.url), 'utf8') === text).toBe(true);
  },
);

test.each([
  { list: ACCEPTED_WORDS, size: 12_953 },
  { list: CURATED_WORDS, size: 2315 },
])('the list of $size words is sorted, distinct and frozen', ({ list, size }) => {
  expect(list).toHaveLength(size);
  expect(list.every((word, i) => isWord(word) && (i === 0 || list[i - 1] < word))).toBe(true);
  expect(Object.isFrozen(list)).toBe(true);
});

test('every curated word is accepted', () => {
  const accepted = new Set(ACCEPTED_WORDS);
  expect(CURATED_WORDS.filter((word) => !accepted.has(word))).toEqual([]);
});

test('56 accepted words are offensive, none of them curated', () => {
  expect(ACCEPTED_WORDS.filter(isOffensive)).toHaveLength(56);
  expect(CURATED_WORDS.filter(isOffensive)).toEqual([]);
});

test('a commoner word is more familiar, and any word has a familiarity', () => {
  expect(familiarity('about')).toBeLessThan(familiarity('maven'));
  expect(familiarity('maven')).toBeLessThan(familiarity('zzzzz'));
  expect(familiarity('constructor')).toBe(familiarity('zzzzz'));
});

test('each word that is not curated has the two ratings of its line in data/ratings.txt', () => {
  const lines = readFileSync(new URL('../../../data/ratings.txt', import.meta.url), 'utf8').match(
    /^[a-z].*/gm,
  );
  const rated = ACCEPTED_WORDS.filter((word) => !isCurated(word));
  expect(rated.map((word) => `${word} ${howWellKnown(word)} ${suitability(word)}`)).toEqual(lines);
});

test('curated words are known, the commoner the better, and a word that is not bundled is hardly known', () => {
  expect(CURATED_WORDS.filter((word) => !(howWellKnown(word) >= 6))).toEqual([]);
  expect(howWellKnown('about')).toBeGreaterThan(howWellKnown('abase'));
  expect([howWellKnown('tarse'), suitability('tarse')]).toEqual([1, 0.5]);
});

test('an ending alone does not make a plural or a past tense', () => {
  const words = ['cakes', 'baked', 'tries', 'atlas', 'shred', 'glass', 'greed'];
  expect(words.filter(isInflected)).toEqual(['cakes', 'baked', 'tries']);
});
