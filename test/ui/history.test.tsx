// @vitest-environment happy-dom

import { fireEvent, screen, waitFor } from '@testing-library/preact';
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
  fake.games.set(games.map(record));
  press('History');
  return fake;
}

test('finished games are charted, and listed without their words', () => {
  history(GAMES);
  for (const name of [
    'Won in 2: 2 games',
    'Won in 3: 0 games',
    'Lost: 1 game',
    'Skill over 2 games: 75 on average, 75 lately',
  ]) {
    screen.getByRole('img', { name });
  }
  expect(textOf('distribution')).toContain('Games3Win rate67%Average win2.00');
  expect(markup() + textOf('games')).not.toMatch(/crane|hound/);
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
  await waitFor(() => expect(scrolled).toHaveLength(2));
  expect(scrolled).toEqual([
    expect.stringContaining('This deletes 3 games'),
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
    /^Check your word against every row.*in 10 of 10 games.*one guess every 3 games/,
  );
  expect(textOf('habit-costs')).toMatch(/^Ignored clues[34] guesses$/);
  expect(textOf('habit-luck')).toMatch(/Good luck saved you about 19 guesses/);
  expect(markup()).not.toMatch(/crane|hound/);
  press('10 Jan 2024, row 2');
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

test('unaided games can be seen alone, and a game of unknown help is not one', () => {
  history([
    { ...GAMES[0], help: 'count' },
    { ...GAMES[1], help: 'words' },
    { ...GAMES[0], date: '2024-03-04' },
  ]);
  expect(textOf('games')).toMatch(/skill 60Review.*with words shown.*unaided/);
  fireEvent.click(screen.getByLabelText('Count only unaided games'));
  expect(textOf('distribution')).toContain('Games1');
  expect(textOf('unaided')).toContain('leaves out 1 game whose help it did not record');
});

test('"lately" and the list go by when a game was played', async () => {
  history(careless(7));
  const archive = { ...GAMES[0], date: '2022-02-02', playedAt: '2024-06-01T12:00:00.000Z', skill: 95 };
  choose('Import games', 'games.json', sampleExport([archive]));
  await screen.findByRole('img', { name: /65 lately/ });
  expect(textOf('games')).toMatch(/^2 Feb 2022 Won in 2, day assumed, skill 95, played [12] Jun 2024/);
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

test('the head has the NYT’s totals with their day, the games since, and how many have rows', async () => {
  const fake = history([...GAMES, { ...GAMES[0], date: '2023-01-01', isArchive: true }]);
  fake.stored(totalsStore).set({ played: 412, won: 400, current: 131, best: 131, on: '2024-03-02', at: '' });
  await screen.findByTestId('totals');
  expect(textOf('record')).toBe(
    'Played414Won401Daily streak0Best streak132' +
      'The NYT’s totals on 2 Mar 2024, with 2 games since. Sidle has the rows of 4 games, 1 of them from the archive.',
  );
});
