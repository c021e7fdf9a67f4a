import fc from 'fast-check';
import { brokenClues, describeClues, ruledOutBy } from '../../src/coach/explain.ts';
import { rowFor, wordsThatFit } from '../../src/wordle/position.ts';
import { anyWord, SEEDED, someGuesses } from '../wordle/arbitraries.ts';
import { rowsOf } from './boards.ts';

test.each([
  ['crane=gxxxx', 'moist', 'Row 1 (CRANE) shows that the 1st letter is C.'],
  ['crane=xyxxx', 'moist', 'Row 1 (CRANE) shows that the answer has an R.'],
  ['crane=xyxxx', 'fruit', 'Row 1 (CRANE) shows that the 2nd letter is not R.'],
  ['crane=xxxxx moist=xxxxx', 'bulks', 'Row 2 (MOIST) shows that the answer has no S.'],
  ['speed=xxyxy', 'delve', 'Row 1 (SPEED) shows that the answer has only one E.'],
  ['speed=xxyyx', 'crane', 'Row 1 (SPEED) shows that the answer has two Es.'],
  ['limit=xyxxg', 'unfit', 'Row 1 (LIMIT) shows that the 4th letter is not I.'],
  ['crane=ggggx', 'crane', 'Row 1 (CRANE) already tried it.'],
  ['speed=xxxyx', 'crane', 'Row 1 (SPEED) has colours that no answer could give.'],
])('after %s, %s', (rows, word, sentence) => expect(ruledOutBy(word, rowsOf(rows))).toBe(sentence));

test('on a real board, names a clue for exactly the words that do not fit', () => {
  fc.assert(
    fc.property(anyWord, someGuesses, anyWord, (answer, guesses, word) => {
      const rows = guesses.map((guess) => rowFor(guess, answer));
      if (wordsThatFit([word], rows).length > 0) expect(ruledOutBy(word, rows)).toBeUndefined();
      else expect(ruledOutBy(word, rows)).toMatch(/shows that|already tried/);
    }),
    SEEDED,
  );
});

test('a word breaks a clue exactly when it does not fit, and each is described', () => {
  const fewLetters = fc.stringMatching(/^[a-d]{5}$/);
  const words = fc.oneof(anyWord, fewLetters);
  fc.assert(
    fc.property(fc.array(words, { maxLength: 3 }), words, words, (guesses, answer, word) => {
      const rows = guesses.map((guess) => rowFor(guess, answer));
      const clues = brokenClues(word, rows);
      expect(clues.length === 0).toBe(wordsThatFit([word], rows).length === 1);
      for (const { row, place, letter } of clues) expect(rows[row - 1].word[place - 1]).toBe(letter);
      if (clues.length > 0) expect(describeClues(clues)).not.toMatch(/undefined|that $/);
    }),
    { seed: 1, numRuns: 500 },
  );
});
