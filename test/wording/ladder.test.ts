import fc from 'fast-check';
import { HINT_STEPS, Ladder, NOTHING_ASKED } from '../../src/wording/ladder.ts';
import { rowFor } from '../../src/wordle/position.ts';

const standingAfter = (guess, givesAway) => ({ position: { rows: [rowFor(guess, 'mound')] }, givesAway });
const step = fc.constantFrom(...HINT_STEPS);

test('without a yes, nothing that is asked for or set leads to a word that stands out', () => {
  fc.assert(
    fc.property(step, fc.array(step), (unasked, steps) => {
      const ladder = new Ladder(
        { standing: standingAfter('crane', true), unasked },
        { ...NOTHING_ASKED, steps },
      );
      expect(HINT_STEPS.slice(3).filter((each) => ladder.shows(each))).toEqual([]);
      expect(ladder.guarded).toBe(true);
    }),
    { seed: 1 },
  );
});

test.each([
  [false, 'crossword'],
  [true, 'lead'],
])('with no fact, a word standing out being %s, the same press brings the %s', (givesAway, expected) => {
  const options = { standing: standingAfter('crane', givesAway), unasked: 'count', lacksFact: true } as const;
  const ladder = new Ladder(options, { ...NOTHING_ASKED, steps: ['fact'] });
  expect(ladder.question ?? HINT_STEPS.findLast((each) => ladder.shows(each))).toBe(expected);
  expect(new Ladder({ ...options, unasked: 'fact' }).shows('crossword')).toBe(false);
});

test.each([
  ['crane', false, 'fact crossword letter guess'],
  ['crane', true, 'fact lead? crossword letter word? guess'],
  ['bound', true, 'fact lead? crossword word? letter guess'],
])('after %s, a word standing out being %s, the presses give: %s', (guess, givesAway, expected) => {
  const options = { standing: standingAfter(guess, givesAway), unasked: 'count', limit: 'guess' } as const;
  const seen = [];
  for (let ladder = new Ladder(options); ladder.next || ladder.question; ) {
    ladder = new Ladder(options, ladder.climb());
    seen.push(ladder.question ? `${ladder.question}?` : HINT_STEPS.findLast((each) => ladder.shows(each)));
  }
  expect(seen.join(' ')).toBe(expected);
});
