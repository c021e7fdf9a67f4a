import { sampleExport } from '../../scripts/sample-games.ts';
import { parsePastAnswers, pastAnswersToCsv, readInSteps } from '../../src/formats/past-answers.ts';
import { CURATED_WORDS } from '../../src/solver/words/lists.ts';
import { addDays, localDate } from '../../src/wordle/dates.ts';
import { InputError } from '../../src/wordle/input-error.ts';

const parse = (text, order?) => parsePastAnswers(Buffer.from(text), 'past.csv', order);
const read = (text, order?) => parse(text, order).dated.map(({ date, answer }) => ({ date, answer }));

// Made-up answers.
const ANSWERS = [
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
  'date guess answer\n2024-03-12 crane maven\n2024-03-13 slate march',
  '2024-03-12,maven,an expert\n2024-03-13,march,tough',
  '2024-03-12 maven an expert\n2024-03-13 march a walk',
  'date,answer,note\n2024-03-12,maven,"two\n2024-03-14,lines"\n2024-03-13,march,',
  'date,answer\n2024-03-12,maven\n# 2024-03-14,otter\n#2024-03-15,plums\n2024-03-13,march\nTotal,2',
  'Number,ID,Answer,Date\n997,4413,maven,2024-03-12\n998,77,march,2024-03-13',
  'date,problem #,answer\nMar. 12,997,MAVEN\nMar. 13,998,MARCH',
  'number,played,word\n1,2024-03-12,maven\n2,2024-03-13,march',
  '# Wordle answers, by date\n997,maven\n998,march',
  'guess words printDate days_since_launch\ncrane maven 2024–03–12 997.0\nslate march 2024–03–13 998.0',
  'played guess word puzzle\n"3/12/2024 0:00" crane maven 997\n"3/13/2024 0:00" slate march 998',
  'day "First guess" answer\n2024/3/12 crane Maven\n2024/3/13 slate March',
  'target # note\nmaven 997 "got it in 4"\nmarch 998 tough',
  'Report,Wordle\nMAVEN,Tues Mar. 12 2024\nMARCH,Wed Mar. 13 2024',
  '# answer,date,First guess\nMaven,12 March 2024,crane\nMarch,13 March 2024,slate',
  'year,month,day,word\n2024,3,12,maven\n2024,March,13,march',
  'date,word,is_used\n2024-03-12,maven,true\n,aahed,false\n2024-03-13,march,true',
  "INSERT INTO answers VALUES\n(997, '2024-03-12', 'maven'),\n(998, '2024-03-13', 'march');",
  '"word" "days_since_launch" "guess"\n"maven" "997" "spear"\n"march" "998" "skate"',
  '"a note",3/12/2024,Maven\ntough,3/13/2024,March',
  'answer puzzle note solved\nmaven 997 tough FALSE\nMarch 998 "got it" TRUE',
])('reads the table %j', (text) => expect(parse(text)).toMatchObject({ dated: ANSWERS, undated: [] }));

