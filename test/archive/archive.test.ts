import fc from 'fast-check';
import { fetchArchive, monthRanges } from '../../src/archive/archive.ts';
import { pacedGet, SiteFault } from '../../src/archive/get.ts';
import { addDays, puzzleNumber } from '../../src/wordle/dates.ts';

const day = (number) => addDays('2021-06-19', number);

test('ranges cover each wanted date once, within 31 days, and never touch a barred one', () => {
  const days = (maxLength) => fc.uniqueArray(fc.nat(120).map(day), { maxLength, size: 'max' });
  const holds = (wanted, barred) => {
    const ranges = monthRanges(wanted, (date) => barred.includes(date));
    const covering = (date) => ranges.filter(({ from, to }) => from <= date && date <= to).length;
    expect(barred.filter(covering)).toEqual([]);
    expect(wanted.filter((date) => !barred.includes(date) && covering(date) !== 1)).toEqual([]);
    expect(ranges.filter(({ from, to }) => puzzleNumber(to) - puzzleNumber(from) > 30)).toEqual([]);
  };
  fc.assert(fc.property(days(100), days(4), holds), { seed: 1, numRuns: 50 });
});

test('a run of days takes the fewest requests, newest first', () => {
  const wanted = Array.from({ length: 40 }, (_, i) => day(i));
  expect(monthRanges(wanted, () => false)).toEqual([
    { from: day(9), to: day(39) },
    { from: day(0), to: day(8) },
  ]);
});

describe('a request', () => {
  const RANGE = { from: day(0), to: day(1) };
  const puzzle = (number, solution) => ({ id: 7 + number, print_date: day(number), solution });
  const status = (code, headers?) => () => new Response('', { status: code, headers });
  const json = (body) => () => Response.json(body);

  /** Answers with each reply in turn, and with the last from then on. Gives the second of each request. */
  function site(...replies) {
    vi.useFakeTimers();
    const [start, seconds] = [Date.now(), []];
    vi.stubGlobal('fetch', async (request) => {
      request.signal.throwIfAborted();
      return (replies[seconds.push((Date.now() - start) / 1000) - 1] ?? replies.at(-1))();
    });
    return seconds;
  }
  async function outcome(get = pacedGet('http://site.test')) {
    const result = fetchArchive(get, RANGE).catch((error) => error);
    await vi.runAllTimersAsync();
    return result;
  }

  test('gives the puzzles of its range alone, a second after the last', async () => {
    const seconds = site(json([puzzle(0, 'CIGAR'), puzzle(2, 'sissy')]));
    const get = pacedGet('http://site.test');
    expect(await outcome(get)).toEqual([{ id: 7, date: day(0), answer: 'cigar' }]);
    await outcome(get);
    expect(seconds).toEqual([0, 1]);
  });

  test('backs off, and obeys Retry-After', async () => {
    const seconds = site(status(500), status(429, { 'retry-after': '30' }), status(503), json([]));
    expect(await outcome()).toEqual([]);
    expect(seconds).toEqual([0, 2, 32, 40]);
  });

  test.each([
    ['refused', status(403), 1],
    ['busy', status(502), 4],
    ['offline', () => Promise.reject(new TypeError('Failed to fetch')), 4],
    ['changed', status(404), 1],
    ['changed', () => new Response('<html>'), 1],
    ['changed', json([puzzle(0, 'toolong')]), 1],
  ])('names the fault %s', async (kind, reply, requests) => {
    const seconds = site(reply);
    expect(await outcome()).toStrictEqual(new SiteFault(kind));
    expect(seconds).toHaveLength(requests);
  });

  test('stops while it backs off', async () => {
    const seconds = site(status(503));
    const stop = new AbortController();
    setTimeout(() => stop.abort('stopped'), 1500);
    expect(await outcome(pacedGet('http://site.test', stop.signal))).toBe('stopped');
    expect(seconds).toEqual([0]);
  });
});
