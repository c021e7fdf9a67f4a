// @vitest-environment happy-dom
import { fireEvent, render, screen, waitFor } from '@testing-library/preact';
import { jobClient } from '../../src/jobs/client.ts';
import { JobServer } from '../../src/jobs/server.ts';
import { changeSettings, DEFAULT_SETTINGS, settingsStore } from '../../src/storage/settings.ts';
import { gameListStore, importedListStore, refusedStore } from '../../src/storage/word-lists.ts';
import { HostContext } from '../../src/ui/host.ts';
import { Openers } from '../../src/ui/openers/openers.tsx';
import { Options } from '../../src/ui/options/options.tsx';
import { memoryDatabase } from '../storage/memory.ts';
import { enter, opened, press, textOf } from './fake-host.tsx';

const FIELD = /^A word, or a pair/;
const rating = (words, expectedGuesses, more = {}) => ({ words: words.split('+'), expectedGuesses, ...more });

const LEADERS = {
  count: 4500,
  margin: { normal: 0.004, hard: 0.012 },
  best: { normal: [rating('trace', 3.5), rating('slate', 3.502)], hard: [rating('least', 3.6)] },
};

const verdictOf = (words, more = {}) => ({
  normal: rating(words, 3.7, { rank: 1840, extraPerYear: 73 }),
  hard: rating(words, 3.605, { rank: 3, extraPerYear: 1.8, secondAllowed: 0.12 }),
  inTable: true,
  unlisted: [],
  ...more,
});

function openers(settings = {}) {
  const fake = opened(<Openers settings={{ ...DEFAULT_SETTINGS, ...settings }} />, settings);
  fake.jobs('best-openers').answer(LEADERS);
  const judge = (text, more?) => {
    enter(FIELD, text);
    fake.jobs('opener').answer({ done: 1, value: verdictOf(text, more) });
  };
  return { ...fake, judge };
}

const figures = () =>
  screen.getAllByRole('row').map((row) => [...row.children].map((cell) => cell.textContent));

test('a word gets its figures in both modes, and the screen says what they assume', () => {
  openers().judge('adieu');
  expect(textOf('opener-verdict')).toMatch(
    /^adieuADIEU costs you a little.*It costs you about one guess every 5 games, compared with trace/,
  );
  expect(figures().slice(1)).toEqual([
    ['Guesses a game', '3.70', '3.60'],
    ['Rank among 4,500 everyday words', '1,840', '3'],
    ['Extra guesses in a year of daily games', '73', '2'],
  ]);
  expect(textOf('opener-assumptions')).toMatch(
    /without past answers.*good to 0.004 guesses, or 0.012 in hard mode/,
  );
});

test('a hard-mode player is told of hard mode, and a gap within the margin is not called', () => {
  openers({ hardMode: 'on' }).judge('adieu');
  expect(textOf('opener-verdict')).toMatch(
    /as good as openers get.*too close to call against least.* in hard mode/,
  );
});

test('the favourite is judged unasked, and a listed word at a press', () => {
  const { jobs } = openers({ opener: 'crane', secondOpener: 'spilt' });
  expect(jobs('opener').last().words).toEqual(['crane', 'spilt']);
  press('SLATE');
  expect(jobs('opener').last().words).toEqual(['slate']);
});

test('pressing the listed word that was typed over brings its verdict back', () => {
  const { judge, jobs } = openers();
  judge('trace');
  const field = screen.getByLabelText<HTMLInputElement>(FIELD);
  fireEvent.input(field, { target: { value: 'tra' } });
  press('TRACE');
  jobs('opener').answer({ done: 1, value: verdictOf('trace') });
  expect([field.value, textOf('opener-verdict')]).toEqual(['trace', expect.stringMatching(/^traceTRACE/)]);
});

test('a pair shows progress, can be stopped and started again', () => {
  const { jobs } = openers();
  enter(FIELD, 'CRANE + spilt');
  jobs('opener').answer({ done: 0.4 }, false);
  expect(screen.getByRole<HTMLProgressElement>('progressbar').value).toBe(0.4);
  press('Stop');
  expect(jobs('opener').last().signal.aborted).toBe(true);
  expect(screen.queryByRole('progressbar')).toBeNull();
  press('Start again');
  jobs('opener').answer({ done: 1, value: verdictOf('crane+spilt', { inTable: false }) });
  expect(textOf('opener-verdict')).toMatch(
    /^cranespiltCRANE\+SPILT.*Would rank.*Hard mode allows it in 12% of games/,
  );
});

