// @vitest-environment happy-dom

import { act, screen } from '@testing-library/preact';
import { SidePanel } from '../../src/extension/pages/side-panel.tsx';
import { analysisOf, CROSSWORD, ONE_LEFT, played, suggestion } from './analyses.ts';
import { opened, press, textOf } from './fake-host.tsx';

const position = played('mound', 'crane');

function panel(more = {}, panelShows = 'count') {
  const fake = opened(<SidePanel />, { panelShows });
  fake.reach(position, more);
  return fake;
}

test('"Another clue" moves the clue and the letter on to the next word, until the last', () => {
  const fake = panel({}, 'letter');
  fake.jobs('crossword').answer(CROSSWORD);
  press('Another clue');
  expect(textOf('crossword')).toContain('a hunting dog');
  expect(textOf('letter')).toBe('It starts with H.');
  expect(screen.queryByTestId('another-clue')).toBeNull();
});

test('a clue waits a second for the search, and a deeper one then leaves it alone', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const fake = panel({ final: false }, 'crossword');
  expect(fake.jobs('crossword').asked).toEqual([]);
  act(() => void vi.advanceTimersByTime(1000));
  fake.jobs('crossword').answer(CROSSWORD);
  fake.analyses.answer(analysisOf(position, { suggestions: [suggestion('hound')] }));
  expect(fake.jobs('crossword').asked).toMatchObject([{ ranked: { words: ['thumb', 'mound'] } }]);
  expect(textOf('crossword')).toContain('a small hill');
  expect(fake.analyses.asked).toHaveLength(1);
});

test('where there is no fact, the same press gives the clue', () => {
  const fake = panel();
  press('Give me a nudge');
  fake.jobs('fact').answer({});
  fake.jobs('crossword').answer(CROSSWORD);
  expect([textOf('fact'), textOf('next-hint')]).toEqual([undefined, 'Show one letter']);
  expect(textOf('crossword')).toContain('a small hill');
});

test('it asks first if that clue could give the game away', () => {
  const fake = panel(ONE_LEFT);
  press('Give me a nudge');
  fake.jobs('fact').answer({});
  expect(fake.jobs('crossword').asked).toEqual([]);
  press('Show it');
  fake.jobs('crossword').answer(CROSSWORD);
  expect(textOf('crossword')).toContain('a small hill');
});

test('a fact that shows unasked does not turn into a clue', () => {
  const fake = panel({}, 'fact');
  fake.jobs('fact').answer({});
  expect([textOf('fact'), textOf('next-hint')]).toEqual([undefined, 'Give me a clue']);
  expect(fake.jobs('crossword').asked).toEqual([]);
});

test('once Sidle knows that there is no fact, the button offers a clue and not a nudge', () => {
  panel().jobs('fact').answer({});
  expect(textOf('next-hint')).toBe('Give me a clue');
});
