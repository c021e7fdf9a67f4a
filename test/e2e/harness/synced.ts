import { inside } from '../../../scripts/browser/inside.ts';
import { puzzleIdOn } from '../../../scripts/stand-in/account.ts';
import { addDays, FIRST_PUZZLE_DATE, localDate, puzzleNumber } from '../../../src/wordle/dates.ts';

/** As if every day but the last few had been fetched today, so that a whole sync takes seconds. */
export async function knowAllBut(rig, days) {
  const dates = Array.from({ length: puzzleNumber(localDate()) - days }, (_, i) =>
    addDays(FIRST_PUZZLE_DATE, i),
  );
  const puzzles = dates.map((date) => [date, { id: puzzleIdOn(date), askedOn: localDate() }]);
  await inside(
    rig,
    'addPastAnswers',
    dates.map((date) => ({ date, answer: rig.site.answerOn(date) })),
  );
  await inside(rig, 'setPuzzles', Object.fromEntries(puzzles));
}
