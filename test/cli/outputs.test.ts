import { existsSync, lstatSync, symlinkSync } from 'node:fs';
import { useSidle } from './sidle.ts';

const sidle = useSidle();
const QUICK = 'benchmark --curated -s frequency --sample 5';
const HELD = 'benchmark --curated --sample 1 --plugin held.mjs -s held';

/** A strategy that says when it has started, and then waits for the file `go`. */
beforeEach(() => {
  sidle.write(
    'held.mjs',
    `import { existsSync, writeFileSync } from 'node:fs';
    export default { name: 'held', description: 'Waits.', rank(turn) {
      writeFileSync('started', '');
      while (!existsSync('go')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      return [turn.candidates[0]];
    } };`,
  );
});

const started = () => expect.poll(() => existsSync(sidle.path('started')), { timeout: 100_000 }).toBe(true);

test.each(['--json', '--markdown', '--output', '--per-word', '--plot'])(
  '%s overwrites only with --force',
  async (flag) => {
    sidle.write('out', 'precious');
    expect(await sidle.refusal(`${QUICK} ${flag} out`)).toContain('--force');
    expect(sidle.read('out')).toBe('precious');
    await sidle.text(`${QUICK} ${flag} out --force`);
    expect(sidle.read('out')).toMatch(/frequency|word,guesses/);
    expect(sidle.files()).toEqual(['held.mjs', 'out']);
  },
);

test.each([
  ['-o nowhere/out.csv', /nowhere.out\.csv: there is no such/],
  ['-o held.mjs/out.csv', /not a folder/],
  ['-o . --force', /it is a folder/],
  ['-o out.csv --per-word ./out.csv', /two outputs/],
  ['-o held.mjs --force', /is an input/],
  ['--json --markdown', /both want standard output/],
  ['--plot out.png', /SVG/],
])('%s is refused before any game is played', async (flags, cause) => {
  sidle.write('go', '');
  expect(await sidle.refusal(`${HELD} ${flags}`)).toMatch(cause);
  expect(sidle.files()).toEqual(['go', 'held.mjs']);
});

test('writes through a link', async () => {
  sidle.write('real.csv', '');
  symlinkSync('real.csv', sidle.path('link.csv'));
  await sidle.text(`${QUICK} -o link.csv --force`);
  expect(lstatSync(sidle.path('link.csv')).isSymbolicLink()).toBe(true);
  expect(sidle.read('real.csv')).toContain('frequency');
});

test('spares a file that appears during the run, and still gives the results', async () => {
  const { ended } = sidle.start(`${HELD} -o out.csv --per-word games.csv`);
  await started();
  sidle.write('out.csv', 'precious');
  sidle.write('go', '');
  const { code, stdout, stderr } = await ended;
  expect([code, sidle.read('out.csv')]).toEqual([2, 'precious']);
  expect(stderr).toContain('out.csv already exists');
  expect(stdout).toContain('guesses a game');
  expect(sidle.read('games.csv')).toContain('word,guesses,path');
});

test('Ctrl-C ends a run in silence, and leaves the files as they were', async () => {
  sidle.write('out.csv', 'precious');
  const { child, ended } = sidle.start(`${HELD} -o out.csv --plot out.svg --force`);
  await started();
  child.kill('SIGINT');
  expect(await ended).toEqual({ code: 130, stdout: '', stderr: '' });
  expect(sidle.files()).toEqual(['held.mjs', 'out.csv', 'started']);
  expect(sidle.read('out.csv')).toBe('precious');
});
