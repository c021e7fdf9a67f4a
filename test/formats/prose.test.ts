import fc from 'fast-check';
import { parsePastAnswers } from '../../src/formats/past-answers.ts';
import { parseWordList } from '../../src/formats/word-list.ts';
import { CURATED_WORDS } from '../../src/solver/words/lists.ts';
import { addDays, FIRST_PUZZLE_DATE } from '../../src/wordle/dates.ts';

const SEEDED = { seed: 1, numRuns: 400 };
const one = fc.constantFrom;

// Clauses with what could mislead a reader: headings' names, five-letter words, figures and dates.
const clause = one(
  ...`here is every past Wordle answer|newest first|the words used so far|sorted by date|by number|enjoy|again
|these never repeat|thanks for reading|since March 12, 2024|I have 997 of them|one guess a day|the solution
|updated daily|we began in 2022|today|about 12 words are missing|it's the word of the day`.split(/\n?\|/),
);
const sentence = fc
  .tuple(fc.array(clause, { minLength: 2, maxLength: 4 }), one('.', '!', '?'))
  .map(([clauses, stop]) => clauses.join(', ').replace(/./, (first) => first.toUpperCase()) + stop)
  // A sentence that is all five-letter words and dates may as well be an entry.
  .filter((text) => /\b(?!since|March)([a-z]{2,4}|[a-z]{6,})\b/i.test(text));
const title = one(
  'Wordle words, updated daily',
  'Past answers, newest first',
  'All answers by date',
  'Good luck',
);
const prose = fc.array(fc.tuple(fc.nat(), fc.oneof(sentence, title)), { minLength: 1, maxLength: 4 });

const words = fc.uniqueArray(one(...CURATED_WORDS.filter((word) => word !== 'guess')), {
  minLength: 8,
  maxLength: 14,
});
const letterCase = one(
  (word) => word,
  (word) => word.toUpperCase(),
  (word) => word[0].toUpperCase() + word.slice(1),
);

const dateOf = (i) => addDays(FIRST_PUZZLE_DATE, 997 + i);
const written = (i) => `March ${12 + i}`;
const rows =
  (write, ...top) =>
  (list) => [...top, ...list.map(write)];
const inPairs = (gap) => (list) => list.flatMap((_, i) => (i % 2 ? [] : list.slice(i, i + 2).join(gap)));

const LISTS = [
  rows((word) => word),
  inPairs(','),
  inPairs(', '),
  inPairs(' '),
  rows((word, i) => `${word},${i}`, 'word,count'),
  rows((word, i) => `${i}\t${word}\ta note`, 'id\tword\tnote'),
];
const DATED_LISTS = [
  rows((word, i) => `${997 + i},${dateOf(i)},${word}`, 'number,date,answer'),
  rows((word, i) => `crane,${word},${dateOf(i)}`, 'guess,answer,date'),
  rows((word, i) => `${word}, ${997 + i}`),
  rows((word, i) => `${written(i)}, 2024: ${word}`),
  rows((word, i) => `#${997 + i} ${word}`),
  rows((word, i) => `${written(i)} - ${word}`, 'March 2024'),
];

function expectSameWithProse(layouts, read) {
  fc.assert(
    fc.property(words, letterCase, one(...layouts), prose, (list, inCase, layout, remarks) => {
      const lines = layout(list.map(inCase));
      const clean = read(Buffer.from(lines.join('\n')));
      expect(clean).toHaveLength(list.length);
      for (const [place, text] of remarks) lines.splice(place % (lines.length + 1), 0, text);
      expect(read(Buffer.from(lines.join('\n'))), lines.join('\n')).toEqual(clean);
    }),
    SEEDED,
  );
}

test("prose above, below or between a word list's lines never changes what is read", () => {
  expectSameWithProse(LISTS, (bytes) => parseWordList(bytes, 'f').words);
});

test('nor does it change past answers, or their dates', () => {
  expectSameWithProse([...LISTS, ...DATED_LISTS], (bytes) => {
    const { dated, undated } = parsePastAnswers(bytes, 'f');
    return [...dated.map(({ date, answer }) => `${date} ${answer}`), ...undated];
  });
});
