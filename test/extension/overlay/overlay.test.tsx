// @vitest-environment happy-dom
import { fireEvent, render, screen } from '@testing-library/preact';
import { expect, test, vi } from 'vitest';
import { Overlay } from '../../../src/extension/overlay/overlay.tsx';
import { HostContext } from '../../../src/ui/host.ts';
import { analysisOf, FACTLESS, NUDGED, ONE_LEFT, played, suggestion } from '../../ui/analyses.ts';
import { boardTab, button, markup, opened, press, textOf } from '../../ui/fake-host.tsx';

const position = played('mound', 'crane');
const next = played('mound', 'crane', 'split');

const box = { left: 0, top: 0, right: 200, bottom: 400 };
const placesFor = (...shapes) => ({
  roomy: shapes.map((shape) => ({ ...box, shape })),
  badge: { ...box, shape: 'badge' as const },
  dot: { ...box, shape: 'dot' as const },
  opened: [{ ...box, shape: 'block' as const }],
});

/** `position`, `analysis`, `typed`, `turning` and `whyStopped` go into the tab's snapshot and advice. */
function overlay(first = {}) {
  const given = {
    position,
    analysis: analysisOf(position),
    unasked: 'count',
    places: placesFor('card'),
    onPlace: vi.fn(),
    collapsed: false,
    onCollapse: vi.fn(),
    onCommand: vi.fn(),
    ...first,
  };
  const view = ({ position, analysis, typed = '', turning, whyStopped, ...props }) => {
    const game = { kind: 'board', position, typing: typed, settled: true, turning: turning && typed };
    const { snapshot } = boardTab(position, '', { game, autoPlay: { running: false, note: whyStopped } });
    return <Overlay snapshot={snapshot} advice={{ result: analysis }} {...props} />;
  };
  const fake = opened(<div />);
  const wrapper = ({ children }) => <HostContext value={fake.host}>{children}</HostContext>;
  const { rerender } = render(view(given), { wrapper });
  return { fake, ...given, change: (more) => rerender(view(Object.assign(given, more))) };
}

test.each(['card', 'bar'] as const)('the %s shows the count alone, and the word in one click', (layout) => {
  overlay({ places: placesFor(layout) });
  expect(screen.getByTestId('count').dataset.count).toBe('4');
  expect(markup()).not.toMatch(/thumb|mound|have a u/);
  fireEvent.click(screen.getByTestId('reveal'));
  expect(textOf('best-guess')).toBe('thumb');
  expect(textOf('confirm')).toBeUndefined();
});

test('hints come one at a time, and go with the row', () => {
  const { change } = overlay({ unasked: 'nothing' });
  expect(textOf('count')).toBeUndefined();
  press('Count the words');
  expect(textOf('count')).toBe('3 likely words, 4 possible');
  press('Give me a nudge');
  expect(textOf('fact')?.trim()).toBe('All the words left have a U.');
  press('Give me a clue');
  expect(textOf('crossword')).toContain('a small hill');
  expect(textOf('letter')).toBeUndefined();
  press('Show one letter');
  expect(textOf('letter')).toBe('It ends in D.');
  expect(markup()).not.toMatch(/thumb|mound/);
  press('Reveal best guess');
  change({ position: next, analysis: analysisOf(next) });
  expect(markup()).not.toMatch(/thumb|have a u|small hill|ends in|possible/);
});

test('advice for another position is dropped', () => {
  overlay({ position: next, unasked: 'guess' });
  expect(markup()).toContain('thinking');
  expect(markup()).not.toMatch(/thumb|data-count/);
});

test.each(['count', 'guess'] as const)(
  'showing the %s unasked, it asks before it gives the game away',
  (unasked) => {
    overlay({ unasked, analysis: analysisOf(position, ONE_LEFT) });
    expect(textOf('confirm')).toBeUndefined();
    press('Reveal best guess');
    press('Not yet');
    press('Reveal best guess');
    fireEvent.click(screen.getByTestId('confirm'), { detail: 2 });
    expect(markup()).not.toContain('mound');
    fireEvent.click(screen.getByTestId('confirm'));
    expect(textOf('best-guess')).toBe('mound');
  },
);