test.each([
  '#997: MAVEN\n#998: MARCH',
  '#997 maven\n#998 march',
  '997. Maven\n998. March',
  'MAVEN 997\nMARCH 998',
  'MAVEN #997 03/12/24\nMARCH #998 03/13/24',
  'MARCH 13 March 2024\nMAVEN 12 March 2024',
  'Mar 12 2024 Day 997 MAVEN\nMar 13 2024 Day 998 MARCH',
  'Wordle 997 (12 March): MAVEN\nWordle 998 (13 March): MARCH',
  'Wordle #997, Tuesday 12 March: MAVEN\nWordle #998, Wednesday 13 March: MARCH',
  'Tuesday, March 12 (#997) – MAVEN\nWednesday, March 13 (#998) — MARCH†',
  '1. Wordle 997 4/6 MAVEN[1]\n2. Wordle 998 X/6 MARCH¹',
  '997 3/12 MAVEN\n998 3/13 MARCH',
  'The answer for March 12, 2024 was MAVEN.\nThe answer for March 13, 2024 was MARCH.',
  "Today's answer (#998): MARCH\nYesterday's answer (#997): MAVEN",
  '* **March 12, 2024** - [MAVEN](https://example.com/2020/1/1)\n* **March 13, 2024** - `MARCH` (a repeat)',
  '[Home](/)\n## March 2024\n### Wordle 997: MAVEN\n### Wordle 998: MARCH',
  '| # | Date | Word |\n|---|---|---|\n| 997 | Mar 12 | **MAVEN** |\n| 998 | Mar 13 | MARCH |',
  '<li>#997 <b>MAVEN</b></li>\n<li>#998 <b>MARCH</b></li>',
  'Today\t998\tMARCH\nMar. 12\t997\tMAVEN',
  'March 12\t998\tMAVEN\nMarch 13\t999\tMARCH',
  'March 12\t998\tMAVEN\nToday\t999\tMARCH',
  'Date Wordle # Answer\n12 March 997 MAVEN\n13 March 998 MARCH',
  '#997 MAVEN - a known expert\n#998 MARCH - to walk',
  'Menu\nGames\nSHARE\nAPRIL\nMARCH 2024\nApril 2024\n999 Today Reveal\n999\tToday\n998 March 13 MARCH\n997 March 12 MAVEN\nTop 10 games\n5 hours ago\nWordle 999 hints\nUpdated March 14, 2024 by Sarah\nTotal: 2',
  'Wednesday, March 13\t998\tMARCH\t3.9\t4\nTuesday, March 12\t997\tMAVEN\t4.3\t3',
  'All Wordle answers by number\n997 MAVEN\n998 MARCH\nTop 10 games',
  'Here is every past Wordle answer, newest first.\nMarch 13, 2024: MARCH\nMarch 12, 2024: MAVEN',
  'Past answers, newest first\nMARCH, 998\nMAVEN, 997',
  '**2024**\nMarch 12: MAVEN\nAll answers of 2024\nMarch 13: MARCH',
  "Today's Wordle hints and answer for March 14 (#999)\n#997 maven\n#998 march",
  'WORDLE GUIDE FOR MARCH 14, 2024\n#997 MAVEN\n#998 MARCH',
  'Wordle #999 guide and tips\nWordle 997 maven\nWordle 998 march',
  'Wordle 999 Guide\nWordle 997: Maven\nWordle 998: March',
  'Wordle #999: HINTS\nWordle #997: MAVEN\nWordle #998: MARCH',
  'date,guess1,guess2,answer\n2024-03-12,crane,maven,maven\n2024-03-13,crane,slate,march',
  '## 2024\n### March\n- Mar 13 – march\n- Mar 12 – maven',
  '2024\nMarch\n12 - MAVEN\n13 - MARCH',
  'March 2024:\n13\tMARCH\n12\tMAVEN',
  'March 2024\nDate\nWord\nMarch 13\nMARCH\nMarch 12\nMAVEN',
  '---\ntitle: 2024-03-10\ntags: [games, words]\n---\n2024-03-12 maven\n2024-03-13 march',
  'title: 2024-03-10\n2024-03-12 maven\n2024-03-13 march\ntotal: 1927',
  'Sarah, March 14, 2024\nPosted March 15, 2024 | Games\n#997 MAVEN\n#998 MARCH',
  '995,#N/A\n#DIV/0!,otter\nErr:502,plums\n997,maven\n998,march',
  'date,answer\n2024-03-11,missed\n2024-03-12,maven\n2024-03-13,march',
])('reads the page %j', (text) => expect(parse(text)).toMatchObject({ dated: ANSWERS, undated: [] }));

