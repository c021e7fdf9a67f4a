import fc from 'fast-check';
import { tableLine } from '../../src/coach/meanings.ts';
import { nudgesFor } from '../../src/coach/nudges.ts';
import { analyse } from '../../src/index.ts';
import { likelyCount } from '../../src/solver/odds/likely.ts';
import { wordsThatFit } from '../../src/wordle/position.ts';
import { equallyLikely, rowsOf, someRows } from './boards.ts';

function left(rows, words: string[], weights = words.map(() => 1)) {
  const total = weights.reduce((a, b) => a + b, 0);
  const candidates = words.map((word, i) => ({ word, probability: weights[i] / total }));
  const givesAway = candidates[0]?.probability >= 0.9;
  return { position: { rows }, candidates, likelyCount: likelyCount(weights), givesAway };
}

/** Boards with a place still open, and uneven odds, so that counting words gives the wrong chance. */
const positions = someRows
  .filter((rows) => [0, 1, 2, 3, 4].some((i) => rows.every(({ colours }) => colours[i] !== 'g')))
  .map((rows) => {
    const words = equallyLikely(rows).map(({ word }) => word);
    return left(
      rows,
      words,
      words.map((_, i) => (i <= 0.7 * words.length ? 30 + words.length - i : 1)),
    );
  });
const forAll = (check) => fc.assert(fc.property(positions, check), { seed: 1, numRuns: 300 });

const VOWEL = '[aeiou]';
const CONSONANT = '[bcdfghjklmnpqrstvwxz]';

/** Reads what a fact says of one word, as a player would, and without its pattern. */
function reader(text: string): (word: string) => boolean {
  const says = /(?:start|end|have|has|use)s? (.*)\.$/.exec(text)[1];
  const letters = says.match(/\b[A-Z]+\b/g)?.map((each) => each.toLowerCase()) ?? [];
  const places = says.match(/\d/g)?.map((digit) => digit - 1) ?? [];
  const count = (word, letter) => word.split(letter).length - 1;
  const thing = () => {
    if (says.includes(' from ')) return `[${letters.join('-')}]`;
    if (letters.length > 0) return `(${letters.join('|')})`;
    return (says.includes('vowel') ? VOWEL : CONSONANT).repeat(says.includes('two') ? 2 : 1);
  };
  const matching = (source) => (word) => new RegExp(source).test(word);
  if (says.startsWith('with ')) return matching(`^${thing()}`);
  if (says.startsWith('in ')) return matching(`${thing()}$`);
  if (places.length > 0) return (word) => places.some((place) => matching(thing())(word[place]));
  if (says.startsWith('a second')) return (word) => count(word, letters[0]) > 1;
  if (says.startsWith('a double')) return matching(letters.length > 0 ? letters[0].repeat(2) : '(.)\\1');
  if (says === 'a letter more than once') return (word) => new Set(word).size < 5;
  if (says === 'no repeated letter') return (word) => new Set(word).size === 5;
  if (says === 'Y as a vowel') return matching(`${CONSONANT}y(${CONSONANT}|y|$)`);
  if (says.startsWith('no vowel but'))
    return (word) => [...new Set(word.match(/[aeiouy]/g))].join() === letters[0];
  if (says.startsWith('another vowel')) return (word) => matching(VOWEL)(word.replaceAll(letters[0], ''));
  return matching(thing());
}

const NUMBERS = 'zero one two three four five six seven eight nine ten'.split(' ');

/** The least and the most that a sentence's share can mean. */
function shareIn(text: string): [number, number] {
  if (/^(All|Both|The)/.test(text)) return [1, 1];
  if (text.startsWith('Nearly all')) return [0.93, 0.9999];
  const [, some, all] = /^(\d+) of the (\d+)/.exec(text) ?? [];
  if (all) return [some / all, some / all];
  const [, about, top, bottom] = /^(about )?(\w+)(?: in (\w+))? of/.exec(text.toLowerCase());
  const share = top === 'half' ? 0.5 : NUMBERS.indexOf(top) / NUMBERS.indexOf(bottom);
  return [share - (about ? 0.05 : 1e-9), share + (about ? 0.05 : 1e-9)];
}

