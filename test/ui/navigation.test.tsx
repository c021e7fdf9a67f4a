// @vitest-environment happy-dom

import { fireEvent, screen, within } from '@testing-library/preact';
import { useState } from 'preact/hooks';
import { expect, test } from 'vitest';
import { SidePanel } from '../../src/extension/pages/side-panel.tsx';
import { useTask } from '../../src/ui/parts/use-task.tsx';
import { analysisOf, played } from './analyses.ts';
import { boardTab, button, enter, opened, press, textOf } from './fake-host.tsx';

const position = played('mound', 'crane');
const field = () => screen.getByLabelText<HTMLInputElement>('What if I play…');

function withVerdict() {
  const fake = opened(<SidePanel />);
  const judge = () =>
    fake.whatIfs.answer(analysisOf(position, { tried: { word: 'found', legal: false, reason: 'No.' } }));
  fake.reach(position);
  press('What if…');
  enter('What if I play…', 'found');
  judge();
  expect(textOf('verdict')).toContain('No.');
  return { ...fake, judge };
}

test("one word's verdict never stands under another's error, nor the error over a new verdict", async () => {
  const { judge } = withVerdict();
  enter('What if I play…', 'roun');
  await screen.findByText(/"roun" is not a word/);
  expect([textOf('verdict'), field().value]).toEqual([undefined, 'roun']);
  fireEvent.click(within(screen.getByRole('listbox')).getByText('found'));
  press('What if I play FOUND?');
  judge();
  expect([textOf('verdict'), field().value]).toEqual([expect.stringContaining('No.'), 'found']);
  expect(screen.queryByText(/"roun"/)).toBeNull();
});

test("a word form's error goes when the text is changed", async () => {
  withVerdict();
  enter('What if I play…', 'roun');
  await screen.findByText(/"roun" is not a word/);
  fireEvent.input(field(), { target: { value: 'round' } });
  expect(screen.queryByText(/"roun"/)).toBeNull();
  expect(field().getAttribute('aria-invalid')).toBe('false');
});

test("a task's sentence does not come back with its key", async () => {
  function Saver() {
    const [key, setKey] = useState('a');
    const { run, report } = useTask(key);
    return (
      <>
        <button type="button" onClick={() => run(() => 'Saved.')}>
          Save
        </button>
        <button type="button" onClick={() => setKey(key === 'a' ? 'b' : 'a')}>
          Swap
        </button>
        {report}
      </>
    );
  }
  opened(<Saver />);
  press('Save');
  await screen.findByText('Saved.');
  press('Swap');
  press('Swap');
  expect(screen.queryByText('Saved.')).toBeNull();
});

test("what-if stays through another of the panel's tabs, and another of the browser's", () => {
  const fake = withVerdict();
  press('Manual');
  fake.analyses.answer(analysisOf(fake.analyses.last().position));
  expect(textOf('what-if')).toBeUndefined();
  press('Game');
  fake.reach(position);
  expect(field().value).toBe('found');

  const other = played('shine', 'split');
  fake.tab.set({ ...boardTab(other), tabId: 8 });
  fake.analyses.answer(analysisOf(other));
  expect(textOf('what-if')).toBeUndefined();
  fake.tab.set({ kind: 'no-game', tabId: 9 });
  fake.reach(position);
  expect(fake.whatIfs.last()).toMatchObject({ word: 'found', signal: { aborted: false } });
});

test('the screen, what-if and its half-typed word survive a reload', () => {
  const fake = withVerdict();
  press('History');
  fake.reload(<SidePanel />);
  expect(button('History').getAttribute('aria-current')).toBe('page');
  press('Game');
  fake.reach(position);
  expect(fake.whatIfs.last()).toMatchObject({ word: 'found', signal: { aborted: false } });
  fireEvent.input(field(), { target: { value: 'ro' } });
  fake.reload(<SidePanel />);
  fake.reach(position);
  expect([field().value, textOf('verdict')]).toEqual(['ro', undefined]);
});
