import { gradeRow, review, reviewInSteps } from '../../../src/coach/review/review.ts';
import { yardstickFor } from '../../../src/coach/review/yardstick.ts';
import { JOB_KINDS } from '../../../src/jobs/kinds.ts';
import { simulate } from '../../../src/solver/play.ts';
import { finish, withInterim } from '../../../src/solver/steps.ts';
import { rowFor } from '../../../src/wordle/position.ts';

const gameOf = (guesses: string, answer = guesses.slice(-5), hard = false) => ({
  rows: guesses.split(' ').map((guess) => rowFor(guess, answer)),
  hard,
});

/** One row as the extension grades it, which spares the search of the rows before. */
function lastRow(guesses: string, answer: string, hard = false) {
  const position = gameOf(guesses, answer, hard);
  return finish(gradeRow(position, yardstickFor(position, {})));
}

test.each([
  ['crate slimy pound', 'rival', 'needless-probe', 'needless-probe', 'could only test letters'],
  ['towel slurp slain', 'sally', 'unmoved-letter', 'ignored-clue', 'the 2nd letter is not L.'],
  [
    'stare cloud study',
    'dumpy',
    'ignored-clue',
    'ignored-clue',
    'row 1 had shown that the answer has no S or T.',
  ],
  [
    'house mount cloud would',
    'could',
    'ignored-clue',
    'ignored-clue',
    'row 3 had shown that the 1st letter is C.',
  ],
  ['spent chape plier loped', 'expel', 'plural', 'unlikely-word', 'seldom end in an added -ED'],
  ['flame chine grice', 'price', 'rare-word', 'unlikely-word', 'so rare a word'],
  [
    'stare bound found',
    'mound',
    'trap',
    'trap',
    'left you in a trap, with 4 likely words of the shape _OUND',
  ],
  ['stare cloud found mound', 'mound', 'trap', 'trap-risk', 'could have left you in a trap'],
  ['crane yummy', 'pitch', 'early-double', 'dead-letters', 'spent a second tile on Y'],
  ['crate shear', 'regal', 'known-letters', 'dead-letters', 'played R, A and E again'],
  [
    'image plank',
    'snack',
    'rare-letters',
    'dead-letters',
    'while the commoner R, T, S and C were still untried',
  ],
  [
    'house alien',
    'email',
    'extra-vowels',
    'weak-split',
    'went on to test A and I, when you had already found E',
  ],
  ['leaky shard roach', 'graph', 'close-call', 'weak-split', 'could leave you choosing between 2 of'],
  ['adieu', 'river', undefined, 'weak-opener', 'consonants'],
])('%s, for %s, ends in the habit %s', (guesses, answer, habit, kind, text) => {
  const { findings, cost } = lastRow(guesses, answer);
  expect(findings.map((each) => [each.habit, each.kind, each.cost])).toEqual([[habit, kind, cost]]);
  expect(findings[0].text).toContain(text);
  expect(cost).toBeGreaterThan(0.1);
  expect(findings[0].text).toMatch(/A choice like that costs |That cut your chance of winning /);
});

test.each([
  ['ghost clean price cruck', 'mercy', 'missed-y', 'A word with a Y was far likelier.'],
  ['saber piled vowel cruel', 'kneel', 'missed-double', 'A word with a repeated letter was far likelier.'],
])('%s is told what kind of word it missed only once %s has been found', (guesses, answer, habit, text) => {
  const { lesson } = review(gameOf(`${guesses} ${answer}`));
  expect(lesson).toMatchObject({ habit, kind: 'ignored-clue', text: expect.stringContaining(text) });
  expect(lastRow(guesses, answer).findings[0].habit).toMatch(/ignored-clue|unmoved-letter/);
});

test('an ignored clue names its tiles, and the better word says what it tests', () => {
  expect(lastRow('stare cloud study', 'dumpy').findings[0].tiles).toEqual([
    { row: 1, place: 1 },
    { row: 1, place: 2 },
  ]);
  expect(lastRow('stare bound found', 'mound').why).toMatch(/^It tests [A-Z, ]+ and [A-Z], and /);
});

test('a trap that hard mode forces is named, and is no fault', () => {
  const { skill, findings, sentence } = lastRow('stare share', 'scare', true);
  expect([skill, findings]).toEqual([100, []]);
  expect(sentence).toContain('hard mode left no way out of the trap');
});

test('in hard mode, the fault is the row that pins the shape, and not a pick among its words', () => {
  expect(lastRow('crane bound', 'mound', true).findings[0].text).toMatch(/left you in a trap.*_OUND/);
  expect(lastRow('crane bound found', 'mound', true).findings).toEqual([]);
});

test('an excellent opener is not answered with another word', () => {
  expect(lastRow('stare', 'mound')).toMatchObject({ skill: 96, findings: [], why: '' });
  expect(lastRow('adieu', 'mound').why).toContain('where ADIEU averages');
});

test('a slip on the last row costs the win, not guesses', () => {
  const [{ text }] = lastRow('irate sound lymph jolly golly folly', 'holly').findings;
  expect(text).toMatch(/That cut your chance of winning from (100|over 99)% to 0%\.$/);
});

