import { keepPageGame } from '../../src/games/history.ts';
import {
  addPastAnswers,
  deletePastAnswers,
  importAnswers,
  planImport,
  undoImport,
} from '../../src/games/past-answers.ts';
import { storedOptions } from '../../src/jobs/solver-options.ts';
import { lastImportStore, pastAnswersStore, undatedAnswersStore } from '../../src/storage/past-answers.ts';
import { findShift, shifted } from '../../src/wordle/shift.ts';
import { memoryDatabase } from '../storage/memory.ts';
import { player } from './player.ts';

const TODAY = '2024-03-20';
/** Answers on the days of March 2024 from `first` on. */
const march = (first, words, more = {}) =>
  words.split(' ').map((answer, i) => ({ date: `2024-03-${first + i}`, answer, ...more }));
const numbered = (first, words) => ({ dated: march(first, words, { isNumbered: true }), undated: [] });
const STORED = march(10, 'plums otter maven');

test('a plan puts every answer in one place', () => {
  const dated = [...march(11, 'otter crane slate'), ...march(20, 'mound fight')];
  expect(
    planImport({ dated, undated: ['plums', 'abbey', 'geese'] }, STORED, { geese: TODAY }, TODAY),
  ).toEqual({
    added: [...march(13, 'slate'), ...march(20, 'mound')],
    conflicts: march(12, 'crane'),
    undated: ['abbey'],
    known: 3,
    future: 1,
    early: 0,
    span: ['2024-03-11', TODAY],
  });
});

test('a shift is found by the stored answers, and its correction leaves no conflict', () => {
  const late = numbered(11, 'plums otter maven crane');
  expect(findShift(late, STORED)).toEqual({ days: -1, matches: 3 });
  expect(planImport(shifted(late, -1), STORED, {}, TODAY)).toMatchObject({
    added: march(13, 'crane'),
    conflicts: [],
  });
  expect(findShift({ dated: march(15, 'plums otter maven'), undated: [] }, STORED)?.days).toBe(-5);
});

test('neither agreement nor a repeated answer is a shift', () => {
  expect(findShift(numbered(10, 'plums otter crane'), STORED)).toBeUndefined();
  expect(findShift(numbered(18, 'crane plums slate'), STORED)).toBeUndefined();
});

test('with nothing to compare, only a list that counts from 1 is queried', () => {
  const from = (date, isNumbered) => ({ dated: [{ date, answer: 'crane', isNumbered }], undated: [] });
  expect(findShift(from('2021-06-20', true), [])).toEqual({ days: -1, matches: 0 });
  expect(findShift(from('2021-06-20', true), [{ date: '2021-06-20', answer: 'crane' }])).toBeUndefined();
  expect(findShift(from('2021-06-20', false), [])).toBeUndefined();
  expect(findShift(from('2021-06-19', true), [])).toBeUndefined();
});

test('undoing takes back the last import and nothing that came before or since', async () => {
  const db = memoryDatabase();
  await importAnswers(db, STORED, ['geese'], '2024-03-15');
  await importAnswers(db, march(12, 'crane slate fight'), ['abbey', 'geese'], TODAY);
  await addPastAnswers(db, march(14, 'light mound'));
  await undoImport(db);
  expect(await db.get(pastAnswersStore)).toEqual([...STORED, ...march(14, 'light mound')]);
  expect(await db.get(undatedAnswersStore)).toEqual({ geese: '2024-03-15' });
  expect(await db.get(lastImportStore)).toBeNull();
});

test('undoing leaves the answers that have been won since', async () => {
  const db = memoryDatabase();
  const win = ({ date, answer }) => ({ date, hard: false, rows: [{ word: answer, colours: 'ggggg' }] });
  await importAnswers(db, [...STORED, ...march(13, 'crane')], [], TODAY);
  await keepPageGame(db, win(STORED[0]));
  await undoImport(db);
  expect(await player(db).answers()).toEqual(['2024-03-10 plums']);
});

test('an import that cannot be saved whole changes nothing', async () => {
  const db = memoryDatabase();
  await addPastAnswers(db, STORED);
  const { set } = db.local;
  db.local.set = (items) => ('lastImport' in items ? Promise.reject(new Error('full')) : set(items));
  await expect(importAnswers(db, march(12, 'crane slate'), ['abbey'], TODAY)).rejects.toThrow(
    'could not save',
  );
  expect([await db.get(pastAnswersStore), await db.get(undatedAnswersStore)]).toEqual([STORED, {}]);
});

test('undated words apply from their first day on, and go with the others', async () => {
  const db = memoryDatabase();
  await importAnswers(db, [], ['abbey'], '2024-03-15');
  await importAnswers(db, [], ['geese', 'abbey'], TODAY);
  const on = async (date) => (await storedOptions(db, { rows: [], date })).options.undatedAnswers?.toSorted();
  expect(await Promise.all([undefined, '2024-03-14', '2024-03-15', TODAY].map(on))).toEqual([
    undefined,
    undefined,
    ['abbey'],
    ['abbey', 'geese'],
  ]);
  await deletePastAnswers(db);
  expect([await on(TODAY), await db.get(lastImportStore)]).toEqual([undefined, null]);
});

test("the first puzzle's answer proves a shift, whatever else is stored", () => {
  const dated = [{ date: '2021-06-20', answer: 'cigar', isNumbered: true }];
  for (const stored of [
    [],
    [{ date: '2024-03-12', answer: 'maven' }],
    [{ date: '2021-06-19', answer: 'cigar' }],
  ])
    expect(findShift({ dated, undated: [] }, stored)).toEqual({ days: -1, matches: 1 });
});
