// @vitest-environment happy-dom

import { act, fireEvent, screen, waitFor } from '@testing-library/preact';
import { expect, test, vi } from 'vitest';
import { sampleExport } from '../../scripts/sample-games.ts';
import { Popup } from '../../src/extension/pages/popup.tsx';
import { SidePanel } from '../../src/extension/pages/side-panel.tsx';
import { totalsStore, YARDSTICK_VERSION } from '../../src/storage/games.ts';
import { helpNotesStore } from '../../src/storage/help.ts';
import { practiceStore } from '../../src/storage/practice.ts';
import { addDays } from '../../src/wordle/dates.ts';
import { record } from '../games/player.ts';
import { analysisOf, played } from './analyses.ts';
import { choose, enter, markup, opened, press, textOf } from './fake-host.tsx';

const won = played('hound', 'crane', 'hound');
const lost = played('mound', 'crane', 'split', 'bound', 'found', 'hound', 'wound');

const graded = (skill) => ({
  skill,
  luck: 50,
  grade: { yardstick: YARDSTICK_VERSION, par: 3.5, rows: [{ cost: 0 }, { cost: 0 }] },
});

const GAMES = [
  { date: '2024-03-01', hard: false, rows: [...won.rows], ...graded(60) },
  { date: '2024-03-02', hard: true, rows: [...won.rows], ...graded(90) },
  { date: '2024-03-03', hard: false, rows: [...lost.rows] },
];

function history(games) {
  const fake = opened(<SidePanel />);
  fake.games.set(games.map((game) => ({ ...record(game), whose: game.whose ?? 'mine' })));
  press('History');
  return fake;
}

test('finished games are charted, and listed without their words', () => {
  history(GAMES);
  expect(textOf('headline')).toBe('average win2.00won67%day streak0');
  expect(textOf('distribution')).toBe('Won in 10Won in 22Won in 30Won in 40Won in 50Won in 60Lost1');
  expect(textOf('skill-chart')).toContain(
    '75 so farThe average of 2 graded games. It takes 20 to see a trend.',
  );
  expect(markup() + document.body.textContent).not.toMatch(/hound|split/);
  expect(screen.getByTestId('games').outerHTML + textOf('games')).not.toMatch(/crane/i);
});

test('one game, or all, can be deleted after a yes', async () => {
  const fake = history(GAMES);
  press('Review 2 Mar 2024');
  expect(fake.reviews.last().position).toMatchObject({ date: '2024-03-02', hard: true });
  press('Delete this game');
  press('Delete it');
  await waitFor(() => expect(fake.games.value).toMatchObject([GAMES[0], GAMES[2]]));
  await screen.findByTestId('games');
  press('Delete all');
  expect(fake.games.value).toHaveLength(2);
  press('Delete all games');
  await screen.findByTestId('no-games');
});

test('an import adds what is new, and a bad one changes nothing', async () => {
  const fake = history(GAMES.slice(0, 1));
  choose('Import games', '<b>x</b>.json', '{');
  await screen.findByText(/^<b>x<.b>\.json is not JSON/);
  expect(fake.games.value).toHaveLength(1);
  choose('Import games', 'games.json', sampleExport(GAMES));
  await waitFor(() => expect(fake.games.value).toMatchObject(GAMES));
  await screen.findByText('Added 2 new games of the 3 in games.json.');
});

test('an import names the games that it refuses, and adds the others', async () => {
  const fake = history([]);
  choose('Import games', 'games.json', sampleExport([GAMES[0], { ...GAMES[1], date: '2999-01-01' }]));
  await screen.findByText(/Added 1 new game of the 2.*Game 2 \(1 Jan 2999\) is dated in the future/);
  expect(fake.games.value).toMatchObject([GAMES[0]]);
});

test('the question before Delete all, and an import’s error, are brought into view', async () => {
  const scrolled = [];
  const spy = vi.spyOn(Element.prototype, 'scrollIntoView').mockImplementation(function () {
    scrolled.push(this.textContent);
  });
  history(GAMES);
  press('Delete all');
  choose('Import games', 'games.json', sampleExport([{ ...GAMES[0], hard: 'yes' }]));
  await waitFor(() => expect(scrolled).toHaveLength(3));
  expect(scrolled).toEqual([
    expect.stringContaining('This deletes 3 games'),
    'Importing…',
    'games.json is damaged: game 1 does not say whether it was played in hard mode. Nothing was added.',
  ]);
  spy.mockRestore();
});

