import { useSidle } from './sidle.ts';

const sidle = useSidle();
const IGHT = 'crane=xxxxx doubt=xxxxg might=xgggg --curated';

test('says why it offers an obscure word, and on request what the strict optimum gains', async () => {
  sidle.write('answers.txt', 'fight light might sight tight');
  sidle.write('allowed.txt', 'fight light might sight tight flams');
  const lists = '--answers answers.txt --allowed allowed.txt --vocabulary everyday';
  const late = await sidle.text(`hint ${'qqjjq=xxxxx '.repeat(4)} ${lists}`);
  expect(late).toMatch(/FLAMS: An unusual word, but it wins about 60 more games in 100/);
  expect(await sidle.text(`hint ${lists} --strict`)).toMatch(/best guess is FLAMS\.\s+It\s+would\s+save/);
});

test('--nudge judges the word of --try, listed or not, and names no other', async () => {
  const text = await sidle.text(`hint ${IGHT} --nudge --try koran`);
  expect(text).toMatch(/KORAN\? It is not in Sidle's list, though the game may take it/);
  expect(text).toMatch(/^ {2}KORAN +~\d\.\d\d/m);
  expect(text).not.toMatch(/[FLSTW]IGHT/);
});

test('text masks a slur from a list of the player’s own', async () => {
  sidle.write('allowed.txt', 'squaw squat');
  const text = await sidle.text('hint --allowed allowed.txt');
  expect(text).toContain('S****');
  expect(text).not.toContain('SQUAW');
});

test('Ctrl-C during a proof prints the best guess so far', async () => {
  // The plugin tells when the proof has begun to listen for Ctrl-C.
  sidle.write(
    'ready.mjs',
    `process.on('newListener', (event) => event === 'SIGINT' && setImmediate(console.error, 'ready'));
    export default { name: 'x', rank: () => [] };`,
  );
  const { child, seen, ended } = sidle.start('hint --prove --json --curated --plugin ready.mjs');
  await vi.waitFor(() => expect(seen.stderr).toContain('ready'), 30_000);
  child.kill('SIGINT');
  const { code, stdout, stderr } = await ended;
  expect([code, JSON.parse(stdout).final, JSON.parse(stdout).suggestions.length > 0]).toEqual([
    130,
    false,
    true,
  ]);
  expect(stderr).toContain('best found so far');
});
