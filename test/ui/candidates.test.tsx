// @vitest-environment happy-dom
import { fireEvent, screen } from '@testing-library/preact';
import { expect, test, vi } from 'vitest';
import { ACCEPTED_WORDS } from '../../src/solver/words/lists.ts';
import { Candidates } from '../../src/ui/advice/candidates.tsx';
import { analysisOf, candidates, played } from './analyses.ts';
import { enter, markup, opened, press, textOf } from './fake-host.tsx';

function listing(words, onTry) {
  const fake = opened(<div />);
  fake.wordsLeft.set(words);
  fake.show(<Candidates standing={analysisOf(played('mound'), { count: words.length })} onTry={onTry} />);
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

test('the keyboard reaches the last word and opens its meaning, and trying it is a further press', () => {
  const onTry = vi.fn();
  listing(candidates(...ACCEPTED_WORDS), onTry);
  const list = screen.getByRole('listbox');
  fireEvent.focusIn(list);
  for (const key of ['End', 'ArrowDown', 'ArrowUp', 'Enter']) fireEvent.keyDown(list, { key });
  expect(onTry).not.toHaveBeenCalled();
  press(/^What if I play/);
  expect(onTry.mock.calls).toEqual([[ACCEPTED_WORDS.at(-2)]]);
  const active = document.getElementById(list.getAttribute('aria-activedescendant') ?? '');
  expect(active?.textContent).toContain(ACCEPTED_WORDS.at(-2));
  expect(screen.getByTestId('chosen-meaning').parentElement).toBe(active);
});

test('words under 1% fold away behind the others, though not from a search', () => {
  const chances = { shade: 0.981, slate: 0.01, spale: 0.006, swale: 0.003 };
  listing(
    Object.entries(chances).map(([word, probability]) => ({ word, probability })),
    vi.fn(),
  );
  expect(shown()).toEqual(['shade', 'slate']);
  enter('Search the words left', 'ale');
  expect(shown()).toEqual(['spale', 'swale']);
  enter('Search the words left', '');
  press('Show 2 more words under 1%');
  expect(shown()).toEqual(Object.keys(chances));
  expect(document.activeElement).toBe(screen.getByRole('listbox'));
  expect(screen.getByRole('option', { selected: true }).textContent).toContain('spale');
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
  listing([{ word: 'shade', probability: 1, offensive: true }], vi.fn());
  expect(markup()).not.toContain('shade');
  fireEvent.click(screen.getByRole('option'));
  expect(shown()).toEqual(['shade']);
  expect(textOf('chosen-meaning')).toBeUndefined();
});