test('a score by an older yardstick is not shown, and the game is graded again', async () => {
  const fake = history([{ date: '2024-03-01', hard: false, rows: [...won.rows], skill: 91, luck: 50 }]);
  expect(markup()).not.toContain('skill 91');
  expect(textOf('grading')).toContain('Grading 1 game');
  const grading = fake.jobs('grade-game');
  await waitFor(() => expect(grading.asked).toHaveLength(1));
  grading.answer({ skill: 66, luck: 50, par: 3.5, rows: [{ cost: 0 }, { cost: 0.3 }] });
  await waitFor(() => expect(textOf('games')).toContain('skill 66'));
  expect(textOf('grading')).toBeUndefined();
});

test('a game that cannot be graded is owned up to', async () => {
  const grading = history(GAMES).jobs('grade-game');
  await waitFor(() => expect(grading.asked).toHaveLength(1));
  grading.last().send({ error: 'No word fits' });
  await screen.findByText(/could not grade 1 game/);
});

/** Games whose second row ignored a clue, at a cost that grows from one to the next. */
const careless = (count, more = {}) =>
  Array.from({ length: count }, (_, i) => ({
    ...GAMES[0],
    date: addDays('2024-01-01', i),
    grade: {
      ...GAMES[0].grade,
      rows: [{ cost: 0.02 }, { cost: 0.3 + (i % 10) / 100, kind: 'ignored-clue' }],
    },
    ...more,
  }));

test('with too few games it says so', () => {
  history(careless(9));
  expect(textOf('habits')).toContain(
    'Too few games to tell. Sidle needs 10 graded games to see a habit, and has 9',
  );
});

test('the costliest habit is named, with its figures, examples and a drill', async () => {
  const fake = history(careless(10));
  expect(textOf('habit')).toMatch(
    /^Ignored clues cost you about one guess every 3 games. Check your word.*in 10 of your last 10 graded/,
  );
  expect(textOf('habit-costs')).toMatch(/^Ignored clues[34] guesses$/);
  expect(textOf('habit-luck')).toMatch(/Good luck saved you about 19 guesses/);
  expect(markup()).not.toMatch(/hound/);
  press('Row 2 of 10 Jan 2024');
  expect(fake.reviews.last().position.date).toBe('2024-01-10');
  press('All games');
  press('Drill 5 of these rows');
  await waitFor(() => expect(fake.stored(practiceStore).value.session?.starts).toHaveLength(5));
});

test('a costly opener is mentioned once, and not again when it is a ritual', async () => {
  const fake = history(careless(10, { grade: { ...GAMES[0].grade, rows: [{ cost: 0.2 }, { cost: 0 }] } }));
  expect(textOf('habit')).toContain('No habit stands out');
  expect(textOf('habit-opener')).toContain('would save you about one guess every 5 games');
  press('It’s my ritual');
  await waitFor(() => expect(fake.settings.value.openerIsRitual).toBe(true));
  await waitFor(() => expect(textOf('habits')).not.toMatch(/opener/i));
});

test('each habit that cost a guess leads to its own drill', async () => {
  const rare = { grade: { ...GAMES[0].grade, rows: [{ cost: 0 }, { cost: 0.5, kind: 'rare-word' }] } };
  const fake = history(careless(12).map((game, i) => (i < 2 ? { ...game, ...rare } : game)));
  press('Rare words');
  await waitFor(() => expect(fake.stored(practiceStore).value.session?.starts).toHaveLength(2));
});

