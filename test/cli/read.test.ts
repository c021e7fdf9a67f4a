import { drawn, message, rowsOf } from '../picture/draw.ts';
import { useSidle } from './sidle.ts';

const sidle = useSidle();

const ROWS = 'crane=xxxgx hound=xgggg';
const picture = await drawn(ROWS).toBuffer();

test('read prints the rows as a command takes them, or as JSON', async () => {
  sidle.write('a.png', picture);
  expect(await sidle.text('read a.png')).toContain(`\n${ROWS}\n`);
  expect(await sidle.json('read -', { input: picture })).toEqual({ rows: rowsOf(ROWS), doubts: [] });
});

test('a picture of any name stands in for rows', async () => {
  sidle.write('screenshot', picture);
  expect(await sidle.json('hint screenshot')).toEqual({ ...(await sidle.json(`hint ${ROWS}`)), doubts: [] });
});

test.each(['hint', 'review'])(
  '%s gives no advice on doubted rows, and prints them to confirm',
  async (command) => {
    sidle.write('a.png', await drawn('crane=xxxxx moist=ggggg', message('Great')).toBuffer());
    expect(await sidle.refusal(`${command} a.png --json`)).toMatch(
      /3rd tile of row 1 is hard to see.*in place of the picture: crane=xxxxx moist=ggggg$/m,
    );
    expect((await sidle.json('read a.png')).doubts).toMatchObject([{ row: 1 }]);
  },
);

test.each([
  ['read empty.png', 'found no board'],
  ['hint missing.jpg', 'Cannot read missing.jpg: there is no such file'],
  ['review empty.png crane=xxxgx', 'Give one picture, and no rows beside it'],
])('%s is refused', async (line, cause) => {
  sidle.write('empty.png', await drawn([]).toBuffer());
  expect(await sidle.refusal(line)).toContain(cause);
});
