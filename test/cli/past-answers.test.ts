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

test("a list that has the first puzzle's answer as number 1 is mended, once", async () => {
  sidle.write('list.txt', '1,cigar\n2,maven');
  const mended = 'number,date,answer\n0,2021-06-19,cigar\n1,2021-06-20,maven\n';
  const { stdout, stderr } = await sidle.run('past-answers list.txt');
  expect([stdout, stderr]).toEqual([mended, expect.stringContaining('1 day late')]);
  expect((await sidle.run('past-answers list.txt --shift -1')).stdout).toBe(mended);
  expect((await sidle.run('past-answers list.txt --shift 0')).stdout).toContain('1,2021-06-20,cigar');
});

test('an undated list has null dates, and is no use to a past puzzle, whose answer it may hold', async () => {
  sidle.write('list.txt', 'BOUND HOUND POUND WOUND');
  expect((await sidle.json('past-answers list.txt')).answers[0]).toEqual({ date: null, answer: 'bound' });
  const hint = 'hint frost=xxyxx found=xgggg --date 2024-09-30';
  const { stdout, stderr } = await sidle.run(`${hint} --history list.txt --history-ends-yesterday --json`);
  expect(JSON.parse(stdout).candidates).toEqual((await sidle.json(hint)).candidates);
  expect(stderr).toContain('the answer of 2024-09-30 may be there');
  const pasted = { input: 'Wordle 1,234\nfrost ⬛⬛🟨⬛⬛\nfound ⬛🟩🟩🟩🟩' };
  const shared = await sidle.run('hint - --history list.txt --history-ends-yesterday --json', pasted);
  expect(JSON.parse(shared.stdout).candidates).toEqual(JSON.parse(stdout).candidates);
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