test('the filters apply to every part, say what they count, and set the NYT’s totals aside', () => {
  const fake = history([
    ...careless(10, { help: 'words' }),
    { ...GAMES[0], help: 'count' },
    { ...GAMES[1], help: 'none' },
    { ...GAMES[2], ...graded(10) },
  ]);
  fake.stored(totalsStore).set({ played: 412, won: 400, current: 0, best: 131, on: '2024-03-09', at: '' });
  const parts = () => ['totals', 'habit', 'top-skill', 'by-opener'].filter(textOf);
  expect([parts().length, playedDays().length, textOf('counted')]).toEqual([4, 3, '']);
  press('Unaided');
  expect(textOf('counted')).toBe(
    'Counting 2 of your 13 games: those played with no more help than the count of words. ' +
      'It leaves out 1 game whose help Sidle did not record.',
  );
  expect([parts(), textOf('headline')]).toEqual([[], expect.stringContaining('won100%')]);
  press('Hard');
  expect(textOf('counted')).toMatch(
    /^Counting 1 of your 13 games: those played in hard mode, with.*words\.$/,
  );
  expect(playedDays()).toEqual(['2 Mar 2024: Won in 2']);
  expect(textOf('skill-chart')).toContain('90 so far');
  expect(textOf('games')).toBe('2 Mar 2024 Won in 2, day assumed, hard mode, skill 90, unaided');
  press('Helped');
  expect([textOf('headline'), textOf('games')]).toEqual(['average win–won–day streak0', undefined]);
  press('Hard');
  expect(textOf('record')).toContain('played10');
});

test('a trend and the list go by when a game was played', async () => {
  history(careless(19));
  const archive = { ...GAMES[0], date: '2022-02-02', playedAt: '2024-06-01T12:00:00.000Z', skill: 90 };
  choose('Import games', 'games.json', sampleExport([archive]));
  await waitFor(() => expect(textOf('skill-chart')).toContain('63 latelyNo clear change since 1 Jan 2024'));
  expect(textOf('games')).toMatch(/^2 Feb 2022 Won in 2, day assumed, skill 90, played [12] Jun 2024/);
});

test.each([
  [60, 80, 'Up'],
  [80, 60, 'Down'],
])('a clear change from %i to %i is called so', (from, to, word) => {
  history(careless(20).map((game, i) => ({ ...game, skill: i < 10 ? from : to })));
  expect(textOf('skill-chart')).toContain(`${from} → ${to}${word} since`);
});

test('a trend that starts at a game with no day names no day', () => {
  history([{ ...GAMES[0], date: undefined }, ...careless(19)]);
  expect(textOf('skill-chart')).toContain('No clear change, comparing your first and last 10 graded games.');
});

const playedDays = () =>
  [...document.querySelectorAll('button.day')].map((day) => day.getAttribute('aria-label'));
const onDays = (...dates) => dates.map((date) => ({ ...GAMES[0], date }));

test('the calendar writes each result on its weekday, opens its review, and stays on its month', () => {
  const fake = history([...onDays('2024-02-29'), ...GAMES, { ...onDays('2024-03-04')[0], whose: 'theirs' }]);
  const days = [...document.querySelectorAll('button.day')];
  // 1 March 2024 was a Friday.
  expect(days.map(({ textContent, style }) => `${style.gridColumn}:${textContent}`)).toEqual([
    '5:2',
    '6:2',
    '7:X',
  ]);
  press('Earlier month');
  expect(document.querySelectorAll('.day')).toHaveLength(29);
  press('Earlier month');
  press('29 Feb 2024: Won in 2');
  expect(fake.reviews.last().position.date).toBe('2024-02-29');
  press('All games');
  expect(playedDays()).toEqual(['29 Feb 2024: Won in 2']);
});

function select(label, value) {
  const field = Object.assign(screen.getByLabelText(label), { value });
  act(() => void field.dispatchEvent(new Event('change')));
}

test.each([
  ['Year', '2023', '10 Mar 2023'],
  ['Year', '2022', '10 Jun 2022'],
  ['Month', '10', '10 Nov 2024'],
])('from March 2024, choosing the %s %s shows %s', (label, value, day) => {
  history(onDays('2022-06-10', '2023-03-10', '2024-03-10', '2024-11-10'));
  select('Month', '2');
  select(label, value);
  expect(playedDays()).toEqual([`${day}: Won in 2`]);
});

