import fc from 'fast-check';
import { parsePastAnswers, pastAnswersToCsv } from '../../src/formats/past-answers.ts';
import { parseRow } from '../../src/formats/rows.ts';
import { parseWordList } from '../../src/formats/word-list.ts';
import { addDays, FIRST_PUZZLE_DATE, isDate, puzzleNumber } from '../../src/wordle/dates.ts';
import { isColours } from '../../src/wordle/feedback.ts';
import { InputError } from '../../src/wordle/input-error.ts';
import { isWord } from '../../src/wordle/word.ts';
import { ENCODINGS, LINE_ENDINGS } from './saved.ts';

const SEEDED = { seed: 1, numRuns: 1500 };

const PIECES = [
  ...'\n\n\n\r,,,;|\t "\'#=:[]{}-/.\0é🟩',
  ...'crane MAVEN words word date answer number day gyxxg 21002 sep=; 2024-03-12 1/2/24 45363 997 Mar'.split(
    ' ',
  ),
];
const nearMiss = fc.array(fc.constantFrom(...PIECES), { maxLength: 25 }).map((pieces) => pieces.join(''));
const anyText = fc.oneof({ arbitrary: nearMiss, weight: 4 }, fc.string({ unit: 'binary' }));
const encoding = fc.constantFrom(...Object.values(ENCODINGS));
const lineEnding = fc.constantFrom(...LINE_ENDINGS);
const word = fc.stringMatching(/^[a-z]{5}$/).filter((each) => each !== 'words' && each !== 'guess');

function anyFile(start: string) {
  const saved = fc.tuple(encoding, fc.constantFrom('', start), anyText);
  return fc.oneof(
    { arbitrary: saved.map(([save, head, text]) => save(head + text)), weight: 4 },
    fc.uint8Array(),
  );
}

function isSoundOrRefused<Result>(parse: () => Result, isSound: (result: Result) => boolean) {
  try {
    return isSound(parse());
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message.length < 400 && !/[\n\r]|undefined|NaN/.test(error.message);
  }
}

test('any row gives a result or a clear error', () => {
  const isRow = (text: string) =>
    isSoundOrRefused(
      () => parseRow(text),
      (row) => isWord(row.word) && isColours(row.colours),
    );
  fc.assert(fc.property(anyText, isRow), SEEDED);
});

test('any word list gives a result or a clear error', () => {
  const isList = (bytes: Uint8Array) =>
    isSoundOrRefused(
      () => parseWordList(bytes, 'f').words,
      (words) => words.length > 0 && words.every(isWord),
    );
  fc.assert(fc.property(anyFile('word,count\n'), isList), SEEDED);
});

test('any text gives past answers or a clear error', () => {
  const isSound = (bytes: Uint8Array) =>
    isSoundOrRefused(
      () => parsePastAnswers(bytes, 'f'),
      ({ dated, undated }) =>
        dated.every(({ date, answer }) => isDate(date) && isWord(answer)) && undated.every(isWord),
    );
  fc.assert(fc.property(anyFile('date,answer\n2024-03-12,'), isSound), SEEDED);
  const key = fc.constantFrom('word', 'date', 'number', 'words', 'crane', '997', '2024-03-12', '');
  const json = fc.jsonValue({ maxDepth: 2 });
  const nested = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      key,
      fc.integer(),
      json,
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value')),
    ),
  })).value;
  fc.assert(
    fc.property(nested, (value) => isSound(Buffer.from(JSON.stringify(value)))),
    { ...SEEDED, numRuns: 500 },
  );
});

test('a word list survives any way of saving it', () => {
  const separator = fc.oneof(lineEnding, fc.constantFrom(',', ', ', ';', ' ', '\t'));
  fc.assert(
    fc.property(fc.uniqueArray(word, { minLength: 1 }), separator, encoding, (words, between, save) => {
      expect(parseWordList(save(words.join(between)), 'f').words).toEqual(words);
    }),
    SEEDED,
  );
});

test('a misspelt word is reported with its line, wherever it stands', () => {
  const misspelt = fc.stringMatching(/^q([a-z]{3}|[a-z]{5}|[a-z]{3}\d)$/);
  fc.assert(
    fc.property(fc.array(word), misspelt, fc.array(word), (above, wrong, below) => {
      const bytes = Buffer.from([...above, wrong, ...below].join('\n'));
      expect(() => parseWordList(bytes, 'f')).toThrow(`f, line ${above.length + 1}: "${wrong}"`);
    }),
    SEEDED,
  );
});

/** Answers that are also headings, months or a spreadsheet's values come often. */
const answer = fc.oneof(word, fc.constantFrom('today', 'march', 'guess', 'false', 'share', 'words'));
const answers = fc
  .uniqueArray(fc.tuple(fc.integer({ min: 2, max: 2000 }), answer), {
    selector: ([day]) => day,
    minLength: 1,
    maxLength: 8,
  })
  .map((days) =>
    days
      .sort(([a], [b]) => a - b)
      .map(([day, answer]) => ({ date: addDays(FIRST_PUZZLE_DATE, day), answer })),
  );

test('exported past answers survive any way of saving them', () => {
  const undated = fc.uniqueArray(fc.stringMatching(/^zz[a-z]{3}$/), { maxLength: 3 });
  fc.assert(
    fc.property(
      answers,
      undated,
      fc.constantFrom(...',;\t|'),
      lineEnding,
      encoding,
      (dated, undated, delimiter, end, save) => {
        const text = pastAnswersToCsv(dated, undated).replaceAll(',', delimiter).replaceAll('\n', end);
        expect(parsePastAnswers(save(text), 'f')).toMatchObject({ dated, undated });
      },
    ),
    { ...SEEDED, numRuns: 300 },
  );
});

test('a page gives its answers in any layout, and accounts for every other line', () => {
  const written = (locale, options) => (date) =>
    new Date(date).toLocaleDateString(locale, { ...options, timeZone: 'UTC' });
  const dates = fc.constantFrom(
    () => '',
    (date) => date,
    written('en-US', { dateStyle: 'full' }),
    written('en-GB', { dateStyle: 'medium' }),
    written('en-US', { month: 'short', day: 'numeric' }),
    written('en-GB', { month: 'long', day: 'numeric' }),
  );
  const numbers = fc.constantFrom('#N', 'Wordle N', 'Wordle #N', '**Game #N**');
  const order = fc.shuffledSubarray([0, 1, 2], { minLength: 3 });
  const gap = fc.constantFrom('\t', ' - ', ' – ', ' | ', ': ', '\n', '\n\n');
  const junk = fc.subarray([
    'Advertisement',
    'March 2024',
    'Wordle hints and answers',
    'Read more about it',
    '---',
  ]);
  fc.assert(
    fc.property(answers, dates, numbers, order, gap, junk, (dated, writeDate, mark, order, gap, junk) => {
      const lines = dated.map(({ date, answer }) => {
        const parts = [
          mark.replace('N', puzzleNumber(date).toLocaleString('en')),
          writeDate(date),
          answer.toUpperCase(),
        ];
        return order
          .map((i) => parts[i])
          .filter(Boolean)
          .join(gap);
      });
      const read = parsePastAnswers(Buffer.from([...junk, ...lines, ...junk].join('\n')), 'f');
      expect(read).toMatchObject({ dated, undated: [] });
      expect(read.skipped.map(({ text }) => text)).toEqual([...junk, ...junk]);
    }),
    { ...SEEDED, numRuns: 500 },
  );
});
