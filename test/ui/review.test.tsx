// @vitest-environment happy-dom

import { screen, waitFor } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { SidePanel } from '../../src/extension/pages/side-panel.tsx';
import { practiceStore } from '../../src/storage/practice.ts';
import { candidates, played, reviewOf } from './analyses.ts';
import { markup, opened, press, textOf } from './fake-host.tsx';

const won = played('hound', 'crane', 'hound');
const lost = played('mound', 'crane', 'split', 'bound', 'found', 'hound', 'wound');

test('a won game leads with its scorecard, and is shared without a word', async () => {
  const fake = opened(<SidePanel />);
  fake.reach(played('hound', 'crane'));
  expect(fake.reviews.asked).toEqual([]);
  fake.reach(won);
  fake.reviews.answer(reviewOf(won));
  expect(textOf('count')).toBe('Solved in 2');
  expect(screen.getAllByTestId('score-row').map((row) => row.textContent)).toEqual([
    'crane70411',
    'hound7041–',
  ]);
  expect([textOf('board'), textOf('review-row')]).toEqual([undefined, undefined]);
  press('Row by row');
  expect(textOf('review')).toContain('Sentence 1.Sidle would play mound.');
  press('Share');
  await screen.findByText(/^Copied/);
  expect(await navigator.clipboard.readText()).toBe('Skill 70, luck 41');
});

test('a lost game does not volunteer the answer', () => {
  const fake = opened(<SidePanel />);
  fake.reach(lost);
  fake.reviews.answer(reviewOf(lost));
  press('Row by row');
  expect(textOf('review')).toContain('Sentence 6.');
  expect(markup()).not.toContain('mound');
  press('Show what I missed');
  expect(textOf('review')).toContain('Sidle would play mound');
});

/** A review whose third row walked into a trap. */
function withTrap(position) {
  const review = reviewOf(position);
  const trap = { kind: 'trap', habit: 'trap', text: 'BOUND walked into a trap.', cost: 0.55 };
  Object.assign(review.rows[1], {
    wordsLeft: candidates('bound', 'mound', 'lound'),
    after: 3,
    likelyAfter: 2,
  });
  Object.assign(review.rows[2], { findings: [trap], best: 'whomp', why: 'It tests W, H, M and P at once.' });
  const ownGame = { answer: 'mound', supposed: true, rows: played('mound', 'trace', 'mound').rows };
  return {
    ...review,
    ownGame,
    unlikeHints: 'Hints use past answers.',
    lesson: {
      row: 3,
      ...trap,
      tip: 'Spend one row on a test.',
      better: 'whomp',
      why: 'It tests M.',
      examples: ['mound', 'wound'],
    },
  };
}

test('rows appear as they are graded, before the lesson and the scores', () => {
  const fake = opened(<SidePanel />);
  fake.reach(won);
  const { position, status, rows } = reviewOf(won);
  fake.reviews.answer({ position, status, rows: rows.slice(0, 1) }, false);
  expect(screen.getAllByTestId('score-row').map((row) => row.textContent)).toEqual([
    'crane70411',
    'hound……–',
  ]);
  expect(textOf('review-so-far')).toContain('Reviewing your game');
  fake.reviews.answer(reviewOf(won));
  expect(textOf('scorecard')).not.toContain('…');
  expect(textOf('lesson')).toContain('Well played');
});

test('after a loss the lesson and reasons show, and all that spoils waits, open rows included', () => {
  const fake = opened(<SidePanel />);
  fake.reach(lost);
  fake.reviews.answer(withTrap(lost));
  press('Row by row');
  expect(textOf('lesson')).toContain('Spend one row on a test.');
  expect(textOf('finding')).toMatch(/letters that differ\. BOUND walked into a trap\.$/);
  expect(textOf('scorecard')).not.toContain('Sidle');
  expect(markup()).not.toMatch(/mound|whomp|w, h, m|own-game/i);
  press('Show what I missed');
  expect(textOf('review')).toContain('Sidle would play whomp. It tests W, H, M and P at once.');
  expect(textOf('review')).toContain('The 2 likely words that it leftboundmoundAnd 1 unlikely word:lound');
  expect(textOf('lesson')).toContain('Better: whomp. It tests M.whompif the word is MOUND');
  screen.getByRole('img', { name: 'W correct, H absent, O elsewhere, M absent, P absent' });
  expect(textOf('unlike-hints')).toBe('Hints use past answers.');
  expect(textOf('own-game')).toMatch(/tracemound.*likeliest word that still fitted/);
});

test("the lesson's row can be tried again", async () => {
  const fake = opened(<SidePanel />);
  fake.reach(lost);
  fake.reviews.answer(withTrap(lost));
  press('Try row 3 again');
  const start = { position: { rows: lost.rows.slice(0, 2) }, original: 'bound' };
  await waitFor(() => expect(fake.stored(practiceStore).value.session?.starts).toMatchObject([start]));
});

test('a kept game is reviewed in its own mode', async () => {
  const fake = opened(<SidePanel />);
  fake.games.set([{ ...won, hard: true, skill: 91 }]);
  fake.reach(won);
  expect(fake.reviews.last().position.hard).toBe(true);
  fake.reviews.answer(reviewOf(won));
});
