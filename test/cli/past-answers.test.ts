import { useSidle } from './sidle.ts';

const sidle = useSidle();

test('prints what it read, as JSON or as CSV', async () => {
  sidle.write('page.txt', 'All answers\n#997 MAVEN\n#998 MARC');
  expect(JSON.parse((await sidle.run('past-answers page.txt --json')).stdout)).toEqual({
    answers: [{ date: '2024-03-12', answer: 'maven' }],
    skipped: [
      { line: 1, text: 'All answers' },
      { line: 3, text: '#998 MARC', problem: '"MARC" is not a word of five letters from A to Z' },
    ],
  });
  const { stdout, stderr } = await sidle.run('past-answers page.txt --shift -1');
  expect(stdout).toBe('number,date,answer\n996,2024-03-11,maven\n');
  expect(stderr).toMatch(/line 3 is skipped: "MARC".*\n.*Skipped 2 lines/);
});

test('an undated list has null dates, lowers its words in a hint, and is no use to a backtest', async () => {
  sidle.write('list.txt', 'BOUND HOUND POUND WOUND');
  expect((await sidle.json('past-answers list.txt')).answers[0]).toEqual({ date: null, answer: 'bound' });
  const hint = await sidle.run('hint frost=xxyxx found=xgggg --history list.txt --date 2024-09-30 --json');
  expect(JSON.parse(hint.stdout).candidates[0].word).toBe('mound');
  expect(hint.stderr).toContain('as played before 2024-09-30');
  expect(await sidle.refusal('backtest --history list.txt')).toContain('A backtest needs dates');
});

test("an undated list may hold today's answer, so today's hint needs the player's word to use it", async () => {
  sidle.write('list.txt', 'BOUND HOUND POUND WOUND');
  const hint = 'hint frost=xxyxx found=xgggg';
  const { stdout, stderr } = await sidle.run(`${hint} --history list.txt --json`);
  expect(JSON.parse(stdout).candidates).toEqual((await sidle.json(hint)).candidates);
  expect(stderr).toContain('add --history-ends-yesterday');
  const told = await sidle.json(`${hint} --history list.txt --history-ends-yesterday`);
  expect(told.candidates[0].word).toBe('mound');
});
