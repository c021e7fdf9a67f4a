import { useSidle } from './sidle.ts';

const sidle = useSidle();
const words = (list) => list.map(({ word }) => word);

test.each(['moat', 'planet', 'blanket'])('solves %s, from the table of its length', async (answer) => {
  const { guesses, solved } = await sidle.json(`solve ${answer}`);
  expect([solved, guesses.at(-1)]).toEqual([true, answer]);
  const opening = await sidle.json(`hint --length ${answer.length}`);
  expect(opening).toMatchObject({ quality: 'opening', position: { custom: answer.length } });
  expect(opening.suggestions[0].word).toBe(guesses[0]);
});

test('a hint and a review take their length from the rows', async () => {
  const hint = await sidle.json('hint planet=gggggx');
  expect(words(hint.candidates).sort()).toEqual(['planed', 'planer', 'planes']);
  const review = await sidle.json('review silver planet');
  expect(review).toMatchObject({ status: 'won', position: { custom: 6 } });
});

test('--friend drops the daily odds, the date and the difficulty', async () => {
  const chance = async (flag) =>
    (await sidle.json(`hint plots=xgggg ${flag}`.trim())).candidates.find(({ word }) => word === 'slots')
      .probability;
  expect(await chance('--friend')).not.toBe(await chance(''));
  const review = await sidle.json('review crane pilot --friend');
  expect(review.position.custom).toBe(5);
  expect(review).not.toHaveProperty('typicalGuesses');
});

test('says that it knows no word that fits, without blaming the colours', async () => {
  const text = await sidle.text('hint zzzzzz=gggggx');
  expect(text).toContain('No word that Sidle knows fits');
  expect(text).not.toMatch(/check|mend/i);
});

test('a word list sets the length, and must have only one', async () => {
  sidle.write('six.csv', 'word\nPlanet\nplaner # a tool\nsilver\n');
  expect((await sidle.json('hint --allowed six.csv --pool all')).count).toBe(3);
  expect(await sidle.refusal('hint crane=xxxxx --answers six.csv')).toContain('have 6 letters, not 5');
  sidle.write('odd.txt', 'planet planer silver\nsliver banana garden\ncrane\n');
  expect(await sidle.refusal('hint --allowed odd.txt')).toMatch(
    /line 3.*"crane" is not a word of six letters/,
  );
});

test.each([
  ['hint crane=xxxxx --length 6', '"crane" is not a word of six letters'],
  ['hint planet=xxxxxx crane=xxxxx', '"crane" is not a word of six letters'],
  ['hint planet=xxxxxx --try moat', '"moat" is not a word of six letters'],
  ['solve planet --first-guess crane', '"crane" is not a word of six letters'],
  ['hint --length 8', 'from 4 to 7'],
  ['difficulty planet', 'five letters'],
])('refuses "%s"', async (line, cause) => {
  expect(await sidle.refusal(line)).toContain(cause);
});

test('at the prompt, a word that is also a command is played as a row', async () => {
  const text = await sidle.text('play --length 4', { input: 'list=gxxg\nloft gggg\n' });
  expect(text).toContain('Won in 2 guesses');
});

test('a benchmark plays another length on its threads', async () => {
  const result = await sidle.json('benchmark --length 4 -s entropy --curated --sample 20 --jobs 2');
  expect(result.games).toBe(20);
});

test('a masked word keeps its length, and a review’s columns stay under their headings', async () => {
  expect(await sidle.text('hint shut=ggxg --list')).toMatch(/ S\*{3} /);
  const [heading, first] = (await sidle.text('review monster blanket')).split('\n');
  expect(first[heading.indexOf('Skill') + 'Skill'.length - 1]).toMatch(/\d/);
  expect(first[heading.indexOf('Skill') + 'Skill'.length]).toBe(' ');
});
