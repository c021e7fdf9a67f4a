// Reads the reviews of careless games as their player would, and checks each claim against the words themselves.
import fc from 'fast-check';
import { analyse } from '../../../src/coach/analyse.ts';
import { review } from '../../../src/coach/review/review.ts';
import { wordsLeftIn } from '../../../src/coach/words-left.ts';
import { CURATED_WORDS, isCrude, isEveryday } from '../../../src/solver/words/lists.ts';
import { HABITS } from '../../../src/wording/habits.ts';
import { percentInWords } from '../../../src/wording/numbers.ts';
import { brokenRule, hardModeRulesOf } from '../../../src/wordle/hard-mode.ts';
import { outcomeOf, rowFor, wordsThatFit } from '../../../src/wordle/position.ts';

const LOOK_ALIKES = CURATED_WORDS.filter((word) => /.(ound|atch|ight)|sha.e|.o.er/.test(word));
const ANSWERS = [...new Set([...CURATED_WORDS.filter((_, i) => i % 12 === 0), ...LOOK_ALIKES])];
const LONG_SHOTS = 'bitch whore shape hight dight ratch mated shams coder moper lined cocks'.split(' ');
const OPTIONS = { allowed: [...new Set([...ANSWERS, ...LONG_SHOTS])], vocabulary: 'everyday' };

/** Three times in four the player picks a word that fits, and otherwise any that the mode allows. */
function play([answer, hard, picks]) {
  const rows = [];
  for (const pick of picks) {
    if (outcomeOf(rows) !== 'playing') break;
    const legal = OPTIONS.allowed.filter((word) => !hard || !brokenRule(word, hardModeRulesOf(rows)));
    const words = pick % 4 === 0 ? legal : wordsThatFit(legal, rows);
    rows.push(rowFor(words[(pick >> 2) % words.length], answer));
  }
  return { rows, hard };
}

const answers = fc.oneof(fc.constantFrom(...ANSWERS), fc.constantFrom(...LOOK_ALIKES));
const picks = fc.array(fc.noBias(fc.nat(9999)), { minLength: 6, maxLength: 6 });
const REVIEWS = fc
  .sample(fc.tuple(answers, fc.boolean(), picks), { seed: 1, numRuns: 150 })
  .map((draw) => review(play(draw), OPTIONS));

/** Every row, with the position before it. */
const ROWS = REVIEWS.flatMap(({ position, rows }) =>
  rows.map((row, index) => {
    const before = position.rows.slice(0, index);
    const { candidates, likelyCount } = wordsLeftIn({ ...position, rows: before }, OPTIONS);
    const likely = candidates.slice(0, likelyCount).map(({ word }) => word);
    const chanceOf = (word) => candidates.find((each) => each.word === word)?.probability ?? 0;
    return { ...row, index, before, likely, chanceOf, isLast: index === 5 };
  }),
);

const coloursOf = (guess, answer) => rowFor(guess, answer).colours;
const greensIn = (colours) => colours.split('g').length - 1;
const namedIn = (text = '') => (text.match(/\b[A-Z]{5}\b/g) ?? []).map((word) => word.toLowerCase());

/** The most of the words to which a miss with the guess gives the same colours, of those colours that count. */
function mostAlike(guess, words) {
  const all = words.map((word) => coloursOf(guess, word)).filter((each) => each !== 'ggggg');
  return Math.max(0, ...all.map((colours) => all.filter((each) => each === colours).length));
}

const LESSONS = REVIEWS.filter(({ lesson }) => lesson).map(({ lesson, position, rows }) => ({
  ...lesson,
  position,
  played: ROWS.find(({ findings }) => findings === rows[lesson.row - 1].findings),
}));

const has = (word, letters) => letters.match(/[A-Z]/g).every((letter) => word.toUpperCase().includes(letter));

/** Each reason, and whether a word is open to it. */
const REASONS = [
  [/^\w+ could (?:not be the answer:|only test letters)/, (word, { chanceOf }) => chanceOf(word) === 0],
  [/spent a second tile/, (word) => new Set(word).size < 5],
  [/^\w+ tested ([A-Z, and]+), while the commoner/, (word, _, letters) => has(word, letters)],
  [/has no ([A-Z])/, (word, _, letter) => has(word, letter)],
  [/long shot|its chance was/, (word, row) => row.chanceOf(word) <= row.chanceOf(row.word)],
  [/choosing \w+ (\d+) of/, (word, { likely }, most) => mostAlike(word, likely) >= Number(most)],
];

test.each(REASONS)(
  'the reason %s is true of the word played, and not of the better one',
  (pattern, isOpenTo) => {
    const cases = LESSONS.filter(({ text }) => pattern.test(text));
    expect(cases.length).toBeGreaterThan(0);
    for (const { text, played, better } of cases) {
      const verdicts = [played.word, better].map((word) => isOpenTo(word, played, pattern.exec(text)[1]));
      expect(verdicts, `${text} (${better})`).toEqual([true, false]);
    }
  },
);

test('a lesson on rare letters names only letters in which the better word differs', () => {
  const cases = LESSONS.filter(({ habit }) => habit === 'rare-letters');
  expect(cases.length).toBeGreaterThan(0);
  for (const { text, better } of cases) {
    const [, spent, skipped] = /tested ([A-Z, and]+), while the commoner ([A-Z, and]+) w/.exec(text);
    expect([spent.match(/[A-Z]/g).some((letter) => has(better, letter)), has(better, skipped)], text).toEqual(
      [false, true],
    );
  }
});