test('a reveal pressed while it is thinking still asks first', () => {
  const { change } = overlay({ analysis: undefined });
  press('Reveal best guess');
  change({ analysis: analysisOf(position, ONE_LEFT) });
  expect(textOf('confirm')).toBe('Show it');
  expect(markup()).not.toContain('mound');
});

test('with one word left, a clue asks first, and a yes to it is not a yes to the word', () => {
  overlay({ analysis: analysisOf(position, ONE_LEFT), unasked: 'letter' });
  press('Give me a nudge');
  expect(textOf('fact')).toContain('have a U');
  press('Give me a clue');
  expect(textOf('crossword')).toBeUndefined();
  press('Show it');
  press('Show one letter');
  expect(textOf('letter')).toBe('It ends in D.');
  press('Reveal best guess');
  expect(markup()).not.toContain('mound');
});

test('with four greens the letter is the word, and asks again', () => {
  const nearly = played('mound', 'bound');
  overlay({ position: nearly, analysis: analysisOf(nearly, ONE_LEFT) });
  for (const name of ['Give me a nudge', 'Give me a clue', 'Show it']) press(name);
  press('Show one letter');
  expect([textOf('letter'), textOf('confirm')]).toEqual([undefined, 'Show it']);
});

test('a double click on Hint takes one step', () => {
  overlay();
  for (const detail of [1, 2]) fireEvent.click(screen.getByTestId('next-hint'), { detail });
  fireEvent.click(screen.getByTestId('reveal'), { detail: 2 });
  expect([textOf('fact'), textOf('best-guess')]).toEqual(['All the words left have a U.', undefined]);
  expect(textOf('crossword')).toBeUndefined();
});

test('a letter stands alone when there is no clue, and a failure to load the clues is told', () => {
  const { fake } = overlay({ unasked: 'letter' });
  fake.jobs('nudges').answer({ words: [{ ...NUDGED.words[0], clue: undefined, place: 1 }] });
  expect(textOf('letter')).toBe('One word that fits has O as its 2nd letter.');
  fake.jobs('nudges').last().send({ error: 'No file.' });
  expect(markup()).toContain('no file.');
});

test('the shortcut climbs one step a press, and opens a collapsed overlay', () => {
  const { change, onCollapse, fake } = overlay({ collapsed: true });
  fake.pressShortcut();
  expect(onCollapse).toHaveBeenCalledWith(false);
  change({ collapsed: false });
  expect(textOf('fact')).toContain('have a U');
  fake.pressShortcut();
  fake.pressShortcut();
  expect([textOf('letter'), textOf('best-guess')]).toEqual(['It ends in D.', undefined]);
  fake.pressShortcut();
  expect(textOf('best-guess')).toBe('thumb');
});

test('an offensive best guess is masked until clicked', () => {
  overlay({
    unasked: 'guess',
    analysis: analysisOf(position, { suggestions: [suggestion('mound', { offensive: true })] }),
  });
  expect(markup()).not.toContain('mound');
  press(/may offend/);
  expect(textOf('best-guess')).toBe('mound');
});

test('it types, and submits only on a second, separate press', () => {
  const { change, onCommand } = overlay({ unasked: 'guess' });
  press('Type it');
  expect(onCommand).toHaveBeenCalledWith(expect.objectContaining({ type: 'type-word', word: 'thumb' }));
  change({ typed: 'thumb' });
  fireEvent.click(button('Submit THUMB'), { detail: 2 });
  expect(fireEvent.keyDown(button('Submit THUMB'), { key: 'Enter', repeat: true })).toBe(false);
  expect(onCommand).toHaveBeenCalledOnce();
  press('Submit THUMB');
  expect(onCommand).toHaveBeenCalledWith(expect.objectContaining({ type: 'submit-word', word: 'thumb' }));
});

