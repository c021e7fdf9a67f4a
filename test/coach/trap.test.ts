import fc from 'fast-check';
import { analyse } from '../../src/coach/analyse.ts';
import { trapIn } from '../../src/coach/trap.ts';
import type { Suggestion } from '../../src/coach/types.ts';
import { CURATED_WORDS } from '../../src/solver/words/lists.ts';
import { rowFor } from '../../src/wordle/position.ts';
import { equallyLikely, rowsOf } from './boards.ts';

function trapAfter(text: string, suggested: string[] = []) {
  const rows = rowsOf(text);
  return trapIn(
    { rows },
    equallyLikely(rows),
    suggested.map((word) => ({ word, winChance: 1 }) as Suggestion),
  );
}

const IGHT = 'crane=xxxxx doubt=xxxxg might=xgggg';

test('five -IGHT words with three rows left lose two times in five', () => {
  expect(trapAfter(IGHT)).toEqual({ shape: '_ight', size: 5, loseChance: expect.closeTo(0.4, 9) });
});

test('offers the first suggestion that does better than guessing one by one', () => {
  expect(trapAfter(IGHT, ['fight', 'flows', 'wolfs'])?.probe?.word).toBe('flows');
  expect(trapAfter(IGHT, ['fight', 'light'])?.probe).toBeUndefined();
});

test('sees a family with two open places', () => {
  expect(trapAfter('stint=xxxxx fizzy=xxxxx boxer=xgxgg')?.shape).toBe('_o_er');
});

test.each([
  ['', 'the opening'],
  ['fuzzy=xxxxx', 'a wide-open position'],
  ['crane=xxxxx', 'a position with many words but no family'],
  [`${IGHT} flows=xxxxx`, 'one word left'],
  [`${IGHT} jumpy=xxxxx jumpy=xxxxx`, 'the last row, when it is too late'],
])('is quiet after "%s": %s', (text) => expect(trapAfter(text)).toBeUndefined());

test('is quiet when only far-fetched words would be lost', () => {
  const odds = { fight: 0.5, light: 0.3, sight: 0.198, wight: 0.001, hight: 0.001 };
  const candidates = Object.entries(odds).map(([word, probability]) => ({ word, probability }));
  expect(trapIn({ rows: rowsOf(IGHT) }, candidates, [])).toBeUndefined();
});

test('says how many of the look-alikes a probe can leave', () => {
  expect(trapAfter(IGHT, ['flows'])?.probeLeaves).toBe(1);
  expect(trapAfter(IGHT, ['flock'])?.probeLeaves).toBe(3);
});

test('a way out is as safe as the best guess, and safer than guessing one by one', () => {
  const boards = [/.o.er/, /.a.er/, /.atch/, /s.a.e/, /..lly/].flatMap((shape) => {
    const word = fc.constantFrom(...CURATED_WORDS.filter((each) => shape.test(each)));
    const games = fc.tuple(fc.uniqueArray(word, { minLength: 3, maxLength: 4 }), fc.boolean());
    return fc
      .sample(games, { seed: 1, numRuns: 8 })
      .map(([[answer, ...guesses], hard]) => ({ rows: guesses.map((guess) => rowFor(guess, answer)), hard }));
  });
  const ways = [{ rows: rowsOf('tower=xgxgg cover=xgxgg'), hard: true }, ...boards]
    .map((position) => analyse(position))
    .filter(({ trap }) => trap?.probe);
  expect(ways.length).toBeGreaterThan(3);
  for (const { trap, suggestions } of ways) {
    expect(trap.probe.winChance).toBeGreaterThan(suggestions[0].winChance - 1e-6);
    expect(trap.probe.winChance).toBeGreaterThan(1 - trap.loseChance);
  }
});