test.each([
  'Games\nShare\nMarch 1, 2024\nDate\nWordle #\nAnswer\nToday\n#999\nReveal\nMarch 13\n#998\nMARCH\nAdvertisement\nMarch 12\n#997\nMAVEN\nAbout\nTerms\n© 2024',
  'March 1, 2024\nToday\n998\nMARCH\nMarch 12\n997\nMAVEN',
  'Date\nAnswer #\nWord\nMarch 13\n998\nMARCH\nMarch 12\n997\nMAVEN',
  'Reveal\n#999\nMARCH\n#998\nMAVEN\n#997',
  'MARCH\n#998\nWed, Mar 13, 2024\nTo walk in step\n4.1\n\nMAVEN\n#997\nTue, Mar 12, 2024\nAn expert\n3.9',
  'March 14, 2024\nOur list\nMarch\n13/03/2024\nMaven\n12/03/2024',
  '## March 13, 2024\n**MARCH**\n## March 12, 2024\n**MAVEN**',
  'Wordle #998 - March 13\nAnswer: MARCH\nWordle #997 - March 12\nAnswer: MAVEN',
  '<tr>\n<td>2024-03-12</td>\n<td>maven</td>\n</tr>\n<tr>\n<td>2024-03-13</td>\n<td>march</td>\n</tr>',
  '- id: 42\n  solution: maven\n  print_date: 2024-03-12\n- id: 7\n  solution: march\n  print_date: 2024-03-13',
])('reads the cells, one to a line, of %j', (text) => {
  expect(parse(text)).toMatchObject({ dated: ANSWERS, undated: [] });
});

test('a faulty cell costs only its own row, and is reported', () => {
  const { dated, skipped } = parse('Mar 13\n998\nMARCH\nMar 12\n997\nMAVEN\nMar 11\n996\nOTER');
  expect(dated).toMatchObject(ANSWERS);
  expect(skipped.at(-1)).toMatchObject({ line: 7, problem: expect.stringContaining('"OTER"') });
});

test('of several numbers, the one that fits settles the order of a date', () => {
  expect(read('1085|08/06/2024|abyss|367')).toEqual([{ date: '2024-06-08', answer: 'abyss' }]);
});

test.each([
  '{"2024-03-12": "maven", "2024-03-13": "MARCH"}',
  '{"info": "valid", "count": 2, "played": {"998": "MARCH", "997": "MAVEN"}}',
  '{"maven": 997, "march": 998}',
  '{"maven": ["2024-03-12"], "march": ["2024-03-13"]}',
  '{"maven": {"date": "2024-03-12", "number": 4}, "march": {"date": "2024-03-13", "number": 9}}',
  '{"2024-03-12": {"id": 5, "solution": "maven"}, "2024-03-13": {"id": 9, "solution": "march"}}',
  '{"2024": {"03": [{"day": 997, "word": "maven"}, {"day": 998, "word": "march"}]}}',
  '{"count": 2, "items": [{"d": "2024-03-12", "w": "maven"}, {"d": "2024-03-13", "w": "march"}]}',
  '[[997, "2024-03-12", "maven"], [998, "2024-03-13", "march"]]',
  '[{"id":1,"solution":"maven","days_since_launch":997,"editor":"Smith"},{"id":2,"solution":"march","days_since_launch":998}]',
  '[{"wordleNumber":997,"answer":"maven","guesses":["crane"]},{"wordleNumber":998,"answer":"march"}]',
  '{"solution":"maven","print_date":"2024-03-12"}\n{"solution":"march","print_date":"2024-03-13"}\n',
  "export const answers = [\n{ date: '2024-03-12', word: 'maven' },\n{ date: '2024-03-13', word: 'march' },\n];\n",
  '{"items": 2, "total": 1927, "games": {"997": "maven", "998": "march"}}',
  '{"stats": {"total": 1927, "fresh": 12}, "meta": {"state": "valid", "n": 2}, "997": "maven", "998": "march"}',
  '{"2024": {"03": {"12": "maven", "13": "march"}}}',
  '{"2024": {"March": {"12": {"word": "maven"}, "13": {"word": "march"}}}}',
  '{"March 2024": {"12": "maven", "13": "march"}}',
  '{"2024-03": [{"day": 12, "word": "maven"}, {"day": 13, "word": "march"}]}',
  '{"2024": {"03-12": "maven", "March 13": "march"}}',
  '[{"year": 2024, "months": [{"month": 3, "days": {"12": "maven", "13": "march"}}]}]',
  '{"2024": [{"month": 3, "day": 12, "word": "maven"}, {"month": 3, "day": 13, "word": "march"}]}',
])('reads the JSON %j', (text) => expect(parse(text)).toMatchObject({ dated: ANSWERS, undated: [] }));

