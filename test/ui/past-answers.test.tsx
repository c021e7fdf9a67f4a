// @vitest-environment happy-dom

import { fireEvent, screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { gamesStore } from '../../src/storage/games.ts';
import { calendarEndStore, undatedAnswersStore } from '../../src/storage/past-answers.ts';
import { Options } from '../../src/ui/options/options.tsx';
import { addDays, localDate, puzzleNumber } from '../../src/wordle/dates.ts';
import { record, rowsOf } from '../games/player.ts';
import { choose, enter, markup, opened, press, textOf } from './fake-host.tsx';

const STORED = ['plums', 'otter', 'maven'].map((answer, i) => ({ date: `2024-03-1${i}`, answer }));

async function paste(text: string) {
  fireEvent.paste(screen.getByLabelText('Paste past answers'), { clipboardData: { getData: () => text } });
  await screen.findByTestId('import-preview');
}

test('a paste is counted and never listed, and changes nothing until it is imported', async () => {
  const { answers } = opened(<Options />);
  await paste('All answers\n#997 MAVEN\n#998 <b>MARC</b>\n2099-01-01 OTTER');
  expect(textOf('import-preview')).toMatch(
    /Found 2 answers.*for 12 Mar 2024.*1 new.*1 left out, as dated after today.*2 lines skipped, of which 1 looks like/,
  );
  expect(markup()).not.toMatch(/maven|marc\b|otter|sync/);
  press('Show skipped lines');
  expect(textOf('import-preview')).toMatch(/Line 3: #998 <•>••••<\/•> .*Line 1: no answer/);
  expect(answers.value).toEqual([]);
  press('Import 1 answer');
  await screen.findByText('Added 1 past answer from the pasted text.');
  expect(answers.value).toEqual([STORED[2]]);
});

test('a list that the stored answers prove to be shifted is mended, unless the player says not', async () => {
  const { answers } = opened(<Options />);
  answers.set(STORED);
  await paste('996,plums\n997,otter\n998,maven\n999,crane');
  expect(textOf('import-preview')).toMatch(/1 new, 3 already stored, 0 in conflict.*1 day late/);
  fireEvent.click(screen.getByLabelText('Move them 1 day earlier'));
  expect(textOf('import-preview')).toContain('2 new, 0 already stored, 2 in conflict');
  fireEvent.click(screen.getByLabelText('Move them 1 day earlier'));
  press('Import 1 answer');
  await screen.findByText(/^Added 1/);
  expect(answers.value).toEqual([...STORED, { date: '2024-03-13', answer: 'crane' }]);
});

test('an import says what it did to games whose day was only assumed', async () => {
  const { stored } = opened(<Options />);
  const typed = (date, words) => ({
    ...record({ date, hard: false, rows: rowsOf(words) }),
    source: 'typed',
    seenOn: date,
  });
  stored(gamesStore).set([
    typed('2024-03-10', 'crane plums'),
    typed('2024-03-12', 'crane otter'),
    typed('2024-03-13', 'crane mound'),
  ]);
  await paste('2024-03-10 plums\n2024-03-11 otter\n2024-03-12 maven\n2024-03-13 march');
  press('Import 4 answers');
  await screen.findByText(
    /1 game did not fit .* moved to the right day. 1 game did not fit .* can be given a date in History.$/,
  );
  expect(stored(gamesStore).value.map(({ date }) => date)).toEqual(['2024-03-10', '2024-03-11', undefined]);
});

test('a conflict is replaced on request, and the import undone', async () => {
  const { answers } = opened(<Options />);
  answers.set(STORED);
  await paste('2024-03-12 crane');
  fireEvent.click(screen.getByLabelText('Replace the 1 stored answer in conflict'));
  press('Import 1 answer');
  await screen.findByText(/replaced 1 that differed/);
  expect(answers.value[2].answer).toBe('crane');
  press('Undo the last import');
  await screen.findByText('The last import is undone.');
  expect(answers.value).toEqual(STORED);
});

test('a list that differs on most stored days is not imported, unless it is to replace them', async () => {
  const { answers } = opened(<Options />);
  answers.set(STORED);
  await paste('995,crane\n996,shine\n997,bound\n998,slate');
  expect(textOf('import-preview')).toContain('so it is not imported');
  expect(screen.queryByRole('button', { name: /^Import \d/ })).toBeNull();
  fireEvent.click(screen.getByLabelText('Replace the 3 stored answers in conflict'));
  press('Import 4 answers');
  await screen.findByText(/replaced 3 that differed/);
});

test('a list is checked against the calendar, and cannot replace it', async () => {
  const { answers, stored } = opened(<Options />);
  answers.set(STORED);
  stored(calendarEndStore).set('2024-03-11');
  await paste('2024-03-10 plums\n2024-03-11 shine\n2024-03-12 crane');
  expect(textOf('import-preview')).toContain('1 answer differs from the game’s own calendar');
  fireEvent.click(screen.getByLabelText('Replace the 1 stored answer in conflict'));
  press('Import 1 answer');
  await screen.findByText(/replaced 1 that differed/);
  expect(answers.value.map(({ answer }) => answer)).toEqual(['plums', 'otter', 'crane']);
});

test('undated words that the known days leave no room for are left out', async () => {
  const { answers } = opened(<Options />);
  const length = puzzleNumber(localDate()) - 1;
  answers.set(Array.from({ length }, (_, i) => ({ date: addDays('2021-06-19', i), answer: 'otter' })));
  await paste('otter maven crane');
  expect(textOf('import-preview')).not.toContain('more new words');
  press('Cancel');
  await paste('otter maven crane shine');
  expect(textOf('import-preview')).toContain('more new words');
  expect(screen.queryByRole('button', { name: /^Import \d/ })).toBeNull();
});

test('typed words are stored undated, and count as such until a date comes', async () => {
  const { answers, stored } = opened(<Options />);
  enter('Paste past answers', 'maven crane');
  press('Preview');
  await screen.findByTestId('import-preview');
  fireEvent.click(screen.getByLabelText('This list stops at yesterday'));
  press('Import 2 answers');
  await screen.findByText(/^Added 2/);
  expect(stored(undatedAnswersStore).value).toEqual({ maven: localDate(), crane: localDate() });
  answers.set(STORED);
  expect(textOf('past-answers')).toMatch(/^4 past answers.* 1 has no date/);
});

test("an undated list may hold today's answer, so it counts from tomorrow", async () => {
  const { stored } = opened(<Options />);
  await paste('bound');
  press('Import 1 answer');
  await screen.findByText(/^Added 1/);
  expect(stored(undatedAnswersStore).value).toEqual({ bound: addDays(localDate(), 1) });
});

test('the skipped lines show no answer, and no hint at one', async () => {
  opened(<Options />);
  await paste(
    'Today BOUND\nHint: tied up, or a leap.\nB O U N D\n#999 BOUNDS\n#998 OTTER\n#997 MAVEN\n#996 PLUMS',
  );
  press('Show skipped lines');
  expect(textOf('import-preview')).toContain('Line 4: #999 ••••••');
  expect(markup()).not.toMatch(/b ?o ?u ?n ?d|tied|leap/);
});

test('text that is pasted or dropped after some typing stays out of the box, and out of an error', async () => {
  opened(<Options />);
  enter('Paste past answers', ' ');
  const box = screen.getByLabelText('Paste past answers');
  const getData = () => '#999 BOUNDS';
  expect(fireEvent.paste(box, { clipboardData: { getData } })).toBe(false);
  await screen.findByText(/"••••••" is not a word/);
  expect(fireEvent.drop(box, { dataTransfer: { getData } })).toBe(false);
  expect(markup()).not.toContain('bound');
});

test('an ambiguous date is asked about, with no need to choose the file again', async () => {
  opened(<Options />);
  choose('Import a file', 'past.csv', 'date,answer\n01/02/2024,mound\n');
  await screen.findByText(/past\.csv, line 2: the date is ambiguous/);
  press('Day first');
  expect((await screen.findByTestId('import-preview')).textContent).toContain('for 1 Feb 2024');
});
