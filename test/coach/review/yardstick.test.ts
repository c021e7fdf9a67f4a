import { scoreGame } from '../../../src/coach/review/review.ts';
import { yardstickFor } from '../../../src/coach/review/yardstick.ts';
import { finish } from '../../../src/solver/steps.ts';
import { YARDSTICK_VERSION } from '../../../src/storage/games.ts';
import { rowFor } from '../../../src/wordle/position.ts';

/** Between them: a weak opener, an ignored clue, a trap, an unlikely word, a weak test and a loss. */
const GAMES = [
  { hard: false, answer: 'dumpy', words: 'stare cloud study dumpy' },
  { hard: false, answer: 'crane', words: 'react crare moldy crane' },
  { hard: true, answer: 'mound', words: 'crane bound found hound pound wound' },
  { hard: true, answer: 'audio', words: 'adieu audit audio' },
];

/** The scores of `GAMES` under each version. An entry is never edited: players' stored grades carry its number. */
const SCORES = {
  1: [
    'skill 80.75, luck 42.92, par 3.493: 0.031, 0.029, 0.713 ignored-clue, 0.000',
    'skill 47.50, luck 67.45, par 3.493: 0.036, 0.591 unlikely-word, 0.998 dead-letters, 0.473 trap',
    'skill 96.67, luck 43.82, par 3.622: 0.000, 0.198 trap, 0.000, 0.000, 0.000, 0.000',
    'skill 93.67, luck 58.76, par 3.622: 0.191 weak-opener, 0.000, 0.000',
  ],
  2: [
    'skill 80.75, luck 42.92, par 3.494: 0.031, 0.029, 0.713 ignored-clue, 0.000',
    'skill 47.75, luck 67.45, par 3.494: 0.035, 0.591 unlikely-word, 0.998 weak-split, 0.473 trap-risk',
    'skill 96.67, luck 43.82, par 3.624: 0.000, 0.198 trap, 0.000, 0.000, 0.000, 0.000',
    'skill 94.00, luck 58.76, par 3.624: 0.183 weak-opener, 0.000, 0.000',
  ],
  3: [
    'skill 81.75, luck 43.10, par 3.455: 0.035, 0.035, 0.662 ignored-clue, 0.000',
    'skill 56.00, luck 66.17, par 3.455: 0.035, 0.718 rare-word, 1.000 close-call, 0.007',
    'skill 96.83, luck 42.64, par 3.583: 0.000, 0.183 trap, 0.000, 0.000, 0.000, 0.000',
    'skill 94.33, luck 58.65, par 3.583: 0.171, 0.000, 0.000',
  ],
};

const WHAT_TO_DO =
  'Reviews now score games differently, so the grades that players have stored are stale. If that is meant, ' +
  'raise YARDSTICK_VERSION in src/storage/games.ts, and add the new scores to SCORES under the new number';

/** All that a stored grade keeps. */
function scoresOf({ hard, answer, words }) {
  const position = { hard, rows: words.split(' ').map((word) => rowFor(word, answer)) };
  const { skill, luck, par, rows } = finish(scoreGame(position, yardstickFor(position, {})));
  const costs = rows.map(({ cost, findings }) => `${cost.toFixed(3)} ${findings[0]?.habit ?? ''}`.trim());
  return `skill ${skill.toFixed(2)}, luck ${luck.toFixed(2)}, par ${par.toFixed(3)}: ${costs.join(', ')}`;
}

test('scores change only with a new YARDSTICK_VERSION', () => {
  expect(GAMES.map(scoresOf), WHAT_TO_DO).toEqual(SCORES[YARDSTICK_VERSION]);
});
