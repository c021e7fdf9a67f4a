// @vitest-environment happy-dom

import { cleanup, screen, waitFor } from '@testing-library/preact';
import { OptionsPage } from '../../src/extension/pages/options-page.tsx';
import { Popup } from '../../src/extension/pages/popup.tsx';
import { SidePanel } from '../../src/extension/pages/side-panel.tsx';
import { DEFAULT_SETTINGS, settingsStore, shownUnasked } from '../../src/storage/settings.ts';
import { readSlots } from '../../src/storage/store.ts';
import { HelpQuestion } from '../../src/ui/hints/when-to-help.tsx';
import released from '../storage/released-0856c0b.json';
import { played } from './analyses.ts';
import { markup, opened, press, textOf } from './fake-host.tsx';

const VIEWS = ['overlayShows', 'popupShows', 'panelShows', 'appShows'] as const;
const levelsOf = (settings) => VIEWS.map((view) => shownUnasked(settings, view)).join(' ');
const marked = () => screen.queryByRole('button', { pressed: true })?.firstChild.textContent;

test('before any choice, no view shows a word', () => {
  expect(levelsOf(DEFAULT_SETTINGS)).toBe('count count count count');
  for (const view of [<SidePanel key="panel" />, <Popup key="popup" />]) {
    opened(view, DEFAULT_SETTINGS).reach(played('mound', 'crane'));
    expect(textOf('count')).toBeTruthy();
    expect(markup()).not.toMatch(/thumb|mound/);
    cleanup();
  }
});

test.each([
  ['Show me suggestions', 'guess guess candidates candidates'],
  ['Hint when I ask', 'count count count count'],
  ['Coach me afterwards', 'nothing nothing nothing nothing'],
])('"%s" sets every view, whatever it showed', async (label, levels) => {
  const { settings } = opened(<OptionsPage />, { overlayShows: 'letter', appShows: 'fact' });
  expect(screen.getByLabelText('Overlay').closest('.advanced')).not.toBeNull();
  expect(markup()).toContain('your own mix');
  press(new RegExp(`^${label}`));
  await waitFor(() => expect(levelsOf(settings.value)).toBe(levels));
  expect(marked()).toBe(label);
  expect(markup()).not.toContain('your own mix');
});

const UNTOUCHED = { ...released.stores.settings.data, helpWhen: 'unasked', overlayShows: 'count' };

test.each([
  ['chose nothing', 2, UNTOUCHED, 'count count count count', 'Hint when I ask'],
  [
    'chose nothing in the first release',
    1,
    { panelShows: 'candidates' },
    'count count count count',
    'Hint when I ask',
  ],
  ['chose a level in it', 1, { popupShows: 'clue' }, 'count fact candidates count', undefined],
  ['chose a level', 2, { ...UNTOUCHED, popupShows: 'guess' }, 'count guess candidates count', undefined],
  [
    'chose the web app’s level',
    2,
    { ...UNTOUCHED, appShows: 'guess' },
    'count count count guess',
    'Hint when I ask',
  ],
  ['chose hints', 2, { ...UNTOUCHED, helpWhen: 'playing' }, 'count count candidates count', undefined],
  ['chose hints and a level', 2, released.stores.settings.data, 'fact count candidates count', undefined],
  [
    'chose hints and a quiet panel',
    2,
    { helpWhen: 'playing', panelShows: 'count' },
    'count count count count',
    'Hint when I ask',
  ],
  [
    'chose afterwards',
    2,
    { ...UNTOUCHED, helpWhen: 'afterwards' },
    'nothing nothing nothing nothing',
    'Coach me afterwards',
  ],
])(
  'a player who %s keeps what they chose, and no false answer is marked',
  (_, version, data, levels, label) => {
    const { value } = readSlots(settingsStore, { settings: { version, data } });
    opened(<HelpQuestion settings={value} />);
    expect([levelsOf(value), marked()]).toEqual([levels, label]);
  },
);

test('the web app marks the answer that is true of its one view', () => {
  const { host, show } = opened(<div />);
  Object.assign(host, { isWebApp: true });
  show(<HelpQuestion settings={{ ...DEFAULT_SETTINGS, helpWhen: 'playing', panelShows: 'candidates' }} />);
  expect(marked()).toBe('Hint when I ask');
});