test('a verdict is withdrawn when other text is refused, and an unlisted word is said to be so', async () => {
  const { judge } = openers();
  judge('tarse', { unlisted: ['tarse'] });
  expect(textOf('opener-verdict')).toMatch(/TARSE is not in Sidle.s list/);
  enter(FIELD, 'tars');
  await screen.findByText(/"tars" is not a word/);
  expect(textOf('opener-verdict')).toBeUndefined();
});

test('a partner is found on request, and the pair can become the favourite', async () => {
  const { jobs, judge, settings } = openers();
  judge('adieu');
  expect(jobs('partners').asked).toEqual([]);
  press('Find a partner');
  jobs('partners').answer({ done: 1, value: [rating('adieu+snort', 3.8)] });
  press('ADIEU+SNORT');
  jobs('opener').answer({ done: 1, value: verdictOf('adieu+snort') });
  press('Make it my opener');
  jobs('opener-faults').answer({ faults: [null, null] });
  await waitFor(() => expect(settings.value).toMatchObject({ opener: 'adieu', secondOpener: 'snort' }));
});

test('the sheet is for the mode that is ticked, and is printed only when whole', () => {
  const { jobs, judge, host } = openers();
  host.printSheet = vi.fn();
  judge('adieu');
  press('Make a sheet of second words');
  const replies = [{ colours: 'xxxxy', word: 'mount' }];
  jobs('opener-sheet').answer({ done: 1, value: { word: 'adieu', hard: false, replies } });
  expect(textOf('opener-sheet')).toContain('mount');
  fireEvent.click(screen.getByLabelText('Hard mode'));
  expect(textOf('opener-sheet')).toBeUndefined();
  expect(screen.getByText<HTMLButtonElement>('Print').disabled).toBe(true);
  jobs('opener-sheet').answer({ done: 1, value: { word: 'adieu', hard: true, replies } });
  press('Print');
  expect(host.printSheet.mock.calls).toEqual([['adieu', true]]);
});

/** The options over real stores and real jobs. */
function realOptions() {
  const db = memoryDatabase();
  const server = new JobServer(db, async () => {}, vi.fn());
  const connect = () => {
    const inboxes = [[], []];
    const end = (own) => ({
      post: (message) => queueMicrotask(() => inboxes[1 - own].map((listener) => listener(message))),
      onMessage: (listener) => inboxes[own].push(listener),
      onClose() {},
      close() {},
    });
    server.serve(end(1));
    return end(0);
  };
  render(
    <HostContext value={{ db, jobs: jobClient(connect, db), openOptions() {} }}>
      <Options />
    </HostContext>,
  );
  return db;
}

const says = (text) => waitFor(() => expect(textOf('opener-status')).toMatch(text));

test('what the options say of the opener follows the word lists and the game’s refusals', async () => {
  const db = realOptions();
  await screen.findByLabelText('Favourite opener');
  enter('Favourite opener', 'Adieu');
  await screen.findByText('Sidle will open with ADIEU.');
  await db.update(importedListStore, () => ({ name: 'mine.txt', words: ['crane', 'mound'] }));
  await waitFor(() => expect(screen.queryByText('Sidle will open with ADIEU.')).toBeNull(), {
    timeout: 5000,
  });
  await says(/^ADIEU is not in the word list in use, so Sidle will choose/);
  await db.update(importedListStore, () => null);
  await says(/^Sidle will open with ADIEU\.$/);
  await changeSettings(db, { secondOpener: 'snort' });
  await says(/ADIEU, then SNORT unless/);
  await db.update(refusedStore, () => ['snort']);
  await says(/^Sidle will open with ADIEU\. The game refused SNORT/);
  await db.update(refusedStore, () => ['adieu']);
  await says(/^The game refused ADIEU/);
});

test('the options refuse a word that the list in use lacks, and an empty field clears the pair', async () => {
  const db = realOptions();
  await screen.findByLabelText('Favourite opener');
  enter('Favourite opener', 'tarse+doily');
  await says(/TARSE, then DOILY.*TARSE is not in Sidle.s list/);
  await db.update(gameListStore, () => ['crane', 'doily', 'tarse']);
  enter('Favourite opener', 'crane zzzzz');
  await screen.findByText('ZZZZZ is not in the word list in use.');
  expect(await db.get(settingsStore)).toMatchObject({ opener: 'tarse', secondOpener: 'doily' });
  enter('Favourite opener', '');
  await says(/^Sidle will choose the opener/);
  expect(await db.get(settingsStore)).toMatchObject({ opener: null, secondOpener: null });
});