test('a gamble says what it does to the chance of winning', () => {
  expect(lastRow('stare bound found hound mound', 'mound').findings[0].text).toMatch(
    /cut your chance of winning from .*% to 6\d%/,
  );
});

test('a sound probe that leaves out greens is no mistake', () => {
  const { findings, sentence } = lastRow('stare bound whomp', 'mound');
  expect(findings).toEqual([]);
  expect(sentence).toContain('it tested new letters');
});

describe('past answers', () => {
  const toss = { ...gameOf('slate grind brawn', 'prawn'), date: '2025-01-10' };
  const history = [{ date: '2025-01-01', answer: 'brawn' }];

  test('either side of a coin toss has full skill', () => {
    for (const word of ['brawn', 'prawn']) {
      expect(lastRow(`slate grind ${word}`, 'prawn')).toMatchObject({ before: 2, skill: 100, findings: [] });
    }
  });

  test('a guess that had been an answer is noted, at no cost', () => {
    const [plain, noted] = [review(toss), review(toss, { history })];
    expect(noted.rows[2]).toEqual({
      ...plain.rows[2],
      note: expect.stringContaining('already been an answer'),
    });
    expect(review(toss, { undatedAnswers: ['brawn'] }).rows[2].note).toBeDefined();
    expect(review({ ...toss, date: '2025-01-01' }, { history }).rows[2].note).toBeUndefined();
  });

  test('they count when that yardstick is asked for', () => {
    expect(review(toss, { history, weighPast: true }).rows[2].skill).toBeLessThan(70);
  });
});

test('the lesson is the first row spent in the trap, and Sidle plays the same puzzle', () => {
  const { lesson, ownGame } = review(gameOf('stare cloud found hound mound'));
  expect(lesson).toMatchObject({
    row: 3,
    kind: 'trap',
    habit: 'trap',
    tip: expect.stringContaining('differ'),
  });
  expect(lesson.text).toMatch(/^FOUND left you in a trap/);
  expect(lesson.examples.join(' ')).toMatch(/^mound .ound .ound$/);
  expect(ownGame).toMatchObject({ answer: 'mound', supposed: false });
  expect(ownGame.rows.map(({ word }) => word)).toEqual(simulate('mound').guesses);
});

test('the better word follows the tip', () => {
  const { lesson } = review(gameOf('crate shear regal'));
  expect(lesson.tip).toContain('new letters and at most one');
  expect(new Set(lesson.better.match(/[^crate]/g)).size).toBeGreaterThan(3);
});

test('a bad opener and a lucky gamble make no lesson', () => {
  const { rows, lesson } = review(gameOf('fuzzy mummy'));
  expect(rows.map(({ findings }) => findings.length)).toEqual([1, 1]);
  expect(lesson).toBeUndefined();
});

test('a faultless game has no finding and no lesson', () => {
  const result = review(gameOf(simulate('vivid').guesses.join(' ')));
  expect(result.rows.flatMap(({ findings }) => findings)).toEqual([]);
  expect(result).not.toHaveProperty('lesson');
});

test('after a loss, the lesson and the findings name no word that is not on the board', () => {
  const guesses = 'slate baker wafer gamer paper rarer';
  const { rows, lesson, ownGame } = review(gameOf(guesses, 'hazer'));
  const said = [
    lesson.text,
    ...rows.flatMap(({ sentence, findings }) => [sentence, ...findings.map(({ text }) => text)]),
  ];
  expect(new Set(said.join(' ').match(/[A-Z]{5}/g))).toEqual(new Set(guesses.toUpperCase().split(' ')));
  expect(lesson).toMatchObject({ kind: 'trap', habit: 'trap' });
  expect(ownGame).toMatchObject({ supposed: true, answer: rows[5].wordsLeft[0].word });
});

test('the answer of a lost game may be told, and must fit', () => {
  const lost = gameOf('slate night might fight right wight', 'tight', true);
  const options = { answer: 'tight', pool: 'curated', strategy: 'entropy' };
  expect(review(lost, options).ownGame).toMatchObject({ answer: 'tight', supposed: false });
  expect(() => review(lost, { answer: 'crane' })).toThrow('CRANE cannot be the answer');
});

test('the review job plays for a lost game’s answer, unless that contradicts the colours', () => {
  const lost = gameOf('audio catch match batch patch watch', 'hatch');
  const ownGame = (answer) => finish(JOB_KINDS.review.run({ position: lost, answer }, {})).ownGame;
  expect(ownGame('hatch')).toMatchObject({ answer: 'hatch', supposed: false });
  expect(ownGame('crane')).toEqual(ownGame(undefined));
  expect(ownGame(undefined).supposed).toBe(true);
});

test('the rows come one at a time, as they are in the end', () => {
  const parts = [];
  const steps = reviewInSteps(gameOf('raise mulch mound'), { pool: 'curated', strategy: 'entropy' });
  const { rows } = finish(withInterim(steps, (part) => void parts.push(part.rows)));
  expect(parts).toEqual([rows.slice(0, 1), rows.slice(0, 2), rows]);
});
