import { cycled, isOver, positionIn, removed, wonWithLast } from '../../src/games/draft.ts';
import { entered } from '../../src/games/draft-text.ts';
import { blankDraft } from '../../src/storage/manual.ts';
import { rowToString } from '../../src/wordle/position.ts';
import { wordsOf } from './player.ts';

const GRID = 'Wordle 1,234 3/6\n\n⬛⬛⬛⬛⬛\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩';
const WON = 'stare=xxxxx bound=xgggg mound=ggggg';

const after = (...texts) => texts.reduce(entered, blankDraft());
const shown = (state) => state.rows.map(rowToString).join(' ');

test.each([
  ['crane=xyxgx', 'round', 'round=yxxgx'],
  ['geese=xyxxg', 'eerie', 'eerie=yxxxg'],
  ['crane=xxxxy', 'geese', 'geese=xyxxx'],
])('after %s, %s starts in the colours that are implied', (first, word, row) => {
  const state = after(first, word);
  expect([rowToString(state.rows[1]), state.pending]).toEqual([row, 'colours']);
});

test.each([
  ['stare', 'bound', 'mound', GRID],
  ['stare bound mound', GRID],
  ['stare bound mound', GRID.replace('Wordle 1,234 3/6', '')],
  ['stare', 'bound', GRID, 'mound'],
  ['stare=xxxxx', GRID.replace('Wordle 1,234 3/6', ''), 'bound', 'mound'],
  ['stare', '⬛⬛⬛⬛⬛', 'bound', '⬛🟩🟩🟩🟩', 'mound', '🟩🟩🟩🟩🟩'],
  ['stare=xxxxy', 'bound=xgggg', 'mound=ggggg', GRID],
])('squares keep the words that are already typed: %j, %j', (...texts) => {
  const state = after(...texts);
  expect([shown(state), isOver(state)]).toEqual([WON, true]);
});

test("another day's squares do not take the words of a game that is under way", () => {
  expect(after('stare=xxxxx', GRID)).toMatchObject({ rows: [], date: '2024-11-04' });
});

test.each([
  ['Wordle puzzle created by Sarah 1/6\n🟩🟩🟩🟩🟩', 'mound', 5],
  ['stare', 'Not Wordle 22 2/6\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩', 5],
  ['stare=xxxxx', 'planet stream silver', 6],
  ['⬛🟩🟩🟩\n🟩🟩🟩🟩', 'that chat', 4],
])('%j and then %j make a custom game with no date', (first, second, custom) => {
  const position = positionIn(after(first, second));
  expect([position.custom, position.date, position.rows[0].word.length]).toEqual([custom, undefined, custom]);
});

test('a row of squares must be as wide as the board', () => {
  expect(() => after('stare', '⬛🟩🟩🟩')).toThrow('A row has five colours');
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
  ['stare cloud study dumpy', 'ending'],
  ['Wordle 1,234 2/6 stare cloud', null],
])('%s leaves %s to be asked', (text, pending) => {
  expect(after(text).pending).toBe(pending);
});

test('a game that cannot follow the rows takes their place', () => {
  expect(shown(after('crane=gggxx', WON))).toBe(WON);
  expect(after('crane=gggxx cramp=gggxx craft=gggxx', 'stare cloud study dumpy').rows).toHaveLength(4);
});

test('removing a stray word from pasted words still asks how the game ended', () => {
  const pasted = after('adieu story north plumb');
  expect(removed(pasted, 3, pasted.rows[3]).pending).toBe('ending');
  const typed = after('crane=xyxxx', 'moist');
  expect(removed(typed, 1, typed.rows[1]).pending).toBeNull();
});

test('removing a word keeps its pasted squares, and the words below it', () => {
  const won = after(GRID, 'stare found mound');
  const state = removed(won, 1, won.rows[1]);
  expect(state).toMatchObject({ rows: [{}], waiting: ['xgggg', 'ggggg'], waitingWords: [null, 'mound'] });
  expect(shown(entered(state, 'bound'))).toBe(WON);
});

test.each([[[GRID, 'stare buond mound']], [[GRID, 'stare']]])(
  "retyping the words after %j keeps the share line's date",
  (texts) => {
    const before = after(...texts);
    const state = entered(before, 'stare bound mound');
    expect([shown(state), state.date, state.id]).toEqual([WON, '2024-11-04', before.id]);
  },
);

test('text that repeats a word of the draft gives its game from the start', () => {
  const draft = after('stsre=xxxxx', 'cloud=xxyyg');
  const again = entered(draft, 'stare cloud bound mound');
  expect([wordsOf(again), again.id]).toEqual(['stare cloud bound mound', draft.id]);
  expect(shown(entered(draft, 'stsre cloud bound mound'))).toMatch(/^stsre=xxxxx cloud=xxyyg bound/);
});