test('why a word could not be typed is told until the board changes', async () => {
  const { change } = overlay({
    unasked: 'guess',
    onCommand: () => Promise.reject(new Error('A dialog is open.')),
  });
  press('Type it');
  expect((await screen.findByTestId('remark')).textContent).toBe('A dialog is open.');
  change({ typed: 't' });
  expect(textOf('remark')).toBeUndefined();
});

test('a click takes no focus; Enter on a button stays here, and a letter goes back to the game', () => {
  overlay();
  const heard: string[] = [];
  window.addEventListener('keydown', ({ key }) => heard.push(key));
  const reveal = screen.getByTestId('reveal');
  expect(fireEvent.mouseDown(reveal)).toBe(false);
  reveal.focus();
  fireEvent.keyDown(reveal, { key: 'Enter' });
  fireEvent.keyDown(reveal, { key: 'a' });
  expect(heard).toEqual(['a']);
  expect(document.activeElement).toBe(document.body);
});

test('where a page cannot open the panel it shows the shortcut', () => {
  const { change } = overlay({ panelShortcut: 'Alt+Shift+K' });
  expect([textOf('panel-shortcut'), textOf('open-panel')]).toEqual(['Sidebar: Alt+Shift+K', undefined]);
  const onOpenPanel = vi.fn();
  change({ onOpenPanel });
  press('Open the panel');
  expect(onOpenPanel).toHaveBeenCalledOnce();
});

const trapped = analysisOf(position, { trap: { shape: '_ound', size: 4, loseChance: 0.25 } });

test.each([['card'], ['bar'], []])(
  'a trap waits for the first hint, and gives no letter: %s',
  (...shapes) => {
    const hintActions = { noteHelp: vi.fn(async () => {}), keepHints: async () => {} };
    overlay({ analysis: trapped, places: placesFor(...shapes), hintActions });
    const helpNoted = () => hintActions.noteHelp.mock.calls.map(([, help]) => help);
    expect(markup()).not.toContain('trap');
    if (shapes.length === 0) fireEvent.click(screen.getByTestId('badge'));
    expect(markup()).not.toContain('trap');
    expect(helpNoted()).toEqual(['count']);
    fireEvent.click(screen.getByTestId('next-hint'));
    expect(textOf('trap')).toMatch(/trap/i);
    expect(markup()).not.toContain('_ound');
    expect(helpNoted()).toEqual(['count', 'hint']);
  },
);

test('where no fact is worth giving, a bar warns of a trap beside the first clue', () => {
  const { fake } = overlay({ analysis: trapped, places: placesFor('bar') });
  fake.jobs('nudges').answer(FACTLESS);
  press('Clue');
  expect([textOf('trap'), textOf('crossword')]).toEqual([
    expect.stringMatching(/trap/i),
    expect.stringContaining('hill'),
  ]);
  press('Letter');
  expect(textOf('trap')).toBeUndefined();
});

test('the main button is the next small hint, until only the best guess is left', () => {
  overlay();
  const main = () => [...document.querySelectorAll('.primary')].map((each) => each.textContent);
  for (const name of ['Give me a nudge', 'Give me a clue', 'Show one letter']) {
    expect(main()).toEqual([name]);
    press(name);
  }
  expect(main()).toEqual(['Reveal best guess']);
});

const won = played('mound', 'crane', 'mound');
const scored = {
  skill: 86.2,
  luck: 36.8,
  ownGame: { rows: played('mound', 'crane', 'split', 'mound').rows },
};

test.each(['card', 'slim', 'bar', 'block'])(
  'the %s ends a game with its scores and the way to its review',
  (shape) => {
    const analysis = analysisOf(won, { status: 'won' });
    const { fake, onReview } = overlay({
      position: won,
      analysis,
      places: placesFor(shape),
      onReview: vi.fn(),
    });
    fake.reviews.answer({ rows: [] }, false);
    expect(textOf('scores')).toBeUndefined();
    press('See my review');
    expect(onReview).toHaveBeenCalledOnce();
    fake.reviews.answer(scored);
    expect(textOf('scores')).toBe('Skill 86 · Luck 37 · Sidle took 3');
  },
);