test.each([
  'TODAY\nMARCH\nGUESS',
  'today, march, guess, today',
  'TODAY | MARCH | GUESS',
  'Today\nMarch\nGuess',
  'words\ntoday\nMARCH\nguess',
  'All past answers\nShare\nT\nTODAY\nAdvertisement\nMarch 2024\nAPRIL\nMARCH*\nG: GUESS (twice)\nAbout | Terms',
  'Past answers: TODAY MARCH GUESS',
  'March 12: TODAY\nMarch 13: MARCH\nMarch 14: GUESS',
  'id,word\n4120,today\n7,march\n9,guess',
  'number,date,answer\n,,today\n,,march\n,,guess',
  'March 12, 2024\nTODAY\nMARCH\nGUESS\n2',
  'March 2024\n1. TODAY\n2) MARCH\nFebruary 2024\n1. GUESS',
  'March\n13 - TODAY\n12 - MARCH\nFebruary\n13 - GUESS',
  'Related: The best games of 2025\nMarch 12: TODAY\nMarch 13: MARCH\nMarch 14: GUESS',
  'Wordle answers of 2024\nMarch 12: TODAY\nMarch 13: MARCH\nMarch 14: GUESS',
  "Today's Wordle #2021\nDec 31: TODAY\nDec 30: MARCH\nDec 29: GUESS",
  "Today's Wordle guide and answer for March 15 (#1000)\nMarch 12: today\nMarch 13: march\nMarch 14: guess",
  'Here are all of the answers that we have had so far. TODAY MARCH GUESS',
  'Here are all of the answers that we have had so far: today, march, guess',
  `${new Date().getFullYear() + 1}\nJune 19: TODAY\nJune 20: MARCH\nJune 21: GUESS`,
  '1) TODAY\n2) MARCH\n3) GUESS',
  '0,today\n1,march\n2,guess',
  '1) June 22: TODAY\n2) June 21: MARCH\n3) June 20: GUESS',
  '#,Word\n1,today\n2,march\n3,guess',
  'month,day,word\nMarch,12,today\nMarch,13,march\nMarch,14,guess',
  'id,word,answer\n1,today,TRUE\n2,aahed,FALSE\n3,march,TRUE\n4,zymic,FALSE\n5,guess,TRUE',
  'word,answer\ntoday,x\naahed,\nmarch,x\nguess,x',
  'Past answers, newest first\ntoday, march\nguess',
  '{"May": {"12": "today", "13": "march", "14": "guess"}}',
  '{"2024": ["today", "march"], "2025": ["guess", "today"]}',
  '[{"word": "today", "answer": true}, {"word": "aahed", "answer": false}, {"word": "march"}, {"word": "guess"}]',
  'word,used,generated\ntoday,1,2026-08-22\naahed,0,2026-08-22\nmarch,1,2026-08-22\nguess,1,2026-08-22',
  '[{"word": "today"}, {"word": "aahed", "used": false}, {"word": "march", "used": true}, {"word": "guess"}]',
  '["today", "march", "guess"]',
  '{"generated": "2026-08-22", "status": "valid", "count": 3, "words": ["today", "march", "guess"]}',
])('reads the undated list %j', (text) => {
  expect(parse(text)).toMatchObject({ dated: [], undated: ['today', 'march', 'guess'] });
});

const TEN = 'aback abase abate abbey abide about above abyss acorn acrid'.split(' ');

test('a page with both kinds of list gives both, and no word twice', () => {
  const { dated, undated } = parse(`#997 maven\n#998 march\nA to Z\n${TEN.join(' ')} maven`);
  expect([dated.length, undated]).toEqual([2, TEN]);
});

test('ranks in an alphabetical list are not puzzle numbers', () => {
  expect(parse(TEN.map((word, i) => `${i + 1}. ${word}`).join('\n'))).toMatchObject({
    dated: [],
    undated: TEN,
  });
});

