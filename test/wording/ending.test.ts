import { againstFriend, endingOf, resultOf } from '../../src/wording/ending.ts';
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

const LOSS = 'crane hound bound found pound sound';

test.each([
  ['crane mound', '', 'Your friend got it in 2. Your turn!'],
  [LOSS, 'crane', 'It got away from your friend. Your turn!'],
  ['crane hound mound', 'crane mound', 'Well played: you beat your friend!'],
  [LOSS, 'crane hound bound found pound mound', 'Well played: you beat your friend!'],
  ['crane mound', LOSS, 'Your friend wins this one.'],
  ['crane mound', 'slate mound', 'A tie: you both got it in 2.'],
  [LOSS, LOSS, 'This one got away from you both.'],
])('a friend’s %s against %s', (theirs, mine, headline) => {
  const rowsOf = (words) => (words.match(/\w+/g) ?? []).map((word) => rowFor(word, 'mound'));
  expect(againstFriend(rowsOf(theirs), rowsOf(mine))).toBe(headline);
});
