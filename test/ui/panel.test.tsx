// @vitest-environment happy-dom

import { fireEvent, screen, waitFor } from '@testing-library/preact';
import { expect, test, vi } from 'vitest';
import { SidePanel } from '../../src/extension/pages/side-panel.tsx';
import type { ActiveTab } from '../../src/extension/tab/active-tab.ts';
import { positionKey } from '../../src/wordle/position.ts';
import { analysisOf, ONE_LEFT, played, suggestion } from './analyses.ts';
import { boardTab, button, markup, opened, press, textOf } from './fake-host.tsx';

const position = played('mound', 'crane');
const at = positionKey(position);

test.each<[string, ActiveTab]>([
  ['no-game', { kind: 'no-game', tabId: 7 }],
  ['needs-reload', { kind: 'needs-reload', tabId: 7 }],
  ['waiting', boardTab(position, '', { game: { kind: 'waiting' } })],
])('%s has a screen of its own, and starts no job', (id, tab) => {
  const fake = opened(<SidePanel />);
  fake.tab.set(tab);
  expect(screen.getByTestId(id).querySelector('h2')?.textContent).toBeTruthy();
  expect(fake.analyses.asked).toEqual([]);
});

test('an unreadable board offers a report to copy and manual entry', async () => {
  const fake = opened(<SidePanel />);
  fake.tab.set(
    boardTab(position, '', { game: { kind: 'unreadable', reason: 'Five rows.', report: 'rows: 5' } }),
  );
  press('Copy a report');
  await screen.findByText('Copied.');
  expect(await navigator.clipboard.readText()).toBe('rows: 5');
  press('Enter a board by hand');
  expect(textOf('manual')).toContain('Or type your words');
});

test('out of the box it shows the board, its position, the count, suggestions and candidates', () => {
  opened(<SidePanel />).reach({ ...position, hard: true });
  screen.getByRole('img', { name: 'Row 1: C absent, R absent, A absent, N correct, E absent' });
  expect(textOf('position')).toBe('5 Mar 2024 Row 2 of 6 Hard mode ');
  expect(textOf('count')).toBe('3 likely words, 4 possible');
  expect(button(/thumb/).textContent).toContain('A test, not the answer: it leaves about 2 words');
  expect(screen.getAllByRole('option')).toHaveLength(4);
  expect(textOf('fact')).toBeUndefined();
});

test('a new position cancels the old job, whose advice is never shown', () => {
  const fake = opened(<SidePanel />);
  fake.reach(position);
  const old = fake.analyses.last();
  fake.tab.set(boardTab(played('mound', 'crane', 'split')));
  old.send({ result: analysisOf(position) });
  expect(old.signal.aborted).toBe(true);
  expect(markup()).toContain('thinking');
  expect(markup()).not.toContain('thumb');
});

test('typing in the game starts no new job', () => {
  const fake = opened(<SidePanel />);
  fake.reach(position);
  fake.tab.set(boardTab({ ...position }, 'sp'));
  screen.getByRole('img', { name: 'Row 2, being typed: SP' });
  expect(fake.analyses.asked).toHaveLength(1);
});

test('a suggestion says what to expect, with its figures one click deeper', () => {
  const fake = opened(<SidePanel />);
  fake.reach(position, { final: false, quality: 'heuristic' });
  expect(textOf('quality')).toBe('Still thinking…');
  fake.reach(position);
  expect(textOf('quality')).toBe('Best found');
  expect(button(/thumb/).textContent).toContain('Expect 2 or 3 more guesses, counting this one.');
  fake.reach(position, { quality: 'proven', suggestions: [suggestion('thumb', { winChance: 0.96 })] });
  expect(textOf('quality')).toBe('Fully checked');
  expect(button(/thumb/).textContent).toContain('Your chance of winning: 96%.');
  expect(markup()).not.toMatch(/bits|2\.25/);
  press('Details');
  expect(button(/thumb/).textContent).toContain('2.25 guesses to go, 1.50 bits, 3 buckets, largest 2');
});

test('it says when the pool was widened, and when a job failed', () => {
  const fake = opened(<SidePanel />);
  fake.reach(position, { widened: true });
  expect(textOf('widened')).toContain('No curated word fits');
  fake.analyses.last().send({ error: 'The list is empty.' });
  expect(screen.getByRole('alert').textContent).toBe('The list is empty.');
  expect(markup()).not.toContain('thumb');
});

test('hints climb from nothing to the candidates', () => {
  const fake = opened(<SidePanel />, { panelShows: 'nothing' });
  fake.reach(position);
  const steps = {
    'Count the words': 'count',
    'Give me a nudge': 'fact',
    'Give me a clue': 'crossword',
    'Show one letter': 'letter',
    'Reveal best guess': 'suggestions',
    'Show the words left': 'candidates',
  };
  for (const [request, id] of Object.entries(steps)) {
    expect(textOf(id)).toBeUndefined();
    press(request);
    expect(textOf(id)).toBeTruthy();
  }
});

