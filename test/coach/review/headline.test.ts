import { headlineOf, isGoodResult } from '../../../src/coach/review/headline.ts';

const rowsOf = (guesses, more = {}) =>
  Array.from({ length: Math.min(guesses, 6) }, (_, i) => ({
    word: 'crane',
    colours: i === guesses - 1 ? 'ggggg' : 'xxygg',
    ...more,
  }));

/** A reviewed game. Seven guesses are a loss. */
function game(
  guesses,
  sidles,
  { skill = 70, luck = 50, overall = luck, supposed = false, typicalGuesses = 4 } = {},
) {
  return {
    status: guesses > 6 ? 'lost' : 'won',
    rows: rowsOf(guesses, { skill, luck }),
    ownGame: { supposed, rows: rowsOf(sidles) },
    typicalGuesses,
    luck: overall,
  };
}

test.each([
  [3, 4, {}, 'Well played: you beat Sidle!', true],
  [3, 4, { skill: 100, luck: 95 }, 'What a shot: you beat Sidle!', true],
  [2, 4, {}, 'You beat Sidle, and by a distance!', true],
  [4, 5, { typicalGuesses: 4.6 }, 'A hard word, and you beat Sidle!', true],
  [6, 7, {}, 'You got it, and Sidle did not!', true],
  [4, 4, {}, 'Well done: you matched Sidle.', true],
  [5, 4, { typicalGuesses: 5.2 }, 'A very hard word, and you got it.', true],
  [5, 3, { typicalGuesses: 4.6, luck: 90 }, 'A hard word, and you beat the odds!', false],
  [5, 3, { typicalGuesses: 4.6, luck: 90, overall: 47 }, 'A hard word, and you got it.', false],
  [5, 4, { skill: 85 }, 'Every guess was a good one.', true],
  [5, 4, {}, 'Got it, just one row behind Sidle.', false],
  [5, 3, { typicalGuesses: 4.44 }, 'Got it, with a row to spare.', false],
  [6, 3, {}, 'Phew: you got it on the last row!', false],
  [7, 7, { skill: 100 }, 'This one got away from Sidle too.', false],
  [7, 7, { supposed: true }, 'Never mind: this one got away.', false],
  [7, 4, { typicalGuesses: 4.6 }, 'A hard word, and it got away.', false],
])('%d guesses against Sidle’s %d, with %o: %s', (guesses, sidles, more, headline, isGood) => {
  const reviewed = game(guesses, sidles, more);
  expect([headlineOf(reviewed), isGoodResult(reviewed)]).toEqual([headline, isGood]);
});
