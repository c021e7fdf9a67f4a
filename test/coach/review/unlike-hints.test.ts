// A review under any options, beside what hints and auto-play showed under them.
import fc from 'fast-check';
import { wordsLeftIn } from '../../../src/coach/words-left.ts';
import { JOB_KINDS } from '../../../src/jobs/kinds.ts';
import { simulate } from '../../../src/solver/play.ts';
import { finish } from '../../../src/solver/steps.ts';
import { ACCEPTED_WORDS, CURATED_WORDS } from '../../../src/solver/words/lists.ts';
import { addDays } from '../../../src/wordle/dates.ts';
import { rowFor } from '../../../src/wordle/position.ts';
import { curatedWord } from '../boards.ts';

const date = '2023-01-01';
const history = CURATED_WORDS.filter((_, i) => i % 5 === 0).map((answer, i) => ({
  date: addDays('2021-06-19', i),
  answer,
}));
const DEFAULTS = { strategy: 'best', pool: 'likely', vocabulary: 'everyday', avoidOffensive: true };

test.each([
  [undefined, {}],
  [undefined, { history: [{ date, answer: 'jazzy' }] }],
  ['past answers', { history }],
  ['your word list', { allowed: [...ACCEPTED_WORDS, 'tarse'] }],
  ['your word list', { refused: ['mound'] }],
  ['your opener', { firstGuess: 'adieu' }],
  ['your options', { pool: 'curated', strategy: 'entropy' }],
])(
  'Sidle’s own game is auto-play’s, and other figures differ only for a cause that is named: %s',
  (cause, own) => {
    const options = { ...DEFAULTS, ...own };
    for (const answer of ['jazzy', ...fc.sample(curatedWord, { seed: 2, numRuns: 1 })]) {
      const { guesses } = simulate(answer, { ...options, date });
      const position = { rows: guesses.map((guess) => rowFor(guess, answer)), date };
      const { rows, ownGame, unlikeHints } = finish(JOB_KINDS.review.run({ position }, options));
      expect(ownGame.rows.map(({ word }) => word)).toEqual(guesses);
      if (cause) {
        expect(unlikeHints).toContain(`use ${cause}.`);
        expect(finish(JOB_KINDS['grade-row'].run({ position }, options)).note).toBe(unlikeHints);
        continue;
      }
      expect(unlikeHints).toBeUndefined();
      for (const [i, { best, after, likelyAfter }] of rows.slice(0, -1).entries()) {
        const { count, likelyCount } = wordsLeftIn({ rows: position.rows.slice(0, i + 1), date }, options);
        expect([best, after, likelyAfter]).toEqual([guesses[i], count, likelyCount]);
      }
    }
  },
);
