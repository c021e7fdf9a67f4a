// @vitest-environment happy-dom
import { fireEvent, screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { GAME_URL } from '../../../src/extension/nyt/addresses.ts';
import { Popup } from '../../../src/extension/pages/popup.tsx';
import { ONE_LEFT, played } from '../../ui/analyses.ts';
import { boardTab, markup, opened, press, textOf } from '../../ui/fake-host.tsx';

test('away from the game it links to it, and still opens the panel and the options', () => {
  const { host } = opened(<Popup />);
  expect(screen.getByRole('link').getAttribute('href')).toBe(GAME_URL);
  press('Open the panel');
  press('Options');
  expect([host.openPanel.mock.calls.length, host.openOptions.mock.calls.length]).toEqual([1, 1]);
});

test('it reveals the best guess on request, and asks first when that gives the game away', () => {
  const fake = opened(<Popup />);
  fake.reach(played('mound', 'crane'));
  expect(markup()).not.toContain('thumb');
  press('Reveal best guess');
  expect(textOf('best-guess')).toBe('thumb');
  fake.reach(played('mound', 'crane', 'thumb'), ONE_LEFT);
  press('Reveal best guess');
  expect(markup()).not.toContain('mound');
  press('Show it');
  expect(textOf('best-guess')).toBe('mound');
});

test('its main button is the best guess, and it keeps the count from a player coached afterwards', () => {
  opened(<Popup />, { helpWhen: 'afterwards', popupShows: 'guess' }).reach(played('mound', 'crane'));
  expect(markup()).not.toMatch(/thumb|data-count/);
  expect(document.querySelector('.primary')?.textContent).toBe('Reveal best guess');
});

test('it shows auto-play, stops it at Stop or a key, and says why it stopped', () => {
  const { tab, commands } = opened(<Popup />);
  const position = played('mound', 'crane');
  tab.set(boardTab(position, '', { autoPlay: { running: true } }));
  expect([textOf('auto-playing'), textOf('reveal')]).toEqual([
    expect.stringMatching(/^Playing for you/),
    undefined,
  ]);
  press('Stop');
  fireEvent.keyDown(document.body, { key: 'a' });
  tab.set(boardTab(position, '', { autoPlay: { running: false, note: 'Stopped.' } }));
  fireEvent.keyDown(document.body, { key: 'a' });
  expect(commands()).toEqual([{ type: 'stop-auto-play' }, { type: 'stop-auto-play', byKey: true }]);
  expect(textOf('auto-play-note')).toBe('Stopped.');
});