test('it asks when to help until it is told, and "afterwards" overrules its level without changing it', async () => {
  const fake = opened(<SidePanel />);
  fake.reach(position, { trap: { shape: '_ound', size: 4, loseChance: 0.25 }, widened: true });
  expect(textOf('best-guess')).toBe('thumb');
  press(/^Coach me afterwards/);
  await waitFor(() => expect(textOf('help-question')).toBeUndefined());
  expect(markup()).not.toMatch(/thumb|[m_]ound|data-count|trap|curated/);
  expect(fake.settings.value).toMatchObject({ helpWhen: 'afterwards', panelShows: 'candidates' });
  press('Count the words');
  expect(textOf('count')).toBeTruthy();
});

test.each([
  ['nothing', ['Count the words']],
  ['count', ['Give me a nudge']],
  ['letter', ['Reveal best guess']],
  ['guess', []],
] as const)('showing %s, no more than one button stands out', (panelShows, main) => {
  opened(<SidePanel />, { panelShows }).reach(position);
  expect([...document.querySelectorAll('.primary')].map((each) => each.textContent)).toEqual(main);
});

test('nothing on the screen gives the game away until the player says yes', () => {
  const trap = { shape: '_ound', size: 4, loseChance: 0.05, probe: suggestion('mound') };
  const fake = opened(<SidePanel />);
  fake.reach(position, { ...ONE_LEFT, trap });
  press('What if…');
  expect(screen.queryByRole('textbox')).toBeNull();
  press('Reveal best guess');
  expect(markup()).not.toMatch(/[m_]ound|have a u|ends in/);
  press('Show it');
  expect(textOf('best-guess')).toBe('mound');
  fake.reach(played('mound', 'crane', 'split'), ONE_LEFT);
  expect(markup()).not.toContain('mound');
});

test('a trap names its shape and probe only once words are on show', () => {
  const trap = { shape: '_ound', size: 4, loseChance: 0.25, probe: suggestion('thumb'), probeLeaves: 1 };
  const fake = opened(<SidePanel />, { panelShows: 'count' });
  fake.reach(position, { trap });
  expect(markup()).not.toContain('trap');
  press('Give me a nudge');
  expect(textOf('trap')).toContain('4 words differ by only one letter');
  expect(markup()).not.toMatch(/_ound|thumb/);
  press('Show a word that separates them');
  expect(textOf('trap')).toContain('fit _OUND');
  press('Type THUMB');
  expect(fake.commands()).toEqual([{ type: 'type-word', word: 'thumb', at }]);
});

test.each([
  [1, 'thumb separates them.'],
  [4, 'thumb narrows them to 4 at most.'],
  [10, 'thumb is safer, though it may leave 10 of them.'],
])('a probe that may leave %i of twelve words says so', (probeLeaves, text) => {
  const trap = { shape: '_ound', size: 12, loseChance: 0.25, probe: suggestion('thumb'), probeLeaves };
  opened(<SidePanel />).reach(position, { trap });
  expect(textOf('trap')).toContain(text);
});

test('a word is looked up only when it is pressed, and may have no meaning', () => {
  const trap = { shape: '_ound', size: 4, loseChance: 0.25, probe: suggestion('thumb') };
  const fake = opened(<SidePanel />);
  fake.reach(position, { trap });
  expect(fake.jobs('clue').asked).toEqual([]);
  press('thumb');
  fake.jobs('clue').answer({ clue: 'Digit for hitchhiking' });
  expect(textOf('trap')).toContain('thumb Digit for hitchhiking');
  expect(fake.jobs('meaning').asked).toEqual([]);
  fake.jobs('clue').answer({});
  fake.jobs('meaning').answer({ meaning: { grammar: 'noun', text: 'a short thick finger' } });
  expect(textOf('trap')).toContain('thumb noun a short thick finger');
  fireEvent.click(screen.getByRole('option', { name: /hound/ }));
  fake.jobs('clue').answer({});
  fake.jobs('meaning').answer({});
  expect(textOf('chosen-meaning')).toMatch(/^hound .*no meaning/);
});

test('a suggestion types, becomes "Submit WORD" and outlives a deeper search', () => {
  const fake = opened(<SidePanel />);
  fake.reach(position);
  const first = button(/thumb/);
  fireEvent.click(first);
  fake.tab.set(boardTab(position, 'thumb'));
  expect(fake.commands()).toEqual([{ type: 'type-word', word: 'thumb', at }]);
  fake.analyses.answer(analysisOf(position, { suggestions: [suggestion('hound')] }));
  expect(button(/^Submit THUMB/)).toBe(first);
  fireEvent.click(first);
  expect(fake.commands()[1]).toEqual({ type: 'submit-word', word: 'thumb', at });
});

