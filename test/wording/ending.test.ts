import { endingOf, resultOf } from '../../src/wording/ending.ts';
import { rowFor } from '../../src/wordle/position.ts';

test.each([
  ['crane hound', '', 'Still playing'],
  ['crane hound mound', 'Solved in 3', 'Won in 3'],
  ['crane hound bound found pound mound', 'Solved in 6', 'Won in 6'],
  ['crane hound bound found pound sound', 'Out of rows', 'Lost'],
])('%s, played for MOUND', (words, ending, result) => {
  const rows = words.split(' ').map((word) => rowFor(word, 'mound'));
  expect([endingOf(rows), resultOf(rows)]).toEqual([ending, result]);
});
