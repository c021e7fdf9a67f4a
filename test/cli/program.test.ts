import manifest from '../../package.json';
import { useSidle } from './sidle.ts';

const sidle = useSidle();
const COMMANDS = ['hint', 'play', 'solve', 'review', 'benchmark', 'compare', 'backtest', 'extension'];

test('prints its version', async () => {
  expect(await sidle.text('--version')).toBe(`${manifest.version}\n`);
});

test.each(['', '--help', 'help'])('"sidle %s" lists the commands', async (line) => {
  const help = await sidle.text(line);
  for (const command of COMMANDS) expect(help).toMatch(new RegExp(`^  ${command} `, 'm'));
});

test('the manual names every flag of every command', async () => {
  const { default: manual } = await import('../../docs/command-line.md?raw');
  for (const command of COMMANDS) {
    const flags = (await sidle.text(`${command} --help`)).match(/(?<=^ {2}(-\w, )?)--[a-z-]+/gm) ?? [];
    expect(flags.length).toBeGreaterThan(2);
    for (const flag of flags) expect(manual).toMatch(new RegExp(`\`${flag}[ \`]`));
  }
});

test.each([
  ['hnit', /unknown command 'hnit'.*hint/],
  ['help hnit', /unknown command 'hnit'/],
  ['hint --stratgy best', /--stratgy.*--strategy/],
  ['hint --strategy clever', /clever.*entropy/],
  ['hint --pool some', /likely, curated, all/],
  ['hint --curated --pool all', /contradicts/],
  ['hint crane', /WORD=COLOURS/],
  ['hint crane=gyx', /five colours/],
  ['hint cr4ne=xxxxx', /cr4ne/],
  ['hint crane=ggggg slate=xxxxx', /row/i],
  [`hint${' fuzzy=xxxxx'.repeat(7)}`, /six|6/],
  ['hint --try no', /--try.*"?no/],
  ['hint --first-guess zzz', /zzz/i],
  ['hint --date 2026-02-30', /YYYY-MM-DD/],
  ['hint --seed 1.5', /whole number/],
  ['hint --allowed missing.txt', /missing\.txt: there is no such file/],
  ['hint --answers .', /it is a folder/],
  ['hint --plugin missing.mjs', /missing\.mjs/],
  ['solve', /word/],
  ['solve maven raven', /too many/],
  ['solve zzzzz', /zzzzz/i],
  ['review', /rows/],
  ['benchmark --sample 0', /whole number/],
  ['benchmark --jobs many', /whole number/],
  ['benchmark --per-word --json', /file name/],
  ['compare --strategies entropy,clever', /clever/],
  ['compare --strategies ,', /needs names/],
  ['backtest', /--history/],
  ['extension --browser lynx', /chrome, edge, firefox/],
])('"sidle %s" exits 2 and names the cause', async (line, cause) => {
  expect(await sidle.refusal(line)).toMatch(cause);
});

test('an opener that the given list lacks is refused, by worker threads too', async () => {
  sidle.write('words.txt', 'fight light mound');
  const line = 'benchmark -s entropy --allowed words.txt --first-guess zzzzz --jobs 2';
  expect(await sidle.refusal(line)).toMatch(/zzzzz/i);
});

test('keeps control characters out of a message', async () => {
  expect(await sidle.refusal('hint --allowed \x1b[2Jlist')).not.toContain('\x1b');
});

test('paints tiles only when colour is wanted', async () => {
  const line = 'solve mound --curated -s entropy';
  expect(await sidle.text(line, { env: {} })).not.toContain('\x1b');
  expect(await sidle.text(line, { env: { FORCE_COLOR: '1' } })).toContain('\x1b[42m\x1b[30m M ');
  const { stdout } = await sidle.run(line, { env: { FORCE_COLOR: '1', NO_COLOR: '1' } });
  expect(stdout).toContain('Solved');
  expect(stdout).not.toContain('\x1b');
});

test('as a process it reads a pipe, and exits 0 for a result and 2 for bad input', async () => {
  const piped = (input: string) => ({ input, env: {} });
  expect((await sidle.json('hint --answers -', piped('hound mound'))).count).toBe(2);
  expect(await sidle.text('play --curated -s entropy', piped('xxxxx\nggggg\n'))).toContain('Won in 2');
  expect(await sidle.refusal('review -', piped(''))).toContain('no game');
});

test('is quiet when the pipe closes, and still writes its files', async () => {
  for (const line of ['hint --json', 'benchmark -s frequency --curated --per-word - -o results.csv']) {
    const { child, ended } = sidle.start(line);
    child.stdout.destroy();
    expect(await ended).toMatchObject({ code: 0, stderr: '' });
  }
  expect(sidle.read('results.csv')).toContain('frequency,2315,');
});
