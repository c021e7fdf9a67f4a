// @vitest-environment happy-dom

import { act, screen } from '@testing-library/preact';
import { Popup } from '../../src/extension/pages/popup.tsx';
import { SidePanel } from '../../src/extension/pages/side-panel.tsx';
import { hintsStore } from '../../src/storage/hints.ts';
import { DEFAULT_SETTINGS } from '../../src/storage/settings.ts';
import { Coach } from '../../src/ui/advice/coach.tsx';
import { analysisOf, FACTLESS, NUDGED, ONE_LEFT, played, suggestion } from './analyses.ts';
import { markup, opened, press, textOf } from './fake-host.tsx';

const position = played('mound', 'crane');

function panel(more = {}, panelShows = 'count') {
  const fake = opened(<SidePanel />, { panelShows });
  fake.reach(position, more);
  return fake;
}

test('"Another clue" moves the clue and the letter on to the next word, until the last', () => {
  panel({}, 'letter');
  press('Another clue');
  expect(textOf('crossword')).toContain('a hunting dog');
  expect(textOf('letter')).toBe('It starts with H.');
  expect(screen.queryByTestId('another-clue')).toBeNull();
});

const saved = () => act(() => new Promise((resolve) => setTimeout(resolve)));
const HOUND_FIRST = { suggestions: [suggestion('hound')] };

test('a clue comes at once, and neither a deeper search nor a reload changes it', async () => {
  const fake = panel({ final: false });
  for (const name of ['Give me a nudge', 'Give me a clue']) press(name);
  expect(textOf('crossword')).toContain('a small hill');
  fake.analyses.answer(analysisOf(position, HOUND_FIRST));
  expect(textOf('crossword')).toContain('a small hill');
  expect(fake.jobs('nudges').asked).toHaveLength(1);
  await saved();
  fake.reload(<Popup />);
  fake.reach(position, HOUND_FIRST);
  expect(textOf('crossword')).toContain('a small hill');
  expect(JSON.stringify(fake.stored(hintsStore).value)).not.toMatch(/crane|mound|hound|hill/);
});

test('a clue that shows unasked waits for the search to end', () => {
  const fake = panel({ final: false }, 'crossword');
  expect(textOf('crossword')).toBeUndefined();
  fake.analyses.answer(analysisOf(position, HOUND_FIRST));
  expect(textOf('crossword')).toContain('a hunting dog');
});

test('the fact goes when the clue moves on to a word of which it is false', () => {
  const fake = panel({}, 'crossword');
  fake.jobs('nudges').answer({ words: [NUDGED.words[0], FACTLESS.words[1]] });
  expect(textOf('fact')).toContain('have a U');
  press('Another clue');
  expect([textOf('fact'), textOf('crossword')]).toEqual([undefined, expect.stringContaining('hunting dog')]);
});

test.each([
  [{}, 'a small hill'],
  [ONE_LEFT, 'could give the game away'],
])('a hint asked for before Sidle knows that there is no fact is the clue', (more, shown) => {
  const fake = panel({ ...more, suggestions: [], final: false });
  press('Give me a hint');
  fake.host.jobs.watch = (request, ...rest) => fake.jobs(request.kind).watch(request, ...rest);
  fake.analyses.answer(analysisOf(position, { ...more, final: false }));
  fake.jobs('nudges').answer(FACTLESS);
  expect(markup()).toContain(shown);
  expect(textOf('crossword') === undefined).toBe(more === ONE_LEFT);
});

test('a fact that shows unasked does not turn into a clue', () => {
  panel({}, 'fact').jobs('nudges').answer(FACTLESS);
  expect([textOf('fact'), textOf('crossword')]).toEqual([undefined, undefined]);
  expect(textOf('next-hint')).toBe('Give me a clue');
});

test.each([
  [NUDGED, 'Give me a nudge'],
  [FACTLESS, 'Give me a clue'],
  [{ words: [{ ...FACTLESS.words[0], clue: undefined }] }, 'Show one letter'],
])('the button names the step that it will give', (nudges, name) => {
  panel().jobs('nudges').answer(nudges);
  expect(textOf('next-hint')).toBe(name);
});

test('a blank board loads no clues until a hint is asked for', () => {
  const fake = opened(<SidePanel />, { panelShows: 'count' });
  fake.reach(played('mound'));
  expect(fake.jobs('nudges').asked).toEqual([]);
  press('Give me a hint');
  expect(textOf('fact')).toContain('have a U');
});

test('hints show when they cannot be saved', async () => {
  const update = vi.spyOn(panel().host.db, 'update').mockRejectedValue(new Error('Full'));
  for (const name of ['Give me a nudge', 'Give me a clue']) {
    press(name);
    await saved();
  }
  expect(update).toHaveBeenCalledWith(hintsStore, expect.anything());
  expect(textOf('crossword')).toContain('a small hill');
});

test('what was asked for stays with its position, its day, and its game or try in practice', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 2, 1, 12) });
  onTestFinished(() => void vi.useRealTimers());
  const fake = opened(<div />);
  const settings = { ...DEFAULT_SETTINGS, panelShows: 'count' };
  const undated = { rows: position.rows };
  const boards = [
    { position },
    { position, practice: 1 },
    { position, practice: 2 },
    { position: { ...position, date: '2024-03-06' } },
    { position: played('mound', 'slate') },
    { position: undated },
  ];
  const showsWord = (board) => {
    fake.reload(<Coach {...board} settings={settings} target={{ add() {} }} onRepair={() => {}} />);
    fake.analyses.answer(analysisOf(board.position));
    return markup().includes('thumb');
  };
  for (const board of boards) {
    expect(showsWord(board)).toBe(false);
    press('Reveal best guess');
    await saved();
    expect(showsWord(board)).toBe(true);
  }
  vi.setSystemTime(new Date(2026, 2, 2, 12));
  expect([showsWord({ position }), showsWord({ position: undated })]).toEqual([true, false]);
});