test('keys move between played days by day, week, month and year, with one stop for Tab', () => {
  history(
    onDays('2023-01-31', '2023-12-31', '2024-01-31', '2024-02-29', '2024-03-24', '2024-03-30', '2024-03-31'),
  );
  const stops = () => [...document.querySelectorAll('.day[tabindex="0"]')];
  stops()[0].focus();
  for (const [key, day, shiftKey] of [
    ['ArrowUp', '24 Mar 2024'],
    ['ArrowRight', '30 Mar 2024'],
    ['PageUp', '29 Feb 2024'],
    ['ArrowLeft', '31 Jan 2024'],
    ['PageUp', '31 Jan 2023', true],
    ['ArrowLeft', '31 Jan 2023'],
    ['PageDown', '31 Dec 2023'],
    ['End', '31 Mar 2024'],
    ['Home', '31 Jan 2023'],
  ]) {
    fireEvent.keyDown(document.activeElement, { key, shiftKey });
    expect(document.activeElement.getAttribute('aria-label')).toContain(day);
    expect(stops()).toEqual([document.activeElement]);
  }
});

test('the best and the luckiest games open their reviews', () => {
  const fake = history(careless(10).map((game, i) => ({ ...game, skill: 90 - i, luck: 50 + i })));
  expect(textOf('top-skill')).toBe('Best played1 Jan 2024 skill 902 Jan 2024 skill 893 Jan 2024 skill 88');
  press('Luckiest: 10 Jan 2024');
  expect(fake.reviews.last().position.date).toBe('2024-01-10');
});

test('only the player’s own usual openers are named', () => {
  const theirs = careless(3, { whose: 'theirs', rows: [...played('hound', 'split', 'hound').rows] });
  history([...theirs, ...GAMES]);
  expect(textOf('by-opener')).toContain('crane367%2.00');
  expect(markup() + document.body.textContent).not.toMatch(/split|hound/);
});

test('a long list comes a page at a time, and games with no day have a list of their own', () => {
  history([{ ...GAMES[0], date: undefined }, ...careless(119)]);
  const listed = () => screen.getByTestId('games').children.length;
  expect([listed(), textOf('unplaced')]).toEqual([5, 'Day unknown Won in 2, skill 60']);
  press('Show 45 more');
  expect(listed()).toBe(50);
  select('Latest games: page', '2');
  expect([listed(), screen.getByLabelText('Latest games: page').textContent]).toEqual([
    20,
    '1 to 5051 to 100101 to 120',
  ]);
});

const helpNoted = (fake) => fake.stored(helpNotesStore).value.map(([, help]) => help);

test('the panel notes the count, a hint, a what-if and the words, as it shows them', async () => {
  const fake = opened(<SidePanel />, { panelShows: 'count' });
  const noted = (help) => waitFor(() => expect(helpNoted(fake)).toEqual([help]));
  fake.reach(played('hound', 'crane'));
  await noted('count');
  fireEvent.click(screen.getByTestId('next-hint'));
  await noted('hint');
  press('What if…');
  enter('What if I play…', 'split');
  await noted('what-if');
  fireEvent.click(screen.getByTestId('reveal'));
  await noted('words');
});

test('the popup and the manual board note their help too', async () => {
  const popup = opened(<Popup />, { popupShows: 'guess' });
  popup.reach(played('hound', 'crane'));
  await waitFor(() => expect(helpNoted(popup)).toEqual(['words']));
  const panel = opened(<SidePanel />);
  press('Manual');
  panel.analyses.answer(analysisOf(panel.analyses.last().position));
  await waitFor(() => expect(helpNoted(panel)).toEqual(['words']));
});

test('the record has the NYT’s totals with their day, the games since, and how many have rows', async () => {
  const fake = history([...GAMES, { ...GAMES[0], date: '2023-01-01', isArchive: true }]);
  fake.stored(totalsStore).set({ played: 412, won: 400, current: 131, best: 131, on: '2024-03-02', at: '' });
  await screen.findByTestId('totals');
  expect(textOf('headline')).toBe('average win2.00won97%day streak0');
  expect(textOf('record')).toContain(
    'played414won401best streak132' +
      'The NYT’s totals on 2 Mar 2024, with 2 games since. Sidle has the rows of 4 games, 1 of them from the archive.',
  );
});
