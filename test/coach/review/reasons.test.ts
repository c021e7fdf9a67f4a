// Reads the reviews of careless games as their player would, and checks each claim against the words themselves.
import fc from 'fast-check';
import { review } from '../../../src/coach/review/review.ts';
import { wordsLeftIn } from '../../../src/coach/words-left.ts';
import { CURATED_WORDS, isCrude } from '../../../src/solver/words/lists.ts';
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
function mostAlike(guess, words, counts = (_) => true) {
  const all = words.map((word) => coloursOf(guess, word)).filter((each) => each !== 'ggggg' && counts(each));
  return Math.max(0, ...all.map((colours) => all.filter((each) => each === colours).length));
}

/** Each reason, and whether a word is open to it. */
const REASONS = [
  [/^\w+ could (?:not be the answer:|only test letters)/, (word, { chanceOf }) => chanceOf(word) === 0],
  [/^\w+ repeat(?:s|ed) /, (word) => new Set(word).size < 5],
  [
    / (?:tiles|a tile) on ([A-Z, and]+), which/,
    (word, _, letters) => [...word.toUpperCase()].some((letter) => letters.includes(letter)),
  ],
  [/ruled out ([A-Z])/, (word, _, letter) => word.includes(letter.toLowerCase()), /no sharp test either/],
  [/long shot:|another word was likelier/, (word, row) => row.chanceOf(word) <= row.chanceOf(row.word)],
  [
    /left (?:all )?(\d+) (?:of the \d+ )?likely words\./,
    (word, { likely, likelyAfter, word: played }, most) =>
      Math.max(mostAlike(word, likely), word === played ? likelyAfter : 0) >= Number(most),
  ],
  [
    /with (\d+) likely words of the shape/,
    (word, { likely, likelyAfter, word: played }, count) =>
      Math.max(
        mostAlike(word, likely, (colours) => greensIn(colours) >= 3),
        word === played ? likelyAfter : 0,
      ) >= Number(count),
  ],
];

test.each(REASONS)(
  'the reason %s is true of the word played, and not of the better one',
  (pattern, isOpenTo, unless = /^$/) => {
    const cases = ROWS.flatMap((row) =>
      row.findings.flatMap(({ text }) => (pattern.test(text) && !unless.test(text) ? { row, text } : [])),
    );
    expect(cases.length).toBeGreaterThan(0);
    for (const { row, text } of cases) {
      const [, detail] = pattern.exec(text);
      const verdicts = [row.word, row.best].map((word) => isOpenTo(word, row, detail));
      expect(verdicts, `${text} (${row.best})`).toEqual([true, false]);
    }
  },
);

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
    expect(said).not.toMatch(/leave|\bcut\b|left \d|test|apart|told/);
  }
});

test('a lesson is at most three sentences, and its examples are decent words that fitted', () => {
  const taught = REVIEWS.filter(({ lesson }) => lesson);
  expect(taught.length).toBeGreaterThan(100);
  for (const { lesson, position, rows } of taught) {
    const said = [lesson.text, lesson.examples].filter(Boolean).join(' ');
    const { word, best } = rows[lesson.row - 1];
    const examples = namedIn(said).filter((each) => each !== word && each !== best);
    expect(said.match(/\.( |$)/g).length, said).toBeLessThanOrEqual(3);
    expect(wordsThatFit(examples, position.rows.slice(0, lesson.row - 1)), said).toEqual(examples);
    expect(
      namedIn(said).filter((each) => each !== word && isCrude(each)),
      said,
    ).toEqual([]);
  }
});

test('the words that a guess could not tell apart get one colouring from it, and each its own from the better one', () => {
  const cases = REVIEWS.flatMap(({ lesson, rows }) => {
    const words = namedIn(/could not tell (.*) apart/.exec(`${lesson?.text} ${lesson?.examples}`)?.[1]);
    return words.length > 0 ? { words, ...rows[lesson.row - 1] } : [];
  });
  expect(cases.length).toBeGreaterThan(10);
  for (const { words, word, best } of cases) {
    const colourings = (guess) => new Set(words.map((each) => coloursOf(guess, each))).size;
    expect([colourings(word), colourings(best)]).toEqual([1, words.length]);
  }
});

test('a game that was not won names no word off its board, outside the examples and the better words', () => {
  const lost = REVIEWS.filter(({ status }) => status !== 'won');
  expect(lost.length).toBeGreaterThan(3);
  for (const { headline, summary, lesson, rows } of lost) {
    const ofRows = rows.flatMap(({ sentence, findings }) => [sentence, ...findings.map(({ text }) => text)]);
    const named = namedIn([headline, summary, lesson?.text, ...ofRows].join(' '));
    expect(named.filter((each) => rows.every(({ word }) => word !== each))).toEqual([]);
  }
});
