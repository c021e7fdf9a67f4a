import { CURATED_WORDS } from '../../src/solver/words/lists.ts';
import { rowFor } from '../../src/wordle/position.ts';
import { useSidle } from './sidle.ts';

const sidle = useSidle();

const WORDS = [...new Set([...CURATED_WORDS.filter((_, i) => i % 15 === 0), 'crane', 'spilt'])];
const LISTS = '--answers words.txt --allowed words.txt';

beforeEach(() => sidle.write('words.txt', WORDS.join('\n')));

const guessesOf = (openers) => openers.map(({ expectedGuesses }) => expectedGuesses);
const rising = (figures) => figures.toSorted((a, b) => a - b);

test('rates words and pairs in the order given, beside the table', async () => {
  const { openers, depth } = await sidle.json('openers ADIEU crane+spilt crane');
  expect([depth, ...openers.map(({ words }) => words.join())]).toEqual([
    'quick',
    'adieu',
    'crane,spilt',
    'crane',
  ]);
  const [adieu, pair, crane] = openers;
  expect(crane.rank).toBeLessThan(20);
  expect(pair.rank).toBeGreaterThan(crane.rank);
  expect(adieu.extraPerYear - crane.extraPerYear).toBeCloseTo(
    365 * (adieu.expectedGuesses - crane.expectedGuesses),
  );
  expect(await sidle.text('openers adieu --hard')).toMatch(
    /hard mode.*ADIEU +3\.[78]\d\d .*Rank is among 3,\d\d\d/s,
  );
});

test.each(['', LISTS])('lists the best first when none is given: %s', async (lists) => {
  const { openers } = await sidle.json(`openers --top 5 ${lists}`);
  expect(openers).toHaveLength(5);
  expect(guessesOf(openers)).toEqual(rising(guessesOf(openers)));
});

test('with other lists the figure is for those, and has no rank', async () => {
  const [opener] = (await sidle.json(`openers crane --prove ${LISTS}`)).openers;
  const { average } = await sidle.json(`benchmark --first-guess crane ${LISTS}`);
  expect(opener).toEqual({ words: ['crane'], expectedGuesses: expect.closeTo(average, 9), winChance: 1 });
});

test('finds partners, and prints the sheet', async () => {
  const { openers } = await sidle.json(`openers crane --partner --top 3 ${LISTS}`);
  expect(openers.map(({ words }) => [words[0], words.length])).toEqual(Array(3).fill(['crane', 2]));
  const [{ word }] = (await sidle.json(`hint crane=xxxxx ${LISTS}`)).suggestions;
  expect(await sidle.text(`openers crane --sheet ${LISTS}`)).toContain(`xxxxx ${word.toUpperCase()}`);
});

test('a word that the bundled list lacks is rated, with a warning', async () => {
  const { code, stdout, stderr } = await sidle.run('openers tarse');
  expect([code, stdout, stderr]).toEqual([
    0,
    expect.stringMatching(/TARSE +3\.[45]/),
    expect.stringContaining('TARSE is not in'),
  ]);
});

test('the tree leads to every answer in the guesses that it counts, and opens with a pair', async () => {
  const { tree, total } = await sidle.json(`tree crane+spilt ${LISTS}`);
  const depthOf = (answer, { guess, next }) =>
    guess === answer ? 1 : 1 + depthOf(answer, next[rowFor(guess, answer).colours]);
  expect(WORDS.reduce((sum, answer) => sum + depthOf(answer, tree), 0)).toBe(total);
  expect([tree.guess, tree.next.xxxxx.guess]).toEqual(['crane', 'spilt']);
  const text = await sidle.text(`tree --first-guess crane+spilt ${LISTS}`);
  expect(text).toMatch(/^CRANE\* \(\d+ words\)\n {2}xxxxx SPILT/m);
  expect(text.match(/[A-Z]{5}\*/g)).toHaveLength(WORDS.length);
});

test.each([
  ['openers cra', 'not a word of four to seven letters'],
  ['openers crane+spilt+dough', 'one word or a pair'],
  [`openers crane+zzzzz ${LISTS}`, 'ZZZZZ is not in the word list'],
  ['openers crane slate --sheet', '--sheet needs one word'],
  ['openers --partner', '--partner needs one word'],
  ['openers crane --partner --hard', 'normal mode'],
  ['tree -s random', 'no one tree'],
  ['tree crane --first-guess slate', 'not both'],
  ['solve mound --first-guess crane+crane', 'two different'],
])('refuses "%s"', async (line, cause) => {
  expect(await sidle.refusal(line)).toContain(cause);
});