test.each([
  ['#1,927: TODAY', '2026-09-28'],
  ['266\tMarch 12\tToday', '2022-03-12'],
  ['Today\nMarch 12, 2024', '2024-03-12'],
  ['5 June 24 TODAY', '2021-06-24'],
  ['Dec 31\t196\tTODAY', '2021-12-31'],
  ['Jan 3\t2024\tTODAY', '2027-01-03'],
])('dates %j', (text, date) => expect(read(text)).toEqual([{ date, answer: 'today' }]));

test.each([
  ['Dec. 31 2021 OTTER\nDec. 30 2020 MAVEN', ['2026-12-30', '2026-12-31']],
  ['1 Jan 2022 OTTER\n31 Dec 2021 MAVEN', ['2026-12-31', '2027-01-01']],
  [
    'Dec 31, 2021, OTTER\nDec 30, 2020, MAVEN\nDec 29, 2019, PLUMS',
    ['2026-12-29', '2026-12-30', '2026-12-31'],
  ],
  ['Dec 31 2021 OTTER\nDec 30 2021 MAVEN', ['2021-12-30', '2021-12-31']],
  ['January 1, 2022: OTTER\nDecember 31, 2021: MAVEN', ['2021-12-31', '2022-01-01']],
  ['2021\nDec 31: OTTER\n2020\nDec 30: MAVEN', ['2026-12-30', '2026-12-31']],
  ['2021\nDec 31: OTTER\nDec 30: MAVEN', ['2021-12-30', '2021-12-31']],
  ['2024\nMar 12: OTTER\nAnswers of 2022\nMar 13: MAVEN', ['2024-03-12']],
])('tells years from the numbers of puzzles and from titles in %j', (text, dates) => {
  expect(read(text).map(({ date }) => date)).toEqual(dates);
});

test('a day with two answers is skipped with a note, and costs no other day', () => {
  const { dated, undated, skipped } = parse('#996 OTTER\n#996 PLUMS\n#997 MAVEN\n#998 MARCH');
  expect({ dated, undated }).toMatchObject({ dated: ANSWERS, undated: [] });
  expect(skipped).toMatchObject(
    [1, 2].map((line) => ({ line, problem: 'the list has two answers for its day' })),
  );
});

test.each([
  'guess1,guess2,guess3,guess4,answer\nstare,cloud,mound\nslate,crony,maven',
  'guess,colours\nstare,01002\nmound,22222',
  'stare cloud pound mound\nslate crony maven\naudio stern plumb river',
  'stare cloud mound\nstare crony maven',
  'slate crony maven\nstare cloud plumb river',
  'stare cloud pound mound\ncrane raven maven',
  'Wordle 997 3/6\nstare\ncloud\nmaven\n\nWordle 998 3/6\naudio\ncrony\nmarch',
  'March 12, 2024\nstare cloud maven\nMarch 13, 2024\naudio crony march',
  'date,word\n2024-03-12,stare\n2024-03-12,maven\n2024-03-13,audio\n2024-03-13,march',
  '{"2024-03-12": ["stare", "maven"], "2024-03-13": ["audio", "march"]}',
  '[["stare", "cloud", "maven"], ["audio", "march"]]',
])('refuses the log of games %j', (text) =>
  expect(() => read(text)).toThrow('holds games and their guesses'),
);

test('refuses a list that cannot be true', () => {
  const from = (date, words) => words.map((word, i) => `${addDays(date, i)},${word}`).join('\n');
  const madeUp = CURATED_WORDS.flatMap((word) => [word, `${word.slice(1)}q`]);
  expect(() => read(madeUp.join('\n'))).toThrow('more words than there have been puzzles');
  expect(() => read(from(localDate(), CURATED_WORDS.slice(0, 90)))).toThrow('answers for months to come');
  expect(() => read(from('2024-03-12', Array(7).fill('crane')))).toThrow('the same few words');
  expect(read(from(localDate(), CURATED_WORDS.slice(0, 40)))).toHaveLength(40);
});

