import fc from 'fast-check';
import { brokenClues, describeClues } from '../../../src/coach/review/clues.ts';
import { gradeRow, review, reviewInSteps } from '../../../src/coach/review/review.ts';
import { yardstickFor } from '../../../src/coach/review/yardstick.ts';
import { JOB_KINDS } from '../../../src/jobs/kinds.ts';
import { simulate } from '../../../src/solver/play.ts';
import { finish, withInterim } from '../../../src/solver/steps.ts';
import { rowFor, wordsThatFit } from '../../../src/wordle/position.ts';
import { anyWord } from '../../wordle/arbitraries.ts';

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
  ['stare cloud study', 'dumpy', 'ignored-clue', 'row 1 had ruled out S and T.'],
  ['trace daunt', 'taunt', 'ignored-clue', 'row 1 had shown that T is the 1st letter.'],
  ['house mount cloud would', 'could', 'ignored-clue', 'row 3 had shown that C is the 1st letter'],
  ['stare bound found', 'mound', 'trap', 'left you in a trap, with 4 likely words of the shape _OUND'],
  ['stare crane', 'crane', 'trap-risk', 'CRANE won, but it was a gamble'],
  ['adieu rehab maybe table', 'baste', 'trap-risk', 'TABLE worked out, but it was a gamble'],
  ['stare taboo', 'tubal', 'weak-split', 'could have left 30 of the 84 likely words'],
  ['spent chape plier loped', 'expel', 'unlikely-word', 'past tenses in -ED'],
  ['sauce melon theft pried piker', 'piper', 'unlikely-word', /long shot: (so rare|its chance)/],
  ['adieu story chunk', 'epoxy', 'needless-probe', 'it was time to go for the win'],
  ['crane yummy', 'pitch', 'dead-letters', 'repeated Y and M'],
  ['adieu', 'river', 'weak-opener', 'consonants'],
])('%s, for %s, ends in the finding %s', (guesses, answer, kind, text) => {
  const { findings, cost } = lastRow(guesses, answer);
  expect(findings[0]).toMatchObject({ kind, cost });
  expect(findings[0].text).toMatch(text);
  expect(cost).toBeGreaterThan(0.1);
  expect(findings[0].text).toMatch(/A choice like that (costs|loses) /);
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
  expect(lastRow('crane bound', 'mound', true).findings[0].text).toMatch(/trap.*Hard mode then held you/);
  expect(lastRow('house shame', 'shake', true).findings).toEqual([]);
});

test('an excellent opener is not answered with another word', () => {
  expect(lastRow('stare', 'mound')).toMatchObject({ skill: 97, findings: [], why: '' });
  expect(lastRow('adieu', 'mound').why).toContain('where ADIEU leaves');
});

test('a slip on the last row costs the win, not guesses', () => {
  const [{ text }] = lastRow('irate sound lymph jolly golly folly', 'holly').findings;
  expect(text).toMatch(/has an H\. That gave up a sure win\.$/);
});

test('a gamble says how many games it loses', () => {
  expect(lastRow('stare bound found hound mound', 'mound').findings[0].text).toMatch(
    /loses 3\d more games in 100/,
  );
});

test('a sound probe that leaves out greens is no mistake', () => {
  const { findings, sentence } = lastRow('stare bound whomp', 'mound');
  expect(findings).toEqual([]);
  expect(sentence).toContain('it tested new letters');
});

test('a word breaks a clue exactly when it does not fit, and each is described', () => {
  const fewLetters = fc.stringMatching(/^[a-d]{5}$/);
  const words = fc.oneof(anyWord, fewLetters);
  fc.assert(
    fc.property(fc.array(words, { maxLength: 3 }), words, words, (guesses, answer, word) => {
      const rows = guesses.map((guess) => rowFor(guess, answer));
      const clues = brokenClues(word, rows);
      expect(clues.length === 0).toBe(wordsThatFit([word], rows).length === 1);
      for (const { row, place, letter } of clues) expect(rows[row - 1].word[place - 1]).toBe(letter);
      if (clues.length > 0) expect(describeClues(clues)).not.toMatch(/undefined|had $/);
    }),
    { seed: 1, numRuns: 500 },
  );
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
  const { lesson, ownGame } = review(gameOf('trace bound found hound mound'));
  expect(lesson).toMatchObject({
    row: 3,
    kind: 'trap',
    text: expect.stringMatching(/OUND all fitted, and [A-Z]{5} would have tested/),
  });
  expect(lesson).not.toHaveProperty('examples');
  expect(ownGame).toMatchObject({ answer: 'mound', supposed: false });
  expect(ownGame.rows.map(({ word }) => word)).toEqual(simulate('mound').guesses);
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
  expect(lesson).toMatchObject({ kind: 'trap', examples: expect.stringContaining('ER all fitted') });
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

test("a lesson's examples are not just the words that the player went on to play", () => {
  const words = ['leaky', 'shard', 'roach', 'wrath', 'graph'];
  const { lesson } = review({ rows: words.map((word) => rowFor(word, 'graph')) });
  const named = /tell (.*) apart/
    .exec(lesson.text)[1]
    .toLowerCase()
    .match(/[a-z]{5}/g);
  expect(named.filter((word) => !words.includes(word))).not.toEqual([]);
});