test.each([
  ['a good win that it watched', position, scored, 1],
  ['a win that was over when the page opened', won, scored, 0],
  ['a slow win with a weak guess', position, { ...scored, ownGame: { rows: [won.rows[1]] } }, 0],
])('it celebrates only a good win as it happens: %s', (_, first, review, bursts) => {
  const ended = analysisOf(won, { status: 'won' });
  const { fake, change } = overlay({ position: first, analysis: first === won ? ended : analysisOf(first) });
  change({ position: won, analysis: ended });
  const rows = won.rows.map((row) => ({ ...row, skill: 20, findings: [] }));
  for (const job of fake.reviews.asked) job.send({ result: { ...review, status: 'won', rows }, final: true });
  expect(screen.queryAllByTestId('celebration')).toHaveLength(bursts);
});

test('a kept game is scored in the mode that it was played in', () => {
  const { fake } = overlay({ position: won, analysis: analysisOf(won, { status: 'won' }) });
  fake.games.set([{ ...won, hard: true }]);
  expect(fake.reviews.last().position.hard).toBe(true);
});

test('the badge tells of the end of a game, even to a player who wants nothing unasked', () => {
  overlay({
    position: won,
    analysis: analysisOf(won, { status: 'won' }),
    places: placesFor(),
    unasked: 'nothing',
  });
  expect(textOf('badge')).toBe('Solved');
});

test('the badge has a sign when auto-play has stopped, and opens to the reason', () => {
  overlay({ places: placesFor(), whyStopped: 'The game did not take THUMB.' });
  press(/^Auto-play stopped/);
  expect(textOf('remark')).toBe('The game did not take THUMB.');
});

test('the shortcut shows a question that was out of sight, and only the next press answers it', () => {
  const { change, fake } = overlay({ analysis: analysisOf(position, ONE_LEFT) });
  press('Reveal best guess');
  change({ collapsed: true });
  fake.pressShortcut();
  change({ collapsed: false });
  expect([textOf('confirm'), textOf('best-guess')]).toEqual(['Show it', undefined]);
  fake.pressShortcut();
  expect(textOf('best-guess')).toBe('mound');
});

test('the badge has the count, opens on request and closes at the next key for the game', () => {
  const { change, onCollapse, fake } = overlay({ places: placesFor() });
  const isOpen = () => textOf('reveal') !== undefined;
  expect([screen.getByTestId('count').dataset.count, isOpen()]).toEqual(['4', false]);
  for (const close of [
    () => fireEvent.keyDown(document.body, { key: 'a' }),
    () => fireEvent.pointerDown(document.body),
    () => press('Close Sidle'),
  ]) {
    fireEvent.click(screen.getByTestId('badge'));
    fireEvent.click(button('Close Sidle'), { detail: 2 });
    fireEvent.keyDown(document.body, { key: 'Tab' });
    fireEvent.keyDown(screen.getByTestId('reveal'), { key: 'Enter' });
    expect(isOpen()).toBe(true);
    close();
    expect(isOpen()).toBe(false);
  }
  fake.pressShortcut();
  expect(isOpen()).toBe(true);
  change({ position: next, analysis: analysisOf(next) });
  expect(isOpen()).toBe(false);
  expect(onCollapse).not.toHaveBeenCalled();
});

test('the badge keeps the count from a player who wants nothing unasked', () => {
  overlay({ places: placesFor(), unasked: 'nothing' });
  expect(textOf('badge')).toBe('Sidle');
});

test('while the row turns, its button says so and does nothing', () => {
  const { onCommand } = overlay({ unasked: 'guess', typed: 'thumb', turning: true });
  press('Submitted THUMB');
  expect(onCommand).not.toHaveBeenCalled();
});

test.each(['bar', 'block', 'slim'])('Reveal in the %s keeps the warning of a trap', (shape) => {
  overlay({ analysis: trapped, places: placesFor(shape) });
  for (const request of ['Nudge', 'Clue', 'Reveal']) press(request);
  expect([textOf('trap'), textOf('best-guess')]).toEqual([expect.stringMatching(/trap/i), 'thumb']);
});
