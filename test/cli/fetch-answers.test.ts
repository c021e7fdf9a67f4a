import { serveOnLoopback } from '../../scripts/stand-in/loopback.ts';
import { FAULTS, json, StandIn } from '../../scripts/stand-in/site.ts';
import { pastAnswersToCsv } from '../../src/formats/past-answers.ts';
import { addDays, FIRST_PUZZLE_DATE, puzzleNumber } from '../../src/wordle/dates.ts';
import { useSidle } from './sidle.ts';

const sidle = useSidle();

const day = (number) => addDays(FIRST_PUZZLE_DATE, number);
const days = (from, to) => Array.from({ length: to - from }, (_, i) => day(from + i));
const todayIs = (number) => vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${day(number)}T12:00`) });

let site: StandIn;
/** The command, pointed at the stand-in. */
let fetch: string;
const csv = (dates, undated?) =>
  pastAnswersToCsv(
    dates.map((date) => ({ date, answer: site.answerOn(date) })),
    undated,
  );

beforeEach(async () => {
  site = new StandIn();
  const { origin, close } = await serveOnLoopback(site);
  fetch = `past-answers --fetch --origin ${origin}`;
  todayIs(10);
  return close;
});

test('prints every answer up to yesterday, and never asks for today', async () => {
  expect(await sidle.text(fetch)).toBe(csv(days(0, 10)));
  expect((await sidle.json(fetch)).answers[9]).toEqual({ date: day(9), answer: site.answerOn(day(9)) });
  expect(site.datesRequested()).not.toContain(day(10));
});

test('asks only for what a file lacks, and keeps what it has', async () => {
  const own = `${csv(days(0, 4), [site.answerOn(day(8)), 'zzzzz'])}\n5,${day(5)},qqqqq\n`;
  sidle.write('a.csv', `\uFEFF${own.replaceAll('\n', '\r\n')}`);
  expect(await sidle.run(`${fetch} a.csv`)).toEqual({
    code: 0,
    stdout: '',
    stderr: 'sidle: Added 5 answers to a.csv\n',
  });
  expect(sidle.read('a.csv')).toBe(csv(days(0, 10), ['zzzzz']).replace(site.answerOn(day(5)), 'qqqqq'));
  expect((await sidle.run(`${fetch} a.csv`)).stderr).toBe('sidle: a.csv is up to date\n');
  expect(site.calls().map(({ dates }) => dates)).toEqual([days(4, 10)]);
});

test('a fault midway loses nothing, and the next run fetches the rest', async () => {
  todayIs(40);
  site.onArchive = (from) => (from === day(0) ? FAULTS.notJson : undefined);
  expect(await sidle.refusal(`${fetch} a.csv`)).toMatch(
    /cannot read\. a.csv has gained 31 answers; run this/,
  );
  expect([sidle.files(), sidle.read('a.csv')]).toEqual([['a.csv'], csv(days(9, 40))]);
  Object.assign(site, { onArchive: undefined, requests: [] });
  await sidle.run(`${fetch} a.csv`);
  expect([site.datesRequested(), sidle.read('a.csv')]).toEqual([days(0, 9), csv(days(0, 40))]);
});

test('says what the site refused or left out', async () => {
  site.onArchive = () => FAULTS.expired;
  expect(await sidle.refusal(`${fetch} a.csv`)).toMatch(/127.0.0.1:\d+ refused the request\n/);
  expect(sidle.files()).toEqual([]);
  site.onArchive = () =>
    json([day(3), day(10)].map((print_date) => ({ id: 1, print_date, solution: 'otter' })));
  expect(await sidle.run(fetch)).toMatchObject({
    stdout: `number,date,answer\n3,${day(3)},otter\n`,
    stderr: 'sidle: The site gave no answer for 9 days\n',
  });
});

test('rewrites a list of another form only by force, and checks before it asks', async () => {
  sidle.write('a.txt', `My notes\n${day(2)} ${site.answerOn(day(2))}\n`);
  expect(await sidle.refusal(`${fetch} a.txt`)).toContain('Line 1 of a.txt is not as Sidle writes it');
  expect(await sidle.refusal(`${fetch} no/a.csv`)).toContain('Cannot write no/a.csv');
  expect(await sidle.refusal(`${fetch} -`)).toContain('standard input');
  expect(await sidle.refusal(`${fetch} --shift 1`)).toContain('cannot be used with');
  expect(await sidle.refusal(`${fetch}/svc`)).toContain('an address with no path');
  expect(await sidle.refusal('past-answers')).toContain('Name a file, or add --fetch');
  expect(await sidle.refusal('past-answers a.txt --force')).toContain('need --fetch');
  expect(site.requests).toEqual([]);
  await sidle.run(`${fetch} a.txt --force`);
  expect(sidle.read('a.txt')).toBe(csv(days(0, 10)));
});

test('in the last time zone it stops at the last day that has ended everywhere', async () => {
  vi.useRealTimers();
  const lastZonesToday = () => puzzleNumber(new Date(Date.now() - 12 * 3_600_000).toISOString().slice(0, 10));
  const before = lastZonesToday();
  sidle.write('a.csv', csv(days(0, before - 3)));
  await sidle.run(`${fetch} a.csv`, { env: { TZ: 'Etc/GMT+12' } });
  expect([before, lastZonesToday()].map((today) => day(today - 1))).toContain(site.datesRequested().at(-1));
});
