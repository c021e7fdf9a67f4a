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
  expect(text).toMatch(/xxxxx +2,315 +168 +100 +\d+ +RAISE/);
  expect(text.match(/^ {2}\d\. /gm)).toHaveLength(3);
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
