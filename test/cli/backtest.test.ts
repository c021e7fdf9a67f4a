import { rowFor, rowToString } from '../../src/wordle/position.ts';
import { useSidle } from './sidle.ts';

const sidle = useSidle();
const RANGE = '--history past.csv --from 2024-03-02 --to 2024-03-04';

beforeEach(() => {
  const days = ['03-05,mound', '03-01,fight', '03-02,light', '03-03,night', '03-04,sight'];
  sidle.write('past.csv', `date,answer\n${days.map((day) => `2024-${day}`).join('\n')}\n`);
});

async function games(flags: string) {
  const lines = (await sidle.text(`backtest ${RANGE} ${flags} --per-word -`)).trim().split('\n').slice(1);
  return lines.map((line) => ({ word: line.split(',')[0], path: line.split(',')[2].split(' ') }));
}

test('plays the range in date order, ends included', async () => {
  expect((await games('--jobs 2')).map(({ word }) => word)).toEqual(['light', 'night', 'sight']);
});

test.each([
  ['', '--history past.csv'],
  ['--no-past', ''],
])('plays what hint suggests on the day: %s', async (flag, past) => {
  const { path } = (await games(`--hard ${flag}`))[2];
  for (const [turn, guess] of path.entries()) {
    const rows = path.slice(0, turn).map((word) => rowToString(rowFor(word, 'sight')));
    const hint = await sidle.json(`hint ${rows.join(' ')} --hard --date 2024-03-04 ${past}`);
    expect(hint.suggestions[0].word).toBe(guess);
  }
});

test('past answers are not guessed again, but are under --no-past', async () => {
  sidle.write('past.csv', 'date,answer\n2024-03-01,mound\n2024-03-02,mount\n');
  sidle.write('three.txt', 'mound mount raise');
  const flags = '--to 2024-03-02 -s frequency --allowed three.txt --first-guess raise';
  const [blind] = await games(`${flags} --no-past`);
  const played = blind.path[1];
  const answer = played === 'mound' ? 'mount' : 'mound';
  sidle.write('past.csv', `date,answer\n2024-03-01,${played}\n2024-03-02,${answer}\n`);
  expect((await games(flags))[0].path).toEqual(['raise', answer]);
  expect((await games(`${flags} --no-past`))[0].path).toEqual(['raise', played, answer]);
});

test('warns of missing days, and counts an answer that cannot be guessed as lost', async () => {
  sidle.write('past.csv', 'date,answer\n2024-03-02,light\n2024-03-04,zzzzz\n');
  const { code, stdout, stderr } = await sidle.run(`backtest ${RANGE} --json`);
  expect({ code, ...JSON.parse(stdout) }).toMatchObject({ code: 0, games: 2, fails: 1 });
  expect(stderr).toMatch(/no answer for 1 day.*2024-03-04 is not an accepted word/s);
});

test('refuses a range that is empty or backwards', async () => {
  expect(await sidle.refusal('backtest --history past.csv --from 2025-01-01')).toContain(
    '2024-03-01 to 2024-03-05',
  );
  expect(await sidle.refusal(`backtest ${RANGE} --from 2024-03-05`)).toContain('is after');
});

test('an ambiguous date is refused until its order is given', async () => {
  sidle.write('past.csv', 'date,answer\n02/03/2024,light\n');
  expect(await sidle.refusal(`backtest ${RANGE}`)).toMatch(/ambiguous.*--date-order/);
  expect(await sidle.text('backtest --history past.csv --date-order dmy')).toContain('from 2024-03-02');
});