test.each([
  ['words on one line', 'maven '.repeat(200_001), 'limit of 200,000 entries'],
  ['brackets', '['.repeat(1e7), 'nested too deeply'],
  ['brackets after a quoted one', `["]",${'["]",'.repeat(1e5)}`, 'nested too deeply'],
  ['empty arrays', `[${'[],'.repeat(3e6)}[]]`, 'limit of 1,000,000 values'],
])('refuses too many %s', (_, text, message) => expect(() => read(text)).toThrow(message));

test('every line that gives no answer is listed, with the reason when it looks like an entry', () => {
  const page =
    'My list\n\n#997 MAVEN\n#998 MARC\n# note\nFeb 30, 2024: OTTER\nMarch 14, 2024:\n#1 CRANE SLATE';
  expect(parse(page).skipped).toMatchObject([
    { line: 1, text: 'My list' },
    { line: 4, text: '#998 MARC', problem: expect.stringContaining('"MARC" is not a word') },
    { line: 5, text: '# note' },
    { line: 6, text: 'Feb 30, 2024: OTTER', problem: '"Feb 30, 2024" is not the date or number of a puzzle' },
    { line: 7, text: 'March 14, 2024:', problem: 'the word is missing' },
    { line: 8, text: '#1 CRANE SLATE', problem: expect.stringContaining('more than one word') },
  ]);
  expect(parse('MAVEN\nOTER\nPLUMS').skipped).toMatchObject([{ line: 2, problem: expect.any(String) }]);
  expect(parse('#997 MAVEN\n#998 OTTER\n999 Plums').skipped[0].problem).toContain('taken for a heading');
  const json = '[\n{"date": "2024-03-12", "word": "maven"},\n{"date": "2024-03-13", "word": "marc"}\n]';
  expect(parse(json).skipped).toMatchObject([{ line: 3, problem: expect.stringContaining('"marc"') }]);
});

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
  expect(read(`date;answer\n${first};maven\n${second};march`)).toEqual(ANSWERS);
});

test("reads a spreadsheet's serial dates", () => {
  expect(read('date,answer\n45363,maven\n45364.0,march')).toEqual(ANSWERS);
});

test('an ambiguous date gets a message that names the fix, unless a number or an option settles it', () => {
  const text = 'date,answer\n01/01/2024,crane\n01/02/2024,maven';
  expect(() => read(text)).toThrow(
    'past.csv, line 3: the date is ambiguous: it could be 2024-02-01 or 2024-01-02. Write the dates as YYYY-MM-DD',
  );
  expect(read(text, 'dmy')[1].date).toBe('2024-02-01');
  expect(read(text, 'mdy')[1].date).toBe('2024-01-02');
  expect(read('number,date,answer\n927,01/02/2024,maven')[0].date).toBe('2024-01-02');
  expect(read('number,date,answer\n957,01/02/2024,maven')[0].date).toBe('2024-02-01');
});

test.each([
  ['date,answer\n2024-03-12,mave', 'past.csv, line 2: "mave" is not a word'],
  ['2024-02-30,maven', 'line 1: "2024-02-30" is not the date or number of a puzzle'],
  ['{"items": 3, "total": 1927}', 'has no past answers'],
  ['{"game": {"dayOffset": 997, "boardState": ["crane", "maven", ""]}}', 'holds games and their guesses'],
  [sampleExport([{ date: '2024-03-12', rows: [{ word: 'maven', colours: 'ggggg' }] }]), 'holds games'],
  ['date,answer\n2021-06-18,maven', '"2021-06-18" is not the date or number of a puzzle'],
  ['date,answer\n13/03/2024,maven\n03/14/2024,march', 'line 3: the date is not written in the same order'],
  ['date,answer\n2024-03-12,maven\n2024-03-12,march', 'line 2: the list has two answers for its day'],
  ['2024-03-12,crane,maven', 'line 1: it has more than one word'],
  ['2024-03-12,maven,2024-03-13,march', 'line 1: it has more than one word'],
  ['MARCH #998 03/13/24 MAVEN #997 03/12/24 OTTER #996 03/11/24', 'line 1: it has more than one word'],
  ['#999\nMARCH\n#998\nMAVEN\n#997', 'line 1: the table has one cell to a line, and it is unclear'],
  ['March\nTo walk\n998\nMaven\nAn expert\n997\nAbout', 'it is unclear where its rows begin'],
  ['number,answer\nten,maven', 'line 2: "#ten"'],
  ['number,word\n996,plums\n9120,otter\n77,maven', "line 3: 9120 cannot be a puzzle's number"],
  ['{"answers": ["maven"], "allowed": ["otter"]}', 'more than one list of words'],
  ['[\n{"word": "maven"\n', 'not valid JSON'],
  [
    `${'It was the best of times, and of words, in 1859.\n'.repeat(100)}there.`,
    'past.csv has no past answers',
  ],
  ["Today's Wordle Guide for March 14 (#999)", 'line 1: it is written unlike'],
  ['', 'past.csv has no past answers'],
])('refuses %j', (text, message) => {
  expect(() => read(text)).toThrow(InputError);
  expect(() => read(text)).toThrow(message);
});

