// @vitest-environment happy-dom
import { fireEvent, screen, waitFor } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { Welcome } from '../../../src/extension/pages/welcome.tsx';
import { DEFAULT_SETTINGS } from '../../../src/storage/settings.ts';
import { button, markup, opened, press } from '../../ui/fake-host.tsx';

test('the first screen says what Sidle does, that a game tab needs a reload, and its shortcuts', async () => {
  const { host } = opened(<Welcome />);
  expect(markup()).toMatch(/reads it as you play.*reload that tab.*not affiliated/s);
  await screen.findByText('Alt+Shift+K');
  await screen.findByText('Alt+Shift+J');
  press(/opener/);
  expect(host.openOptions).toHaveBeenCalledOnce();
});

test('it asks when to help, marks the answer that Start would accept, and lets that be changed', async () => {
  const { settings } = opened(<Welcome />, DEFAULT_SETTINGS);
  expect(screen.getByRole('button', { pressed: true })).toBe(button(/^Hint when I ask/));
  for (const [name, helpWhen] of [
    [/^Coach me afterwards/, 'afterwards'],
    [/^Hint when I ask/, 'playing'],
  ] as const) {
    press(name);
    await waitFor(() => expect(screen.getByRole('button', { pressed: true })).toBe(button(name)));
    expect(settings.value.helpWhen).toBe(helpWhen);
  }
});

test.each([
  ['a new player', 'unasked', [], { sync: 'on', syncGames: 'on' }],
  ['one who turns a switch off', 'unasked', ['My games'], { sync: 'on', syncGames: 'off' }],
  ['one who had turned sync off', 'off', [], { sync: 'off', syncGames: 'on' }],
])('%s agrees to nothing until Start', async (_, sync, flips, agreed) => {
  const { settings, host } = opened(<Welcome />, { sync });
  for (const name of flips) fireEvent.click(screen.getByRole('switch', { name }));
  press(/^Hint when I ask/);
  await waitFor(() =>
    expect(settings.value).toMatchObject({ helpWhen: 'playing', sync, syncGames: 'unasked' }),
  );
  fireEvent.click(screen.getByTestId('start'));
  await waitFor(() => expect(host.openGame).toHaveBeenCalledOnce());
  expect(settings.value).toMatchObject(agreed);
});
