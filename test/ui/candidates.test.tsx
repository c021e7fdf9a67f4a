// @vitest-environment happy-dom
import { fireEvent, screen } from '@testing-library/preact';
import { expect, test, vi } from 'vitest';
import { ACCEPTED_WORDS } from '../../src/solver/words/lists.ts';
import { Candidates } from '../../src/ui/advice/candidates.tsx';
import { analysisOf, candidates, played } from './analyses.ts';
import { enter, markup, opened } from './fake-host.tsx';

function listing(words, onPick) {
  const fake = opened(<div />);
  fake.wordsLeft.set(words);
  fake.show(<Candidates standing={analysisOf(played('mound'), { count: words.length })} onPick={onPick} />);
  return fake;
}

const shown = () => screen.queryAllByRole('option').map((row) => row.querySelector('.word')?.textContent);

test('a list of every accepted word keeps a few dozen rows in the page, wherever it is scrolled', () => {
  const fake = listing(candidates(...ACCEPTED_WORDS), vi.fn());
  expect(fake.jobs('candidates').asked).toMatchObject([{ most: 100 }]);
  expect(shown()).toEqual(ACCEPTED_WORDS.slice(0, 40));
  fireEvent.scroll(screen.getByRole('listbox'), { target: { scrollTop: 28 * 5000 } });
  expect(shown()).toEqual(ACCEPTED_WORDS.slice(4985, 5025));
});

test('the keyboard reaches the last word and picks it', () => {
  const onPick = vi.fn();
  listing(candidates(...ACCEPTED_WORDS), onPick);
  const list = screen.getByRole('listbox');
  fireEvent.focusIn(list);
  for (const key of ['End', 'ArrowDown', 'ArrowUp', 'Enter']) fireEvent.keyDown(list, { key });
  expect(onPick.mock.calls).toEqual([[ACCEPTED_WORDS.at(-2)]]);
  const active = document.getElementById(list.getAttribute('aria-activedescendant') ?? '');
  expect(active?.textContent).toContain(ACCEPTED_WORDS.at(-2));
});

test.each([
  ['HA', ['shade', 'hated']],
  ['s_a?e', ['shade', 'slate']],
  ['.a', ['hated']],
  ['(+', []],
])('searching for %s', (query, found) => {
  listing(candidates('shade', 'slate', 'hated'), vi.fn());
  enter('Search the words left', query);
  expect(shown()).toEqual(found);
  expect(screen.getByRole('status').textContent).toBe(`${found.length} of 3 words`);
});

test('an offensive candidate is masked until clicked', () => {
  const onPick = vi.fn();
  listing([{ word: 'shade', probability: 1, offensive: true }], onPick);
  expect(markup()).not.toContain('shade');
  fireEvent.click(screen.getByRole('option'));
  expect(shown()).toEqual(['shade']);
  expect(onPick).not.toHaveBeenCalled();
});
