import fc from 'fast-check';
import {
  checkedRows,
  customFor,
  lengthOf,
  outcomeOf,
  positionKey,
  rowFor,
  wordsThatFit,
} from '../../src/wordle/position.ts';
import { WORD_LENGTHS } from '../../src/wordle/word.ts';
import { anyWord, SEEDED, someGuesses } from './arbitraries.ts';

test('the answer is never filtered out', () => {
  fc.assert(
    fc.property(anyWord, someGuesses, fc.array(anyWord), (answer, guesses, others) => {
      const rows = guesses.map((guess) => rowFor(guess, answer));
      expect(wordsThatFit([...others, answer], rows)).toContain(answer);
    }),
    SEEDED,
  );
});

test("a guess's colourings share out the words, each to exactly one", () => {
  fc.assert(
    fc.property(anyWord, fc.uniqueArray(anyWord), (guess, words) => {
      const colourings = new Set(words.map((word) => rowFor(guess, word).colours));
      const buckets = [...colourings].map((colours) => wordsThatFit(words, [{ word: guess, colours }]));
      expect(buckets.flat().sort()).toEqual(words.toSorted());
    }),
    SEEDED,
  );
});

test('a grey copy of a letter rules out that place, and not the letter', () => {
  expect(wordsThatFit(['input', 'unfit'], [{ word: 'limit', colours: 'xyxxg' }])).toEqual(['input']);
});

test('a game is won by its last row, even the sixth, and lost after six misses', () => {
  const misses = (count: number) => Array(count).fill(rowFor('crane', 'mound'));
  expect(outcomeOf([])).toBe('playing');
  expect(outcomeOf(misses(5))).toBe('playing');
  expect(outcomeOf(misses(6))).toBe('lost');
  expect(outcomeOf([...misses(5), rowFor('mound', 'mound')])).toBe('won');
});

test('rows, hard mode and date each change the key', () => {
  const rows = [rowFor('crane', 'mound')];
  const positions = [
    { rows },
    { rows: [] },
    { rows: [rowFor('crane', 'maven')] },
    { rows, hard: true },
    { rows, date: '2024-03-12' },
  ];
  expect(new Set(positions.map(positionKey)).size).toBe(positions.length);
  expect(positionKey({ rows, hard: false })).toBe(positionKey({ rows }));
});

describe('a puzzle of another length', () => {
  it('has its length from `custom`, or else from its rows', () => {
    expect(lengthOf({ rows: [] })).toBe(5);
    expect(lengthOf({ rows: [], custom: 7 })).toBe(7);
    expect(lengthOf({ rows: [rowFor('rate', 'tart')] })).toBe(4);
    expect([customFor(4), customFor(5), customFor(5, true), customFor(8)]).toEqual([
      4,
      undefined,
      5,
      undefined,
    ]);
  });

  it('is coloured and won by the same rules', () => {
    expect(rowFor('banana', 'cabana').colours).toBe('ygxggg');
    expect(outcomeOf([rowFor('balloon', 'balloon')])).toBe('won');
    expect(outcomeOf([rowFor('planets', 'planeta')])).toBe('playing');
  });

  it('has rows of one length', () => {
    expect(() => checkedRows([rowFor('rate', 'tart'), rowFor('crane', 'react')])).toThrow(
      '"crane" is not a word of four letters',
    );
    expect(() => checkedRows([{ word: 'planet', colours: 'ggggg' }])).toThrow('not six of g, y and x');
  });

  it('never shares a key with the daily game or another length', () => {
    const keys = [undefined, ...WORD_LENGTHS].map((custom) => positionKey({ rows: [], custom }));
    expect(new Set(keys).size).toBe(5);
  });
});