const blocked = (blockedBy, more = {}) =>
  boardTab(position, '', {
    game: { kind: 'board', position, typing: '', settled: true, blockedBy },
    ...more,
  });

test('it says why the tab would not type, for as long as that is so', async () => {
  const fake = opened(<SidePanel />);
  fake.reach(position);
  fake.tab.set(blocked('dialog'));
  fake.host.sendToTab.mockRejectedValue(new Error('Close the dialog first.'));
  press(/thumb/);
  await screen.findByText('Close the dialog first.');
  fake.tab.set(blocked(undefined));
  expect(markup()).not.toContain('Close the dialog');
});

test.each([
  ['dialog', /^Paused\. Close the game’s dialog/],
  ['menu', /^Paused\. Close the game’s menu/],
  ['hidden-tab', /^Paused\. .* tab is in view/],
  [undefined, /^Playing for you/],
])('auto-play that is held up by %s says so', (cause, text) => {
  const fake = opened(<SidePanel />);
  fake.tab.set(blocked(cause, { autoPlay: { running: true } }));
  expect(screen.getByTestId('auto-playing').querySelector('[role=status]')?.textContent).toMatch(text);
});

test('auto-play is confirmed first, and stops on Stop or on any key', () => {
  const fake = opened(<SidePanel />);
  fake.reach(position);
  press('Play it for me');
  press('Cancel');
  press('Play it for me');
  expect(fake.commands()).toEqual([]);
  press('Play to the end');
  fake.tab.set(boardTab(position, '', { autoPlay: { running: true } }));
  fireEvent.keyDown(document.body, { key: 'Enter', repeat: true });
  press('Stop');
  fireEvent.keyDown(document.body, { key: 'q' });
  fake.tab.set(boardTab(position, '', { autoPlay: { running: false, note: 'Stopped.' } }));
  fireEvent.keyDown(document.body, { key: 'q' });
  expect(fake.commands().map(({ type }) => type)).toEqual([
    'start-auto-play',
    'stop-auto-play',
    'stop-auto-play',
  ]);
  expect(textOf('auto-play-note')).toBe('Stopped.');
});

test("it follows the game's dark and high-contrast modes, and remembers them away from it", () => {
  const fake = opened(<SidePanel />);
  const look = () => [document.documentElement.dataset.theme, document.documentElement.dataset.contrast];
  expect(look()).toEqual(['light', 'normal']);
  fake.theme.set({ dark: true, highContrast: true });
  expect(look()).toEqual(['dark', 'high']);
  fake.tab.set(boardTab(position, '', { theme: { dark: false, highContrast: true } }));
  expect(look()).toEqual(['light', 'high']);
});

test('the focus moves on when the button that had it goes', async () => {
  opened(<SidePanel />).reach(position, ONE_LEFT);
  button('Reveal best guess').focus();
  press('Reveal best guess');
  await waitFor(() => expect(document.activeElement).toBe(button('Show it')));
});

test('unreadable stored data gets a notice, and is deleted only after a yes', async () => {
  const { local } = opened(<SidePanel />).host.db;
  await local.set({ games: 7 });
  expect((await screen.findByRole('alert')).textContent).toContain('could not read its finished games');
  press('Delete the old data');
  expect(await local.get()).toEqual({ games: 7 });
  press('Delete it');
  await waitFor(() => expect(local.data).toEqual({}));
});

test('a submitted row keeps its letters while it turns, and a further Enter does nothing', () => {
  const fake = opened(<SidePanel />);
  fake.reach(position);
  fake.tab.set(boardTab(position, 'thumb'));
  fake.tab.set(
    boardTab(position, '', {
      game: { kind: 'board', position, typing: '', turning: 'thumb', settled: false },
    }),
  );
  expect(textOf('board')).toBe('cranethumb');
  press(/^Submitted THUMB/);
  expect(fake.commands()).toEqual([]);
  fake.reach(played('mound', 'crane', 'thumb'));
  expect(screen.getByTestId('coach').getAttribute('aria-busy')).toBe('false');
  press(/^mound/);
  expect(fake.commands()).toMatchObject([{ type: 'type-word', word: 'mound' }]);
});

test('a screen that throws leaves the tabs working, and can be tried again', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const fake = opened(<SidePanel />);
  fake.games.set([{ date: '2024-03-01' }]);
  press('History');
  await screen.findByTestId('screen-fault');
  fake.games.set([]);
  press('Try again');
  await screen.findByTestId('no-games');
  vi.restoreAllMocks();
});
