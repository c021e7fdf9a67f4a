// @vitest-environment happy-dom

import { act, fireEvent, screen, waitFor } from '@testing-library/preact';
import { expect, onTestFinished, test, vi } from 'vitest';
import { OptionsPage } from '../../src/extension/pages/options-page.tsx';
import { addDays, FIRST_PUZZLE_DATE } from '../../src/wordle/dates.ts';
import { choose, markup, opened, press, textOf } from './fake-host.tsx';

function select(label: string, value: string) {
  const field = screen.getByLabelText<HTMLSelectElement>(label);
  field.value = value;
  act(() => void field.dispatchEvent(new Event('change')));
}

test('every strategy has a line, and each control changes its setting', async () => {
  const { settings } = opened(<OptionsPage />);
  const strategy = screen.getByLabelText<HTMLSelectElement>('Strategy');
  const lines = [...strategy.options].map(({ value }) => {
    select('Strategy', value);
    return document.getElementById(strategy.getAttribute('aria-describedby')).textContent;
  });
  expect(new Set(lines).size).toBe(8);
  select('Strategy', 'minimax');
  select('Words to suggest', 'all');
  select('Hard mode', 'on');
  select('Marks on tiles', 'off');
  select('Overlay', 'nothing');
  select('Popup', 'guess');
  select('Panel', 'fact');
  await waitFor(() =>
    expect(settings.value).toMatchObject({
      strategy: 'minimax',
      guessPool: 'all',
      hardMode: 'on',
      tileMarks: 'off',
      overlayShows: 'nothing',
      popupShows: 'guess',
      panelShows: 'fact',
    }),
  );
  expect(markup()).toContain('not affiliated');
});

test('one Advanced holds all but help, the look, the opener, past answers, the strategy, Curated mode and the backup', async () => {
  opened(<OptionsPage />);
  const titles = screen.getAllByRole('heading', { level: 2 }).map(({ textContent }) => textContent);
  expect(titles.slice(-6)).toEqual([
    'Look',
    'Your first word',
    'Past answers and your games',
    'How Sidle plays',
    'Backup',
    'Advanced',
  ]);
  const isAdvanced = (text: string) => screen.getByText(text).closest('.advanced:not([open])') !== null;
  expect(['Favourite opener', 'Strategy', 'Curated mode'].filter(isAdvanced)).toEqual([]);
  const rest = [
    'Hard mode',
    'Everyday words',
    'Words to suggest',
    'Paste past answers',
    'Accepted words',
    'Shortcuts',
  ];
  await screen.findByText('Shortcuts');
  expect(rest.filter(isAdvanced)).toEqual(rest);
});

test.each([{ hardMode: 'on' }, { vocabulary: 'all' }, { guessPool: 'answers' }, { pool: 'all' }])(
  'Advanced opens for %o, and stays open when that is put back',
  (change) => {
    const { settings } = opened(<OptionsPage />);
    const defaults = settings.value;
    for (const value of [{ ...defaults, ...change }, defaults]) {
      settings.set(value);
      expect(document.querySelector('.advanced').hasAttribute('open')).toBe(true);
    }
  },
);

test('Curated mode off means likely, and all words is an advanced choice', async () => {
  const { settings } = opened(<OptionsPage />);
  for (const [label, pool] of [
    ['Curated mode', 'curated'],
    ['Curated mode', 'likely'],
    ['Treat all words as equally likely', 'all'],
    ['Curated mode', 'curated'],
  ]) {
    fireEvent.click(screen.getByLabelText(label));
    await waitFor(() => expect(settings.value.pool).toBe(pool));
  }
});

test('a change that cannot be saved is explained, and the control goes back', async () => {
  const { host } = opened(<OptionsPage />);
  vi.spyOn(host.db, 'change').mockRejectedValue(new Error('Storage is full.'));
  fireEvent.click(screen.getByLabelText('Curated mode'));
  await screen.findByText('Storage is full.');
  expect(screen.getByLabelText<HTMLInputElement>('Curated mode').checked).toBe(false);
});

test('sync has a switch for each thing that it fetches, and shows its progress and its trouble', async () => {
  vi.setSystemTime(`${addDays(FIRST_PUZZLE_DATE, 1200)}T12:00`);
  onTestFinished(() => vi.useRealTimers());
  const { host, sync, settings, answers } = opened(<OptionsPage />);
  fireEvent.click(screen.getByRole('switch', { name: 'Past answers' }));
  await screen.findByText('Sidle will fetch past answers when the game is open.');
  expect(settings.value).toMatchObject({ sync: 'on', syncGames: 'unasked' });
  answers.set(
    Array.from({ length: 300 }, (_, i) => ({ date: addDays(FIRST_PUZZLE_DATE, i), answer: 'crane' })),
  );
  await host.db.session.set({ syncing: true });
  await screen.findByText('300 of 1,200 days.');
  press('Stop');
  await screen.findByText(/^Stopped/);
  await host.db.session.remove('syncing');
  press('Resume');
  await waitFor(() => expect(sync.value.presses).toBe(1));
  sync.set({ ...sync.value, trouble: 'refused' });
  await screen.findByText(/The game refused/);
  press('Try again');
  await waitFor(() => expect([sync.value.presses, sync.value.trouble]).toEqual([2, undefined]));
});

test('a word list is imported and removed, and its name stays text', async () => {
  const { imported } = opened(<OptionsPage />);
  choose('Import a word list', 'bad.txt', 'crane\nmound\nsp1it\n');
  await screen.findByText(/bad\.txt.*3.*sp1it/);
  expect(imported.value).toBeNull();
  choose('Import a word list', '<img src=x>.txt', 'CRANE, mound');
  await waitFor(() => expect(textOf('word-list')).toBe('Using 2 words from <img src=x>.txt.'));
  expect(document.querySelector('img')).toBeNull();
  press('Remove the imported list');
  await waitFor(() => expect(imported.value).toBeNull());
});
