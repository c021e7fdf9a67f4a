import { type HistoryOptions, historyToCsv, parseHistory } from '../../src/formats/history.ts';
import { InputError } from '../../src/wordle/input-error.ts';

const read = (text: string, options?: HistoryOptions) => parseHistory(Buffer.from(text), 'past.csv', options);

// Made-up answers.
const HISTORY = [
  { date: '2024-03-12', answer: 'maven' },
  { date: '2024-03-13', answer: 'march' },
];

test.each([
  'number,date,answer\n997,2024-03-12,maven\n998,2024-03-13,march\n',
  'Solution;Print Date\nMARCH;2024-03-13\n Maven ; 2024-03-12 \n;\n',
  'id\tprint_date\tword\teditor\n5\t2024-03-12\tmaven\tsmith\n6\t2024-03-13\tmarch\tjones',
  'Wordle #,Date,Word of the day\n#997,"March 12, 2024",maven\n#998,"March 13, 2024",march',
  'Past answers, by date\n\n# mine\ndate,answer\n2024-03-12,maven\n# more\n2024-03-13,march',
  '# date,answer\n2024-03-12,maven\n2024-03-13,march',
  '2024-03-12,maven\n2024-03-13,march\n2024-03-12,maven',
  'maven 2024-03-12\nmarch   2024-03-13',
  'Tag;Lösung\n12.03.2024;maven\n13.03.2024;march',
  'sep=|\ndate|answer\n2024-03-12|="maven"\n2024-03-13|\'march',
  'puzzle,answer\n997,maven\n998,march',
  'day,word\n997,maven\n998,march',
  'number,date,answer\n#N/A,2024-03-12,maven\n998,2024-03-13,march',
  'date,guess,answer\n2024-03-12,crane,maven\n2024-03-13,slate,march',
  'date,answer\n2024-03-12,maven\ndate,answer\n2024-03-13,march',
])('reads %j', (text) => expect(read(text)).toEqual(HISTORY));

test.each([
  '2024/3/D',
  '202403D',
  '3/D/2024',
  'D/03/2024',
  '3/D/24',
  'D.03.24',
  'D-Mar-24',
  'D Mar 2024',
  'Tuesday, March Dth, 2024',
  '2024-03-DT00:00:00.000Z',
  '2024-03-D 23:30:00+13:00',
  '3/D/2024 12:00:00 AM',
  '2024年3月D日',
])('reads dates written as %s', (form) => {
  const [first, second] = ['12', '13'].map((day) => form.replace('D', day));
  expect(read(`date;answer\n${first};maven\n${second};march`)).toEqual(HISTORY);
});

test("reads a spreadsheet's serial dates", () => {
  expect(read('date,answer\n45363,maven\n45364.0,march')).toEqual(HISTORY);
});

test('an ambiguous date gets a message that names the fix, unless a number or an option settles it', () => {
  const text = 'date,answer\n01/01/2024,crane\n01/02/2024,maven';
  expect(() => read(text)).toThrow(
    'past.csv, line 3: the date "01/02/2024" is ambiguous: it could be 2024-02-01 or 2024-01-02. Write the dates as YYYY-MM-DD',
  );
  expect(read(text, { dateOrder: 'dmy' })[1].date).toBe('2024-02-01');
  expect(read(text, { dateOrder: 'mdy' })[1].date).toBe('2024-01-02');
  expect(read('number,date,answer\n927,01/02/2024,maven')[0].date).toBe('2024-01-02');
  expect(read('number,date,answer\n957,01/02/2024,maven')[0].date).toBe('2024-02-01');
});

test.each([
  ['date,answer\n2024-03-12,mave', 'past.csv, line 2: "mave" is not a word'],
  ['2024-03-12,mave\n2024-03-13,march', 'line 1: "mave"'],
  ['2024-02-30,maven\n2024-03-13,march', 'line 1: "2024-02-30" is not a date'],
  ['date,answer\n2024-03-12,=1+2', 'line 2: "=1+2"'],
  ['date,answer,note\n2024-03-12,maven,"two\nlines"\n\n2024-03-13,', 'line 5: the answer is missing'],
  ['date,answer\n,maven', 'line 2: the date is missing'],
  ['date,answer\n########,maven', 'line 2: "########" is not a date'],
  ['date,answer\n2021-06-18,maven', 'before the first puzzle'],
  [
    'date,answer\n13/03/2024,maven\n03/14/2024,march',
    'line 3: "03/14/2024" is not written in the same order',
  ],
  [
    'date,answer\n2024-03-12,maven\n2024-03-12,march',
    'line 3: 2024-03-12 already has a different answer on line 2',
  ],
  ['date,answer\n2024-03-12,"maven\n2024-03-13,march', 'line 2: a quotation mark'],
  ['2024-03-12,crane,maven', 'columns 2 and 3 could each hold the answer'],
  ['number,answer\nten,maven', 'line 2: "ten" is not a puzzle'],
  ['maven\nmarch', 'no columns of dates and answers'],
  ['', 'past.csv is empty'],
])('refuses %j', (text, message) => {
  expect(() => read(text)).toThrow(InputError);
  expect(() => read(text)).toThrow(message);
});

test('a header alone is an empty history', () => {
  expect(read('number,date,answer\n')).toEqual([]);
  expect(read(historyToCsv([]))).toEqual([]);
});

test('writes oldest first, and keeps a formula as text', () => {
  expect(historyToCsv(HISTORY.toReversed())).toBe(
    'number,date,answer\n997,2024-03-12,maven\n998,2024-03-13,march\n',
  );
  expect(historyToCsv([{ date: '2024-03-12', answer: '=1+22' }])).toContain(`"'=1+22"`);
});

test('refuses a history that is all on one line', () => {
  expect(() => read('2024-03-12,maven,'.repeat(1000))).toThrow('line 1: the line is too long');
});
