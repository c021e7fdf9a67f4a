// @vitest-environment happy-dom

import { fireEvent, screen, within } from '@testing-library/preact';
import { expect, test } from 'vitest';
import type { LegalTry } from '../../src/coach/types.ts';
import { SidePanel } from '../../src/extension/pages/side-panel.tsx';
import { analysisOf, ONE_LEFT, played, suggestion } from './analyses.ts';
import { boardTab, enter, markup, opened, press, textOf } from './fake-host.tsx';

const position = played('mound', 'crane');

const tried: LegalTry = {
  ...suggestion('bench', { expectedGuesses: 2.5, winChance: 0.75 }),
  legal: true,
  reason: 'Row 1 rules out E.',
  split: [
    { colours: 'xxyxx', probability: 0.75, words: ['mound', 'found', 'hound'] },
    { colours: 'gxyxx', probability: 0.25, words: ['bound'] },
  ],
};

test('a word is set beside the best guess, and each bucket opens to its words', () => {
  const fake = opened(<SidePanel />, { panelShows: 'count' });
  fake.reach(position);
  press('What if…');
  enter('What if I play…', ' Bench');
  expect(fake.whatIfs.last()).toMatchObject({ position, word: 'bench' });
  fake.whatIfs.answer({ ...analysisOf(position, { tried }), offensive: ['hound'] });
  expect(textOf('verdict')).toBe('Legal. Row 1 rules out E.');
  expect(textOf('comparison')).toMatch(
    /riskier than the top pick: it cuts your chance of winning from 100% to 75%/,
  );
  expect(screen.getAllByRole('cell').map((cell) => cell.textContent)).toEqual([
    '2.50',
    '2.25',
    '75%',
    '100%',
    '2.0',
    '2.0',
  ]);
  expect(markup()).not.toMatch(/thumb|mound/);
  press(/75%.*3 words/);
  expect(textOf('split')).toContain('moundfound');
  expect(markup()).not.toMatch(/hound|bound/);
});

test('an illegal word says why, and what is not a word starts no job', async () => {
  const fake = opened(<SidePanel />);
  fake.reach(position);
  press('What if…');
  enter('What if I play…', 'ab1');
  await screen.findByText('"ab1" is not a word of five letters from A to Z');
  expect(fake.whatIfs.asked).toEqual([]);
  enter('What if I play…', 'split');
  fake.whatIfs.answer(
    analysisOf(position, { tried: { word: 'split', legal: false, reason: '4th letter must be N' } }),
  );
  expect(textOf('verdict')).toBe('Not legal. 4th letter must be N');
  expect(screen.queryByRole('table')).toBeNull();
});

test('the row being typed is judged only on request', () => {
  const fake = opened(<SidePanel />);
  fake.reach(position);
  press('What if…');
  fake.tab.set(boardTab(position, 'bench'));
  expect(fake.whatIfs.asked).toEqual([]);
  press('Try BENCH from the game');
  expect(fake.whatIfs.last().word).toBe('bench');
});

test('a candidate opens in what-if, which ends with the row', () => {
  const fake = opened(<SidePanel />);
  fake.reach(position);
  fireEvent.click(within(screen.getByRole('listbox')).getByText('found'));
  press('What if I play FOUND?');
  expect(fake.whatIfs.last().word).toBe('found');
  fake.reach(played('mound', 'crane', 'split'));
  expect(textOf('what-if')).toBeUndefined();
  expect(fake.whatIfs.asked.map(({ signal }) => signal.aborted)).toEqual([true]);
});

test('with one word left, "Give it away" opens what-if, though no hint was asked for', () => {
  opened(<SidePanel />).reach(position, ONE_LEFT);
  press('What if…');
  expect(screen.queryByLabelText('What if I play…')).toBeNull();
  press('Give it away');
  screen.getByLabelText('What if I play…');
});
