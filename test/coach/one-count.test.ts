import { analyse } from '../../src/coach/analyse.ts';
import { trapIn } from '../../src/coach/trap.ts';
import { merit, trapSentence, wayOut } from '../../src/wording/advice.ts';
import { rowsOf } from './boards.ts';

const tryOn = (board, tryWord) => analyse({ rows: rowsOf(board) }, { tryWord, strategy: 'frequency' });

/** RIVER, LIVER, RIVET and FIVER are likely, of 20 that fit. */
const IVE = 'adieu=xxygx given=xgggx';

test.each([
  [IVE, 'flurr', 'A test, not the answer: it tells all 4 likely words apart'],
  [IVE, 'pizza', 'A test, not the answer: it leaves about 4 likely words'],
  ['audio=yxxxx catch=xgggg', 'blimp', 'A test, not the answer: it usually leaves one likely word'],
  [IVE, 'fiver', 'Could be the answer (8%); if not, it leaves about 2 likely words'],
  ['crane=xxyxy metal=xyxyy', 'alley', 'Could be the answer (79%), and tells the two likely words apart'],
])('after %s, %s is described by the likely words', (board, word, text) => {
  expect(merit(tryOn(board, word).tried, { count: 9, position: { rows: [] } })).toBe(text);
});

test('the full figures keep their meaning, and the buckets share out the likely words', () => {
  const { tried, likelyCount } = tryOn(IVE, 'pizza');
  expect(tried.largestBucket).toBe(20);
  expect(tried.amongLikely).toMatchObject({ count: likelyCount, largestBucket: 4 });
  expect(tryOn(IVE, 'flurr').tried.split.map((each) => each.likelyCount)).toEqual([
    1, 1, 1, 1, 0, 0, 0, 0, 0,
  ]);
});

test('a trap counts the likely words, and its probe need separate only those', () => {
  const { trap, likelyCount, count } = analyse({ rows: rowsOf('audio=yxxxx catch=xgggg') });
  expect([likelyCount, count, trap.size]).toEqual([6, 9, 9]);
  expect(trapSentence(trap, true)).toMatch(/^6 likely words fit _ATCH/);
  const separated = { ...trap, probeLeaves: 3, amongLikely: { size: 6, probeLeaves: 1 } };
  expect(wayOut(separated, 1, true)).toMatch(/^separates them/);
});

test('long shots alone make no trap', () => {
  const odds = { fight: 0.4, light: 0.3, sight: 0.24, wight: 0.03, hight: 0.02, pight: 0.01 };
  const candidates = Object.entries(odds).map(([word, probability]) => ({ word, probability }));
  expect(trapIn({ rows: rowsOf('crane=xxxxx doubt=xxxxg might=xgggg') }, candidates, [])).toBeUndefined();
});
