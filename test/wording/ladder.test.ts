import fc from 'fast-check';
import { HINT_STEPS, Ladder, NOTHING_ASKED } from '../../src/wording/ladder.ts';
import { rowFor } from '../../src/wordle/position.ts';

const adviceAfter = (guess, givesAway) => ({
  position: { rows: [rowFor(guess, 'mound')] },
  givesAway,
  final: true,
  count: 2,
  likelyCount: 2,
  suggestions: [],
});
const nudges = [
  { word: 'mound', isLikely: true, tier: 0, place: 0, clue: 'a hill', fact: { text: 'A fact.' } },
];
const step = fc.constantFrom(...HINT_STEPS);

test('without a yes, nothing that is asked for or set leads to a word that stands out', () => {
  fc.assert(
    fc.property(step, fc.array(step), (unasked, steps) => {
      const ladder = new Ladder({ advice: adviceAfter('crane', true), unasked }, { ...NOTHING_ASKED, steps });
      expect(HINT_STEPS.slice(3).filter((each) => ladder.shows(each))).toEqual([]);
      expect(ladder.guarded).toBe(true);
    }),
    { seed: 1 },
  );
});

test.each([
  ['crane', false, 'fact crossword letter guess'],
  ['crane', true, 'fact lead? crossword letter word? guess'],
  ['bound', true, 'fact lead? crossword word? letter guess'],
])('after %s, a word standing out being %s, the presses give: %s', (guess, givesAway, expected) => {
  const options = { advice: adviceAfter(guess, givesAway), nudges, unasked: 'count' } as const;
  const seen = [];
  const ladderFor = (asked) =>
    new Ladder({ ...options, onMove: (next) => (ladder = ladderFor(next)) }, asked);
  let ladder = ladderFor(NOTHING_ASKED);
  while (!ladder.shows('guess')) {
    ladder.climb();
    seen.push(ladder.question ? `${ladder.question}?` : HINT_STEPS.findLast((each) => ladder.shows(each)));
  }
  expect(seen.join(' ')).toBe(expected);
});
