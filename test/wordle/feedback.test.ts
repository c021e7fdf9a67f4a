import fc from 'fast-check';
import {
  allGreen,
  feedback,
  patternCount,
  patternFromString,
  patternToString,
} from '../../src/wordle/feedback.ts';
import { InputError } from '../../src/wordle/input-error.ts';
import { anyWord, SEEDED } from './arbitraries.ts';

/** The rule by counting, with no passes: the nth misplaced copy of a letter is yellow if the answer has n to spare. */
function oracle(guess: string, answer: string) {
  const places = [0, 1, 2, 3, 4];
  const open = places.filter((i) => guess[i] !== answer[i]);
  const colourAt = (i: number) => {
    if (!open.includes(i)) return 'g';
    const nth = open.filter((j) => j <= i && guess[j] === guess[i]).length;
    return nth <= open.filter((j) => answer[j] === guess[i]).length ? 'y' : 'x';
  };
  return places.map(colourAt).join('');
}

test.each([
  ['speed', 'abide', 'xxyxy'],
  ['speed', 'erase', 'yxyyx'],
  ['speed', 'steal', 'gxgxx'],
  ['geese', 'those', 'xxxgg'],
  ['lolly', 'dolly', 'xgggg'],
  ['allee', 'label', 'yyygx'],
])('%s against %s is %s', (guess, answer, colours) => {
  expect(patternToString(feedback(guess, answer))).toBe(colours);
});

test('agrees with an independent statement of the rule', () => {
  fc.assert(
    fc.property(
      anyWord,
      anyWord,
      (guess, answer) => patternToString(feedback(guess, answer)) === oracle(guess, answer),
    ),
    { ...SEEDED, numRuns: 20_000 },
  );
});

test('is all green for the answer and for nothing else', () => {
  fc.assert(
    fc.property(anyWord, anyWord, (guess, answer) => {
      expect(feedback(answer, answer)).toBe(allGreen(5));
      expect(feedback(guess, answer) === allGreen(5)).toBe(guess === answer);
    }),
    SEEDED,
  );
});

test('every pattern survives being written and read', () => {
  for (const length of [4, 5, 6, 7] as const) {
    expect(patternCount(length)).toBe(3 ** length);
    for (let pattern = 0; pattern < patternCount(length); pattern++)
      expect(patternFromString(patternToString(pattern, length))).toBe(pattern);
  }
});

test('refuses what is not a pattern', () => {
  for (const pattern of [-1, 243, 1.5, Number.NaN])
    expect(() => patternToString(pattern)).toThrow(InputError);
  for (const colours of ['', 'ggg', 'gggggggg', 'ggbgg'])
    expect(() => patternFromString(colours)).toThrow(InputError);
});
