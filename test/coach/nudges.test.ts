import fc from 'fast-check';
import written from '../../data/on-demand/clues.generated.json';
import { cluesAmong } from '../../src/coach/meanings.ts';
import { nudgesByWord, nudgesFor } from '../../src/coach/nudges.ts';
import { analyse } from '../../src/index.ts';
import { likelyCount } from '../../src/solver/odds/likely.ts';
import { Ladder } from '../../src/wording/ladder.ts';
import { inClueOrder } from '../../src/wording/nudges.ts';
import { outcomeOf, wordsThatFit } from '../../src/wordle/position.ts';
import { equallyLikely, rowsOf, someRows } from './boards.ts';

const clues = cluesAmong(written);

function left(rows, words: string[], weights = words.map(() => 1)) {
  const total = weights.reduce((a, b) => a + b, 0);
  const candidates = words.map((word, i) => ({ word, probability: weights[i] / total }));
  const givesAway = candidates[0]?.probability >= 0.9;
  return {
    position: { rows },
    status: words.length > 0 ? outcomeOf(rows) : 'impossible',
    candidates,
    count: words.length,
    likelyCount: likelyCount(weights),
    givesAway,
  };
}

function ranked(position, words = [], isTrap = false) {
  return {
    ...position,
    final: true,
    suggestions: words.map((word) => ({ word })),
    trap: isTrap ? {} : undefined,
  };
}
const firstFor = (...given) => nudgesFor(ranked(...given), clues);
const factFor = (position) => firstFor(position).clue;
const hintsFor = (position, words?) => inClueOrder(nudgesByWord(position, clues), ranked(position, words));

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
const forAll = (check) => fc.assert(fc.property(positions, check), { seed: 1, numRuns: 150 });

const VOWEL = '[aeiou]';
const CONSONANT = '[bcdfghjklmnpqrstvwxz]';

/** Reads what a fact says of one word, as a player would, and without its pattern. */
function reader(text: string): (word: string) => boolean {
  const says = /(?:start|end|have|has|use)s? (.*)\.$/.exec(text)[1];
  const letters = says.match(/\b[A-Z]+\b/g)?.map((each) => each.toLowerCase()) ?? [];
  const places = says.match(/\d/g)?.map((digit) => digit - 1) ?? [];
  const count = (word, letter) => word.split(letter).length - 1;
  const thing = () => {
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
    const clue = factFor(position);
    fc.pre(clue !== undefined);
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
    expect(share, clue.text).toBeGreaterThanOrEqual(Math.max(least, 0.6));
    expect(share, clue.text).toBeLessThanOrEqual(most);
    if (/^(Both|The only)/.test(clue.text)) expect(named).toHaveLength(clue.text.startsWith('Both') ? 2 : 1);
  });
});