test('a fact is true of the share of the words that it names, and has the chance that it states', () => {
  forAll((position) => {
    const { clue } = nudgesFor(position);
    const { candidates } = position;
    const holding = candidates.filter(({ word }) => reader(clue.text)(word));
    expect(candidates.filter(({ word }) => new RegExp(clue.pattern).test(word))).toEqual(holding);
    expect(clue.probability).toBeCloseTo(
      holding.reduce((sum, { probability }) => sum + probability, 0),
      9,
    );
    const named = /likel/.test(clue.text) ? candidates.slice(0, position.likelyCount) : candidates;
    const share = named.filter((each) => holding.includes(each)).length / named.length;
    const [least, most] = shareIn(clue.text);
    expect(share, clue.text).toBeGreaterThanOrEqual(Math.max(least, 0.5));
    expect(share, clue.text).toBeLessThanOrEqual(most);
    if (/^(Both|The only)/.test(clue.text)) expect(named).toHaveLength(clue.text.startsWith('Both') ? 2 : 1);
  });
});

test('the letter is of a likely word that agrees with the fact, in a place that is not green', () => {
  forAll((position) => {
    const { clue, letter } = nudgesFor(position);
    const { candidates, position: board } = position;
    expect(candidates.slice(0, position.likelyCount).map(({ word }) => word)).toContain(letter.word);
    expect(letter.word).toMatch(new RegExp(clue.pattern));
    expect(letter.word[letter.place - 1]).toBe(letter.letter);
    expect(board.rows.filter(({ colours }) => colours[letter.place - 1] === 'g')).toEqual([]);
    const sharing = candidates.filter(({ word }) => word[letter.place - 1] === letter.letter);
    expect(letter.probability).toBeCloseTo(
      sharing.reduce((sum, { probability }) => sum + probability, 0),
      9,
    );
  });
});

test('with one word left, the fact names no letter that the board has not shown', () => {
  forAll(({ position: { rows }, candidates: [{ word }] }) => {
    const { text } = nudgesFor(left(rows, [word])).clue;
    const known = rows.flatMap((row) => [...row.word].filter((_, i) => row.colours[i] !== 'x'));
    const named = text.replace(/from . to ./, '').match(/\b[A-Z]+\b/g) ?? [];
    expect([...named.join('').toLowerCase()].filter((each) => !known.includes(each))).toEqual([]);
  });
});

test('a fact is not one that the board shows', () => {
  const rows = rowsOf('adieu=xxygx tiger=xgxgg');
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const strings = wordsThatFit(
    letters.flatMap((first) => letters.map((third) => `${first}i${third}er`)),
    rows,
  );
  const fact = new RegExp(analyse({ rows }).nudges.clue.pattern);
  expect(strings.filter((string) => fact.test(string)).length).toBeLessThan(0.7 * strings.length);
});

test.each([
  ['adieu=xxgxx stink=xxgxg', 'click flick brick prick chick', 'All the words left end in -CK.'],
  ['crane=xxxxx', 'glyph sully moldy hobby tipsy', 'All the words left use Y as a vowel.'],
  ['stare=xxgyg', 'grace brave drake frame', 'All the words left have the R in 2nd place.'],
  ['close=xyggg', 'loose', 'The only word left has a double letter, side by side.'],
])('after %s, the fact about %s', (board, words, text) => {
  expect(nudgesFor(left(rowsOf(board), words.split(' '))).clue.text).toBe(text);
});

test('the letter does not repeat the fact', () => {
  const { clue, letter } = nudgesFor(
    left(rowsOf('audio=yxxxx'), ['smack', 'slash', 'spasm', 'stark', 'sweat']),
  );
  expect([clue.text, letter.place === 1]).toEqual(['All the words left start with S.', false]);
});

test('the word described is one that has a fair clue, and the letter is from it', () => {
  const position = left(rowsOf('might=xgggg'), ['fight', 'light', 'night']);
  const lines = [
    tableLine({ word: 'fight', part: 'verb', text: 'to be in a {fight}', poorClue: true }),
    tableLine({ word: 'night', part: 'noun', text: 'the dark hours' }),
  ].join('');
  expect(nudgesFor(position, { notice: '', lines })).toMatchObject({
    meaning: { word: 'night', text: 'One word that fits is a noun: the dark hours.' },
    letter: { word: 'night', place: 1, letter: 'n' },
  });
  expect(nudgesFor(position, { notice: '', lines: '' })).not.toHaveProperty('meaning');
});

test("the library's analysis carries the crossword clue", () => {
  const { meaning, letter } = analyse({ rows: rowsOf('adieu=xxygx tiger=xgxgg') }).nudges;
  expect(meaning).toEqual({ word: letter.word, text: expect.stringMatching(/^One word that fits is /) });
});

test('there is nothing to say of an impossible or a won board', () => {
  expect(nudgesFor(left(rowsOf('crane=ggggy'), []))).toEqual({});
  expect(nudgesFor(left(rowsOf('crane=ggggg'), ['crane']))).toEqual({});
});
