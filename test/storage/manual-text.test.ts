import { dateOf, isOver, manualStore } from '../../src/storage/manual.ts';
import { asOfToday, cycled, dated, removed, undone, wonWithLast } from '../../src/storage/manual-edits.ts';
import { entered } from '../../src/storage/manual-text.ts';
import { localDate } from '../../src/wordle/dates.ts';
import { rowToString } from '../../src/wordle/position.ts';

const GRID = 'Wordle 1,234 3/6\n\n⬛⬛⬛⬛⬛\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩';
const WON = 'stare=xxxxx bound=xgggg mound=ggggg';

const after = (...texts) => texts.reduce(entered, manualStore.fallback);
const shown = (state) => state.rows.map(rowToString).join(' ');

test.each([
  ['crane=xyxgx', 'round', 'round=yxxgx'],
  ['geese=xyxxg', 'eerie', 'eerie=yxxxg'],
  ['crane=xxxxy', 'geese', 'geese=xyxxx'],
])('after %s, %s starts in the colours that are implied', (first, word, row) => {
  const state = after(first, word);
  expect([rowToString(state.rows[1]), state.pending]).toEqual([row, 'colours']);
});

test('one press says that the last word won, and colours the rows that were left alone', () => {
  const state = wonWithLast(after('stare=xxxxx', 'bound', 'mound'));
  expect([shown(state), isOver(state)]).toEqual([WON, true]);
});

test('a sixth word does not end the game before it is coloured', () => {
  const state = after('crane=xxxxx '.repeat(5), 'moist');
  expect([isOver(state), isOver(cycled(state, 5, 0))]).toEqual([false, false]);
});

test('words typed onto rows carry on from them, and the player says whether they won', () => {
  const state = after('stare=xxxxy', 'cloud=xxxxx', 'weigh feign');
  expect([state.rows.map(({ word }) => word), state.pending]).toEqual([
    ['stare', 'cloud', 'weigh', 'feign'],
    'ending',
  ]);
  expect(shown(wonWithLast(state))).toBe('stare=xxxxy cloud=xxxxx weigh=xgggx feign=ggggg');
  expect(after('stare=xxxxy', 'weigh cloud').pending).toBe('colours');
});

test.each([
  ['stare cloud', 'ending'],
  ['saber brown broth', 'ending'],
  ['crane split thick mound', 'ending'],
  ['crane moist light fight might night', 'ending'],
  ['stare cloud study dumpy', null],
  ['Wordle 1,234 2/6 stare cloud', null],
])('%s leaves %s to be asked', (text, pending) => {
  expect(after(text).pending).toBe(pending);
});

test('a game that cannot follow the rows takes their place', () => {
  expect(shown(after('crane=gggxx', WON))).toBe(WON);
  expect(after('crane=gggxx cramp=gggxx craft=gggxx', 'stare cloud study dumpy').rows).toHaveLength(4);
});

test('removing a word keeps its pasted squares, and the words below it', () => {
  const won = after(GRID, 'stare found mound');
  const state = removed(won, 1, won.rows[1]);
  expect(state).toMatchObject({ rows: [{}], waiting: ['xgggg', 'ggggg'], waitingWords: [null, 'mound'] });
  expect(shown(entered(state, 'bound'))).toBe(WON);
});

test.each([[[GRID, 'stare buond mound']], [[GRID, 'stare']], [['Wordle 1,234 3/6 stare buond mound']]])(
  "retyping the words after %j keeps the share line's date",
  (texts) => {
    const before = after(...texts);
    const state = entered(before, 'stare bound mound');
    expect([shown(state), state.date, state.id]).toEqual([WON, '2024-11-04', before.id]);
  },
);

test('another game of the same puzzle is another game, and a mended slip is not', () => {
  const mine = dated(after('tardy slimy pound glyph'), '2024-03-05');
  const theirs = entered(mine, 'tardy slimy lymph glyph');
  expect([theirs.id === mine.id, theirs.date]).toEqual([false, '2024-03-05']);
  expect(entered(mine, 'tardy slimy pound glpyh').id).toBe(mine.id);
});

test("another game does not take the last one's date", () => {
  expect(dateOf(after(GRID, 'stare bound mound', 'stare cloud study dumpy'))).toBe(localDate());
});

test("yesterday's board gives way to today's and is one Undo away, but not in the middle of a game", () => {
  const editedAt = +new Date(2025, 2, 14, 23, 30);
  const state = { ...dated(after('crane=xxxgx'), '2025-03-14'), editedAt };
  expect(asOfToday(state, new Date(2025, 2, 15, 0, 10))).toBe(state);
  const fresh = asOfToday(state, new Date(2025, 2, 15, 8));
  expect([fresh.rows, dateOf(fresh)]).toEqual([[], localDate()]);
  expect(undone(fresh)).toMatchObject({ rows: state.rows, date: '2025-03-14' });
  const blank = { ...dated(manualStore.fallback, '2025-03-14'), editedAt };
  expect(dateOf(asOfToday(blank, new Date(2025, 2, 15, 8)))).toBe(localDate());
});
