import { useSidle } from './sidle.ts';

const sidle = useSidle();
const GAME = 'review raise=xxxxx mulch=gyxxx mound=ggggg --curated -s entropy';

test('counts the words before and after each row, and gives best guesses full skill', async () => {
  expect((await sidle.json(GAME)).rows).toMatchObject([
    { word: 'raise', before: 2315, after: 168, skill: 100 },
    { word: 'mulch', before: 168, skill: 100 },
    { word: 'mound', after: 1, skill: 100 },
  ]);
});

test('prints a table and a sentence for each row', async () => {
  const text = await sidle.text(GAME);
  expect(text).toMatch(/xxxxx +100 +\d+ +168 +168\n/);
  expect(text.match(/^ {2}\d\. /gm)).toHaveLength(3);
});

test('gives findings and a lesson', async () => {
  const { rows, lesson } = await sidle.json('review stare cloud study dumpy');
  expect(rows[2].findings[0]).toMatchObject({ kind: 'ignored-clue', text: expect.stringContaining('row 1') });
  expect(lesson).toMatchObject({ row: 3, kind: 'ignored-clue', habit: 'ignored-clue' });
  const text = await sidle.text('review stare cloud study dumpy');
  expect(text).toContain(`Tip: ${lesson.tip}.\nIn row 3, STUDY`);
  expect(text).toMatch(/ [gyx]{5} {2}if the word is DUMPY\n/);
});

test('after a loss it names no word but those played, until asked', async () => {
  const lost =
    'review raise=xxxxx bound=xgggg found=xgggg hound=xgggg pound=xgggg wound=xgggg --curated -s entropy';
  const text = await sidle.text(lost);
  expect(text).toContain('--show-missed');
  expect(text.replaceAll(' ', '')).not.toMatch(/MOUND|MULCH/);
  expect(await sidle.text(`${lost} --show-missed`)).toMatch(/MOUND.*You: lost +Sidle: 3 guesses/s);
});

test('after a loss, the lesson’s better word and examples wait to be asked for', async () => {
  const rows = 'audio=yxxxx catch=xgggg match=xgggg batch=xgggg patch=xgggg watch=xgggg';
  const lost = `review ${rows} --curated -s entropy --guess-pool all`;
  const flowing = async (line) => (await sidle.text(line)).replace(/\s+/g, ' ');
  const { tip, text, better, why } = (await sidle.json(lost)).lesson;
  expect(await flowing(lost)).toContain(`${tip}. In row`);
  expect(await flowing(lost)).not.toMatch(new RegExp(`HATCH|${better}|if the word is`, 'i'));
  expect(await flowing(`${lost} --show-missed`)).toContain(`${text} Better: ${better.toUpperCase()}. ${why}`);
});

test('the summary to share names no word', async () => {
  const summary = await sidle.text(`${GAME} --share`);
  expect(summary).toMatch(/skill/i);
  expect(summary).not.toMatch(/raise|mulch|mound/i);
});

test('an impossible board is a result, with its repairs', async () => {
  const line = 'review salet=xxyyy title=xyyyg';
  expect(await sidle.json(line)).toMatchObject({
    status: 'impossible',
    repairs: [{ row: 2, colours: 'yyxyg' }],
  });
  expect(await sidle.text(line)).toMatch(/No word fits.*yyxyg/s);
});