test("whatever the best guess, each press gives the step named, and the fact on show is true of the clue's word", () => {
  fc.assert(
    fc.property(positions, fc.nat(), (position, pick) => {
      const advice = ranked({ ...position, givesAway: false }, [
        position.candidates[pick % position.count].word,
      ]);
      const options = { advice, nudges: nudgesByWord(position, clues), unasked: 'count' };
      const ladderFor = (asked?) =>
        new Ladder({ ...options, onMove: (next) => (ladder = ladderFor(next)) }, asked);
      let ladder = ladderFor();
      while (ladder.next !== 'guess') {
        const [named, before] = [ladder.next, Object.keys(ladder.nudges)];
        ladder.climb();
        expect(Object.keys(ladder.nudges)).toEqual([...before, named]);
      }
      for (const { word, clue } of inClueOrder(options.nudges, advice).slice(0, 12)) {
        const { fact, crossword = '' } = ladder.nudges;
        expect(crossword).toContain(clue ?? '');
        if (fact) expect(reader(fact)(word), `${fact} ${word}`).toBe(true);
        expect(fact ?? '').not.toMatch(/from . to ./);
        ladder.anotherClue();
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('the letter is of a likely word, in a place that is not green', () => {
  forAll((position) => {
    const { meaning, letter } = firstFor(position);
    const { candidates, position: board } = position;
    expect(candidates.slice(0, position.likelyCount).map(({ word }) => word)).toContain(letter.word);
    expect(meaning.word).toBe(letter.word);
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
    const text = factFor(left(rows, [word]))?.text ?? '';
    const known = rows.flatMap((row) => [...row.word].filter((_, i) => row.colours[i] !== 'x'));
    const named = text.replace(/a rare letter.*/, '').match(/\b[A-Z]+\b/g) ?? [];
    expect([...named.join('').toLowerCase()].filter((each) => !known.includes(each))).toEqual([]);
  });
});

test.each([
  ['adieu=xxygx given=xgggx', '_ive_'],
  ['slate=xxyyx match=xgggg', '_atch'],
  ['image=xxgxx plank=xxgyg', '__a_k'],
  ['saber=xxxxx bitch=xxxgg', '___ch'],
])('after %s, the fact rules out half of what the board allows', (board, shape) => {
  const rows = rowsOf(board);
  const fill = (string) =>
    string.includes('_')
      ? [...'abcdefghijklmnopqrstuvwxyz'].flatMap((letter) => fill(string.replace('_', letter)))
      : [string];
  const strings = wordsThatFit(fill(shape), rows);
  const fact = new RegExp(analyse({ rows }).nudges.clue.pattern);
  expect(strings.filter((string) => fact.test(string)).length).toBeLessThanOrEqual(strings.length / 2);
});

test('a choice of letters is always for one place', () => {
  forAll((position) => {
    expect(factFor(position)?.text ?? '').not.toMatch(/ or an? [A-Z]|\d\w\w or \d/);
  });
});

test.each([
  ['adieu=xxgxx stink=xxgxg', 'click flick brick prick chick', 'All the words left end in -CK.'],
  ['crane=xxxxx', 'glyph sully moldy hobby tipsy', 'All the words left use Y as a vowel.'],
  ['heart=xxxyx', 'crimp brisk droll frown', 'All the words left have R as the 2nd letter.'],
  ['close=xyggg', 'loose', 'The only word left has a double letter, side by side.'],
  ['match=xgggg', 'batch catch hatch patch', 'All the words left start with B, C, H or P.'],
  ['north=xgggg', 'forth worth', undefined],
])('after %s, the fact about %s', (board, words, text) => {
  expect(factFor(left(rowsOf(board), words.split(' ')))?.text).toBe(text);
});

test('the letter does not repeat the fact', () => {
  const position = left(rowsOf('audio=yxxxx'), ['smack', 'slash', 'spasm', 'stark', 'sweat']);
  expect(factFor(position).text).toBe('All the words left start with S.');
  expect(hintsFor(position).filter(({ place }) => place === 0)).toEqual([]);
});

describe('the clue', () => {
  const IGHT = rowsOf('might=xgggg');
  const words = (hints) => hints.map(({ word }) => word).join(' ');

  test('leads to the best guess, then to the other suggestions that fit, then to the rest', () => {
    const position = left(IGHT, ['fight', 'light', 'night']);
    expect(words(hintsFor(position, ['night', 'flown', 'light']))).toBe('night light fight');
    expect(words(hintsFor(position, ['flown', 'light']))).toMatch(/^light /);
  });

  test('passes over a best guess that few people know', () => {
    const position = left(IGHT, ['bight', 'fight', 'light', 'night', 'right', 'sight']);
    expect(words(hintsFor(position, ['bight', 'right']))).toMatch(/^right /);
  });

  test.each([
    [[1], 'fight', false, 'The only word left'],
    [[99, 1], 'fight', false, 'The only likely word'],
    [[1, 1], 'fight', false, 'A good word to try, one of 2 left'],
    [[50, 50, 1], 'fight', false, 'A good word to try, one of 2 likely'],
    [[50, 50, 1], 'night', false, 'A good word to try, though a long shot'],
    [[1, 1, 1], 'flown', true, 'A word that fits, one of 3 left'],
  ])('with the odds %j and the best guess %s, says what it is', (weights, best, isTrap, leadIn) => {
    const position = left(IGHT, ['fight', 'light', 'night'].slice(0, weights.length), weights);
    const { meaning } = firstFor(position, [best], isTrap);
    expect(meaning.text).toBe(`${leadIn}: ${clues[meaning.word]}.`);
  });

  test('is absent when no likely word has one, and the letter is then of the likeliest', () => {
    expect(firstFor(left(IGHT, ['pight', 'hight']))).toEqual({
      letter: { word: 'pight', place: 1, letter: 'p', probability: 0.5 },
    });
  });

  test("is in the library's analysis", () => {
    const { nudges, suggestions } = analyse({ rows: rowsOf('audio=xgxyx quick=xgggx') });
    expect(nudges.meaning.text).toContain(clues[suggestions[0].word]);
    expect(nudges.letter.word).toBe(suggestions[0].word);
  });
});

test('there is nothing to say of an impossible or a won board', () => {
  for (const position of [left(rowsOf('crane=ggggy'), []), left(rowsOf('crane=ggggg'), ['crane'])])
    expect([factFor(position), hintsFor(position)]).toEqual([undefined, []]);
});
