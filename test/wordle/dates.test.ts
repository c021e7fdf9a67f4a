import fc from 'fast-check';
import { addDays, FIRST_PUZZLE_DATE, isDate, localDate, puzzleNumber } from '../../src/wordle/dates.ts';
import { SEEDED } from './arbitraries.ts';

const ZONES = [
  'UTC',
  'Pacific/Kiritimati',
  'Pacific/Pago_Pago',
  'America/New_York',
  'Australia/Lord_Howe',
  'Asia/Kathmandu',
];

afterEach(() => vi.unstubAllEnvs());

test('puzzles are numbered from 0', () => {
  expect(['2021-06-19', '2022-01-01', '2024-03-15'].map(puzzleNumber)).toEqual([0, 196, 1000]);
});

test.each(ZONES)('in %s, counting days is exact and dates compare as text', (zone) => {
  vi.stubEnv('TZ', zone);
  fc.assert(
    fc.property(fc.nat(20_000), (days) => {
      const date = addDays(FIRST_PUZZLE_DATE, days);
      return isDate(date) && puzzleNumber(date) === days && addDays(date, -1) < date;
    }),
    SEEDED,
  );
});

test.each(ZONES)("in %s, the local date is the calendar's", (timeZone) => {
  vi.stubEnv('TZ', timeZone);
  const calendar = new Intl.DateTimeFormat('sv', { timeZone });
  const moments = fc.date({ min: new Date('2021-06-19'), max: new Date('2036-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(moments, (moment) => localDate(moment) === calendar.format(moment)),
    SEEDED,
  );
});

test('only a real day written YYYY-MM-DD is a date', () => {
  expect(isDate('2024-02-29')).toBe(true);
  expect(
    ['2023-02-29', '2024-04-31', '2024-13-01', '2024-1-1', '2024-01-01T00:00', ''].filter(isDate),
  ).toEqual([]);
});
