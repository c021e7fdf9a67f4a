// @vitest-environment happy-dom

import { screen, waitFor } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { SidePanel } from '../../src/extension/pages/side-panel.tsx';
import { practiceStore } from '../../src/storage/practice.ts';
import { candidates, played, reviewOf } from './analyses.ts';
import { markup, opened, press, textOf } from './fake-host.tsx';

const won = played('hound', 'crane', 'hound');
const lost = played('mound', 'crane', 'split', 'bound', 'found', 'hound', 'wound');

const lines = () => screen.getAllByTestId('score-row').map((row) => row.textContent);
const openRows = () =>
  screen
    .getAllByTestId('score-row')
    .flatMap((row, i) => (row.getAttribute('aria-expanded') === 'true' ? i + 1 : []));

test('a won game leads with its verdict and both boards, and is shared without a word', async () => {
  const fake = opened(<SidePanel />);
  fake.reach(played('hound', 'crane'));
  expect(fake.reviews.asked).toEqual([]);
  fake.reach(won);
  const ownGame = { answer: 'hound', supposed: false, rows: played('hound', 'slate', 'round', 'hound').rows };
  const spread = [0.01, 0.09, 0.3, 0.3, 0.2, 0.07, 0.03];
  fake.reviews.answer({ ...reviewOf(won), ownGame, spread, typicalGuesses: 3.92 });
  expect(textOf('scorecard')).toBe(
    'Solved in 2 Well played.You 2cranehoundSidle 3slateroundhoundSkill70Luck41',
  );
  expect(textOf('difficulty')).toMatch(
    /estimated.*nine players in ten need more than two. An easy word: typically 3.9/,
  );
  expect(lines()).toEqual(['cranethe turning point 9 → 1', 'houndfair 9 → won']);
  expect(textOf('review-row')).toContain('Sentence 1.Sidle would play mound.');
  screen.getByRole('img', { name: 'M absent, O correct, U correct, N correct, D correct' });
  expect([...document.querySelectorAll('.review .primary')].map((each) => each.textContent.trim())).toEqual([
    'Share',
  ]);
  press('Share');
  await screen.findByText(/^Copied/);
  expect(await navigator.clipboard.readText()).toBe('Skill 70, luck 41');
});

test('a row that could not be judged has no verdict and no second try, and Sidle says why it stopped', () => {
  const fake = opened(<SidePanel />);
  fake.reach(won);
  const review = reviewOf(won);
  review.rows[1].isUnjudged = true;
  const ownGame = { answer: 'hound', supposed: false, rows: played('hound', 'slate').rows };
  fake.reviews.answer({ ...review, ownGame });
  press('Open all');
  expect(textOf('scorecard')).toMatch(/Sidle Lost.*Sidle does not know this word/);
  expect(lines()[1]).toBe('houndwon');
  expect(screen.getAllByRole('button', { name: /^Try row/ })).toHaveLength(1);
});

test('a lost game does not volunteer the answer, nor the colours of Sidle’s game', () => {
  const fake = opened(<SidePanel />);
  fake.reach(lost);
  const ownGame = { answer: 'mound', supposed: false, rows: played('mound', 'trace', 'mound').rows };
  fake.reviews.answer({ ...reviewOf(lost), ownGame });
  press('Open all');
  expect(textOf('review')).toContain('Sentence 6.');
  expect(markup()).not.toContain('mound');
  const coloured = () =>
    screen.getByRole('region', { name: 'Sidle' }).querySelectorAll('[data-colour]').length;
  expect([coloured(), document.querySelector('.example')]).toEqual([0, null]);
  press('Show what I missed');
  expect(textOf('review')).toContain('Sidle would play mound');
  expect(coloured()).toBe(10);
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
  expect(lines()).toEqual(['cranefair 9 → 1', 'hound…']);
  expect(textOf('review-so-far')).toContain('Reviewing your game');
  fake.reviews.answer(reviewOf(won));
  expect(textOf('scorecard')).not.toContain('…');
  expect(textOf('headline')).toBe('Well played.');
});

test('after a loss the lesson and reasons show, and all that spoils waits, open rows included', () => {
  const fake = opened(<SidePanel />);
  fake.reach(lost);
  fake.reviews.answer(withTrap(lost));
  expect(textOf('lesson')).toContain('Spend one row on a test.');
  expect(textOf('review-row')).toContain('BOUND walked into a trap.');
  press('Open all');
  screen.getByRole('heading', { name: 'Sidle', level: 3 });
  expect(markup()).not.toMatch(/mound|whomp|w, h, m|own-game/i);
  press('Show what I missed');
  expect(textOf('review')).toContain('The 2 likely words that it leftboundmoundAnd 1 unlikely word:lound');
  expect(textOf('better')).toContain('Better: whomp. It tests M.If it is MOUND whomp');
  screen.getByRole('img', { name: 'W correct, H absent, O elsewhere, M absent, P absent' });
  expect(textOf('unlike-hints')).toBe('Hints use past answers.');
  expect(textOf('own-game')).toBe('tracemound');
  expect(textOf('supposed')).toContain('likeliest word that still fitted');
});

test('a win from a poor guess is called lucky', () => {
  const fake = opened(<SidePanel />);
  fake.reach(won);
  const review = reviewOf(won);
  fake.reviews.answer({ ...review, rows: review.rows.map((row) => ({ ...row, luck: 90 })) });
  expect(lines()[1]).toBe('houndlucky 9 → won');
});

test('the rows open at the lesson, which the tip opens again', () => {
  const fake = opened(<SidePanel />);
  fake.reach(lost);
  fake.reviews.answer(withTrap(lost));
  expect(openRows()).toEqual([3]);
  press(/^Row 3:/);
  press(/^Row 1:/);
  expect(openRows()).toEqual([1]);
  press(/^For next time/);
  expect(openRows()).toEqual([1, 3]);
});

test.each([
  ['the costliest slip', { 3: { findings: [{ kind: 'weak-split', text: 'Weak.' }] } }, 4],
  ['the deepest cut after the opener', { 0: { likelyBefore: 2000 }, 4: { likelyBefore: 30 } }, 5],
])('with no lesson the turning point is %s', (_name, changes, row) => {
  const fake = opened(<SidePanel />);
  fake.reach(lost);
  const review = reviewOf(lost);
  fake.reviews.answer({ ...review, rows: review.rows.map((each, i) => ({ ...each, ...changes[i] })) });
  expect(openRows()).toEqual([row]);
});

test.each([
  ['a good game that has just ended', 1, 4, true],
  ['an old one', 60, 4, false],
  ['one that was no better than usual', 1, 1.9, false],
])('whether %s is celebrated', (_name, minutesAgo, typicalGuesses, isCelebrated) => {
  const fake = opened(<SidePanel />);
  fake.games.set([{ ...won, playedAt: new Date(Date.now() - minutesAgo * 60_000).toISOString() }]);
  fake.reach(won);
  fake.reviews.answer({ ...reviewOf(won), typicalGuesses });
  expect(screen.queryByTestId('celebration') !== null).toBe(isCelebrated);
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
