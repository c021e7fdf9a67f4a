import { pastAnswersToCsv } from '../../src/formats/past-answers.ts';
import { deletePastAnswers, importAnswers, takeCalendar, undoImport } from '../../src/games/past-answers.ts';
import { calendarEndStore, pastAnswersStore } from '../../src/storage/past-answers.ts';
import { calendarIn } from '../../src/web/calendar.ts';
import { addDays, localDate } from '../../src/wordle/dates.ts';
import { memoryDatabase } from '../storage/memory.ts';

const ANSWERS = ['plums', 'otter', 'maven'].map((answer, i) => ({ date: `2024-03-1${i}`, answer }));
const CSV = pastAnswersToCsv(ANSWERS);

test('reads what the command line writes, but neither today nor later', () => {
  const spoilers = [0, 1].map((days) => ({ date: addDays(localDate(), days), answer: 'mound' }));
  expect(calendarIn(pastAnswersToCsv([...ANSWERS, ...spoilers]))).toEqual(ANSWERS);
  expect(calendarIn(`\uFEFF${CSV.replaceAll('\n', '\r\n')}`)).toEqual(ANSWERS);
});

test.each([
  ['nothing', ''],
  ['a page', '<!doctype html>\n<title>Sidle</title>\nabout\n2024-03-12 crane'],
  ['a cut file', CSV.slice(0, -3)],
  ['a wrong date', CSV.replace('2024-03-11', '2024-03-21')],
  ['no date', CSV.replace('2024-03-11', '2024-13-11')],
])('takes no answer from %s', (_, text) => {
  expect(calendarIn(text)).toEqual([]);
});

test('the calendar corrects a list for good, and the same or a stale one writes nothing', async () => {
  const db = memoryDatabase();
  await importAnswers(db, [{ date: '2024-03-11', answer: 'crane' }], [], localDate());
  await takeCalendar(db, ANSWERS);
  await undoImport(db);
  const set = vi.spyOn(db.local, 'set');
  for (const length of [3, 2, 0]) await takeCalendar(db, ANSWERS.slice(0, length));
  expect(set).not.toHaveBeenCalled();
  expect([await db.get(pastAnswersStore), await db.get(calendarEndStore)]).toEqual([ANSWERS, '2024-03-12']);
});

test('a calendar that arrives after the answers were deleted is dropped', async () => {
  const db = memoryDatabase();
  await takeCalendar(db, ANSWERS);
  await deletePastAnswers(db);
  await takeCalendar(db, ANSWERS);
  expect([await db.get(pastAnswersStore), await db.get(calendarEndStore)]).toEqual([[], null]);
});