test.each([
  ['prose', 'Call me Ishmael.\n'],
  ['a wide table', `${'a,'.repeat(4900)}\n`],
])('gives up on %s within its first megabyte', (_, line) => {
  const steps = readInSteps(Buffer.from(line.repeat(2e6 / line.length)), 'novel.txt');
  let count = 0;
  expect(() => {
    for (const _ of steps) count += 1;
  }).toThrow('novel.txt has no past answers');
  expect(count * line.length).toBeLessThanOrEqual(1e6);
});

test.each([
  ['2024-03-12,mave\n2024-03-13,march', 1, '"mave"'],
  ['date,answer\n2024-03-11,otter\n2024-03-12,=1+2', 3, '"=1+2"'],
  ['date,answer\n2024-03-11,otter\n2024-03-12,<b>x</b>', 3, '"<b>x</b>"'],
  ['date,answer,note\n2024-03-12,maven,"two\nlines"\n\n2024-03-13,marc,x', 5, '"marc"'],
  ['995,plums\n#DIV/0!,otter\n997,maven', 2, 'written unlike'],
])('a faulty row of %j costs only itself', (text, line, cause) => {
  const faults = parse(text).skipped.filter(({ problem }) => problem);
  expect(faults).toMatchObject([{ line, problem: expect.stringContaining(cause) }]);
});

test("a list runs on over New Year, until the next year's heading", () => {
  const dates = read('2024\nJan 1: OTTER\nDec 31: MAVEN\n2022\nJan 1: PLUMS').map(({ date }) => date);
  expect(dates).toEqual(['2022-01-01', '2023-12-31', '2024-01-01']);
});

test('numbers from 1 are puzzles only if the list begins as the game did, and it says when they are not', () => {
  expect(parse('1. REBUT\n2. MAVEN\n3. OTTER')).toMatchObject({ undated: [], warnings: [] });
  expect(parse('1. PLUMS\n2. MAVEN\n3. OTTER')).toMatchObject({
    dated: [],
    warnings: [expect.stringContaining('count lines')],
  });
});

test('a reading that leaves out many of the words says so, whatever the cause', () => {
  const crowded = TEN.map((word, i) => `#${i + 10} ${word} ${word}`).join('\n');
  expect(parse(`#997 maven\n${crowded}`).warnings).toEqual([
    'Sidle read 1 word in past.csv, and left out 10 more',
  ]);
  expect(parse(JSON.stringify({ answer: 'maven', past: TEN })).warnings).toHaveLength(1);
  expect(parse(`#997 maven\nThe ${TEN.join(' and the ')} are no list.`).warnings).toEqual([]);
});

test('a header alone is an empty list', () => {
  expect(parse(pastAnswersToCsv([]))).toMatchObject({ dated: [], undated: [] });
});

test('writes oldest first and undated last, and keeps a formula as text', () => {
  expect(pastAnswersToCsv(ANSWERS.toReversed(), ['otter'])).toBe(
    'number,date,answer\n997,2024-03-12,maven\n998,2024-03-13,march\n,,otter\n',
  );
  expect(pastAnswersToCsv([{ date: '2024-03-12', answer: '=1+22' }])).toContain(`"'=1+22"`);
});
