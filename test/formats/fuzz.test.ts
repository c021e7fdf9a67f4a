import fc from 'fast-check';
import { historyToCsv, parseHistory } from '../../src/formats/history.ts';
import { parseRow } from '../../src/formats/rows.ts';
import { parseWordList } from '../../src/formats/word-list.ts';
import { addDays, FIRST_PUZZLE_DATE, isDate } from '../../src/wordle/dates.ts';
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
      () => parseWordList(bytes, 'f'),
      (words) => words.length > 0 && words.every(isWord),
    );
  fc.assert(fc.property(anyFile('word,count\n'), isList), SEEDED);
});

test('any history gives a result or a clear error', () => {
  const isHistory = (bytes: Uint8Array) =>
    isSoundOrRefused(
      () => parseHistory(bytes, 'f'),
      (history) => history.every(({ date, answer }) => isDate(date) && isWord(answer)),
    );
  fc.assert(fc.property(anyFile('date,answer\n2024-03-12,'), isHistory), SEEDED);
});

test('a word list survives any way of saving it', () => {
  const separator = fc.oneof(lineEnding, fc.constantFrom(',', ', ', ';', ' ', '\t'));
  fc.assert(
    fc.property(fc.uniqueArray(word, { minLength: 1 }), separator, encoding, (words, between, save) => {
      expect(parseWordList(save(words.join(between)), 'f')).toEqual(words);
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

test('an exported history survives any way of saving it', () => {
  const days = fc.uniqueArray(fc.tuple(fc.nat(4000), word), { selector: ([day]) => day });
  fc.assert(
    fc.property(days, fc.constantFrom(...',;\t|'), lineEnding, encoding, (entries, delimiter, end, save) => {
      const history = entries
        .sort(([a], [b]) => a - b)
        .map(([day, answer]) => ({ date: addDays(FIRST_PUZZLE_DATE, day), answer }));
      const text = historyToCsv(history).replaceAll(',', delimiter).replaceAll('\n', end);
      expect(parseHistory(save(text), 'f')).toEqual(history);
    }),
    { ...SEEDED, numRuns: 300 },
  );
});