test('a count "of the likely words" counts only words that were likely, and newcomers are told apart', () => {
  const cuts = ROWS.filter(({ sentence }) => / cut [\d,]+ likely/.test(sentence));
  expect(cuts.filter(({ sentence }) => sentence.includes('rarer')).length).toBeGreaterThan(0);
  for (const { sentence, likely, word, colours, likelyAfter } of cuts) {
    const [, from, to] = /cut (\d+) likely words to (\d+)/.exec(sentence).map(Number);
    expect([from, to], sentence).toEqual([likely.length, wordsThatFit(likely, [{ word, colours }]).length]);
    const [rarer, stayed] = [/(\d+) rarer/, /(\d+) stayed/].map((pattern) => pattern.exec(sentence)?.[1]);
    expect(Number(stayed ?? to + Number(rarer ?? 0)), sentence).toBe(likelyAfter);
  }
});

test('a word that is said to tell words apart, or to leave so many at worst, does', () => {
  const claims = [
    ...ROWS.map((row) => [row.why, row.best, row]),
    ...LESSONS.map((it) => [it.why, it.better, it.played]),
  ];
  const cases = claims.filter(([why = '']) => /all the likely words apart|at worst/.test(why));
  expect(cases.length).toBeGreaterThan(20);
  for (const [why, word, { likely }] of cases)
    expect(mostAlike(word, likely), why).toBe(Number(/(\d+) of the likely/.exec(why)?.[1] ?? 1));
});

test('a gain is given by its figures or not sized at all, and a chance is the word’s own', () => {
  const cases = ROWS.filter(({ why }) => /chance of being the answer/.test(why));
  expect(cases.filter(({ isLast }) => isLast).length).toBeGreaterThan(0);
  for (const { why, best, chanceOf } of cases) expect(why).toContain(`was ${percentInWords(chanceOf(best))}`);
  for (const { why = '', findings } of ROWS)
    expect([why, findings[0]?.text].join(' ')).not.toMatch(/a little|a shade|slightly|more games in/);
});

test('two figures that are set against each other differ', () => {
  const texts = ROWS.flatMap(({ why = '', findings }) => [why, ...findings.map(({ text }) => text)]);
  const pairs = texts.flatMap((text) => [
    ...text.matchAll(/(\d+)[^.\d]*(?:against|where|while)[^.\d]*(\d+)/g),
  ]);
  expect(pairs.length).toBeGreaterThan(50);
  for (const [said, one, other] of pairs) expect(one, said).not.toBe(other);
});

test('a trap is named only where the colours left look-alikes, and a risk only where they did not', () => {
  const withKind = (kind) => ROWS.filter(({ findings }) => findings.some((each) => each.kind === kind));
  expect(Math.min(withKind('trap').length, withKind('trap-risk').length)).toBeGreaterThan(3);
  for (const { colours, likelyAfter } of withKind('trap')) {
    expect([3, 4]).toContain(greensIn(colours));
    expect(likelyAfter).toBeGreaterThan(1);
  }
  for (const { colours, likelyAfter, findings } of withKind('trap-risk')) {
    const risked = /with (\d+) likely/.exec(findings.find(({ kind }) => kind === 'trap-risk').text)[1];
    expect(colours === 'ggggg' ? 0 : likelyAfter).toBeLessThan(Number(risked));
  }
});

test('nothing is said of what a sixth row leaves', () => {
  const last = ROWS.filter(({ isLast }) => isLast);
  expect(last.length).toBeGreaterThan(5);
  for (const { sentence, why, findings } of last) {
    const said = [sentence, why, ...findings.map(({ text }) => text)].join(' ');
    expect(said).not.toMatch(/leave|cut \d|left \d|test|apart|told/);
  }
});

test('a lesson is about a missed row after the first, and its tip is that of the row’s finding', () => {
  expect(LESSONS.length).toBeGreaterThan(80);
  for (const { row, habit, tip, played } of LESSONS) {
    expect([row > 1, played.colours === 'ggggg']).toEqual([true, false]);
    expect([habit, tip]).toEqual([played.findings[0].habit, HABITS[habit].tip]);
  }
});

test('the better word is an everyday one, legal, and better by the figures of a what-if', () => {
  for (const { better, played, position } of LESSONS) {
    const [own, other] = [played.word, better].map(
      (tryWord) => analyse({ ...position, rows: played.before }, { ...OPTIONS, tryWord }).tried,
    );
    expect([isEveryday(better), other.legal], better).toEqual([true, true]);
    const cost = ({ expectedGuesses, winChance }) => expectedGuesses + 4 * (1 - winChance);
    expect(cost(other), `${better} for ${played.word}`).toBeLessThan(cost(own) - 0.05);
  }
});

test('the examples are decent words that fitted, and the better word gives each its own colours', () => {
  for (const { examples, better, played } of LESSONS) {
    expect([1, 2, 3]).toContain(examples.length);
    expect(wordsThatFit(examples, played.before).filter((word) => !isCrude(word))).toEqual(examples);
    expect(new Set(examples.map((word) => coloursOf(better, word))).size).toBe(examples.length);
  }
});

test('a game that was not won names no word off its board, outside the better words and their evidence', () => {
  const lost = REVIEWS.filter(({ status }) => status !== 'won');
  expect(lost.length).toBeGreaterThan(3);
  for (const { headline, summary, lesson, rows } of lost) {
    const ofRows = rows.flatMap(({ sentence, findings }) => [sentence, ...findings.map(({ text }) => text)]);
    const named = namedIn([headline, summary, lesson?.tip, lesson?.text, ...ofRows].join(' '));
    expect(named.filter((each) => rows.every(({ word }) => word !== each))).toEqual([]);
  }
});
