import { useSidle } from './sidle.ts';

const sidle = useSidle();

test.each([
  ['entropy', 'raise mulch mound'],
  ['frequency', 'slate crony bound found hound mound'],
])('%s finds MOUND by %s', async (strategy, path) => {
  const game = await sidle.json(`solve MOUND --curated --strategy ${strategy}`);
  expect(game).toMatchObject({ guesses: path.split(' '), solved: true });
});

test('shows each row with its colours and what it leaves', async () => {
  const text = await sidle.text('solve mound --curated -s entropy');
  expect(text).toMatch(/R {2}A {2}I {2}S {2}E +xxxxx +168 words left/);
  expect(text).toContain('Solved in 3 guesses.');
});

test('a lost game is a result', async () => {
  const line = 'solve wound --curated -s frequency';
  expect(await sidle.json(line)).toMatchObject({ solved: false, guesses: { length: 6 } });
  expect(await sidle.text(line)).toContain('Not solved in 6 guesses.');
});

test('opens with the word given', async () => {
  expect((await sidle.json('solve maven --first-guess Adieu')).guesses[0]).toBe('adieu');
});
