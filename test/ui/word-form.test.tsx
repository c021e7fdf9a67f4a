// @vitest-environment happy-dom

import { fireEvent, render, screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { WordForm } from '../../src/ui/parts/word-form.tsx';

/** A form that clears, whose saves end only when the test says so. */
function slowForm() {
  const saves = [];
  const onText = (text) => new Promise((resolve, reject) => saves.push({ text, resolve, reject }));
  render(<WordForm takesGames clears label="Word" action="Add" onText={onText} />);
  const field = screen.getByRole<HTMLTextAreaElement>('textbox');
  const type = (text) => fireEvent.input(field, { target: { value: field.value + text } });
  return { saves, field, type, send: () => fireEvent.keyDown(field, { key: 'Enter' }) };
}

test('a word typed while the last one is being saved is sent alone', async () => {
  const { saves, type, send } = slowForm();
  type('moist');
  send();
  type('fudgy');
  send();
  expect(saves.map(({ text }) => text)).toEqual(['moist', 'fudgy']);
});

test('the end of a save leaves the next word in the field', async () => {
  const { saves, field, type, send } = slowForm();
  type('moist');
  send();
  type('fud');
  saves[0].resolve('Saved');
  await screen.findByText('Saved');
  expect(field.value).toBe('fud');
});

test.each([
  ['', 'moist'],
  ['fud', 'moist fud'],
])('a failed save gives its word back, before "%s" typed since', async (since, expected) => {
  const { saves, field, type, send } = slowForm();
  type('moist');
  send();
  type(since);
  saves[0].reject(new Error('Storage is full'));
  await screen.findByText('Storage is full');
  expect(field.value).toBe(expected);
});
