import { clientsPage, inContentScript, inside } from '../../../scripts/browser/inside.ts';
import { analyse } from '../../../src/coach/analyse.ts';
import { review } from '../../../src/coach/review/review.ts';
import { DEFAULT_SETTINGS } from '../../../src/storage/settings.ts';
import { addDays } from '../../../src/wordle/dates.ts';
import { sending } from '../harness/inspect.ts';
import { useRig } from '../harness/use-rig.ts';
import { expectedHint, positionOf } from './expected.ts';

const rig = useRig({ keepsDefaults: true });
const DATE = '2024-05-05';
const KEYS = [
  'settings',
  'pastAnswers',
  'gameList',
  'importedList',
  'refused',
  'games',
  'manual',
  'theme',
  'sync',
];

const local = async (call) => (await rig().extensionPage()).evaluate(`chrome.storage.local.${call}`);
const adviceFor = async (position) =>
  (await clientsPage(rig())).evaluate((it) => sidle.finalAdvice(it, new AbortController().signal), position);

test.each([
  ['corrupt', { version: 1, data: 42 }, /damaged/],
  ['from a newer version', { version: 99, data: { precious: true } }, /newer version/],
])(
  'with every store %s, a game works on defaults, with a notice, and the data is kept',
  async (_, bad, notice) => {
    const before = Object.fromEntries(KEYS.map((key) => [key, bad]));
    await local(`set(${JSON.stringify(before)})`);
    const game = await rig().openGame({ answer: 'abbey', date: DATE, rows: ['crane'] });
    await expect.poll(() => game.count()).toBe(expectedHint(positionOf('abbey', ['crane'])).count);
    await (await rig().openPanel(game)).getByText(notice).first().waitFor();

    await game.play('abbey');
    await inside(rig(), 'changeSettings', { pool: 'curated' });
    await expect.poll(() => inside(rig(), 'gamesStore')).toHaveLength(1);
    expect(await inside(rig(), 'settingsStore')).toEqual({ ...DEFAULT_SETTINGS, pool: 'curated' });
    expect(await local('get()')).toMatchObject(before);
    await (await rig().openOptions()).getByText(notice).first().waitFor();
  },
);

test('over quota, hints go on, a notice says so and what was saved stands', async () => {
  await inside(rig(), 'changeSettings', { pool: 'curated' });
  await (await rig().extensionPage()).evaluate(async () => {
    const { local } = chrome.storage;
    await local.set({ filler: 'x'.repeat(local.QUOTA_BYTES - (await local.getBytesInUse()) - 10) });
  });
  const game = await rig().openGame({ answer: 'abbey', date: DATE, rows: ['crane'] });
  const { count } = expectedHint(positionOf('abbey', ['crane']), { pool: 'curated' });
  await expect.poll(() => game.count()).toBe(count);
  expect(await game.reveal()).toMatch(/^[a-z]{5}$/);
  await expect(inside(rig(), 'changeSettings', { strategy: 'expected-size' })).rejects.toThrow('full');
  expect(await inside(rig(), 'settingsStore')).toEqual({ ...DEFAULT_SETTINGS, pool: 'curated' });
  await (await rig().openPanel(game)).getByText(/could not save/).waitFor();

  await local('remove("filler")');
  await inside(rig(), 'changeSettings', { strategy: 'expected-size' });
  expect((await inside(rig(), 'settingsStore')).strategy).toBe('expected-size');
});

test('a won game is kept once with its review, and its answer counts only for later puzzles', async () => {
  const history = Array.from({ length: 60 }, (_, i) => addDays(DATE, i - 60)).map((date) => ({
    date,
    answer: rig().site.answerOn(date),
  }));
  await inside(rig(), 'addPastAnswers', history);
  const position = positionOf('abbey', ['crane', 'bleat']);
  const undated = { rows: position.rows };
  const tomorrow = { ...position, date: addDays(DATE, 1) };
  const before = await Promise.all([position, undated, tomorrow].map(adviceFor));

  const game = await rig().openGame({ answer: 'abbey', date: DATE, rows: ['crane', 'bleat', 'abbey'] });
  const played = positionOf('abbey', ['crane', 'bleat', 'abbey']);
  const { skill, luck } = review(played);
  await expect.poll(() => inside(rig(), 'gamesStore')).toMatchObject([{ ...played, skill, luck }]);
  await game.reload();
  expect(await inside(rig(), 'pastAnswersStore')).toEqual(history);
  expect([await adviceFor(position), await adviceFor(undated)]).toEqual(before.slice(0, 2));
  expect(await adviceFor(tomorrow)).not.toEqual(before[2]);
  expect(await inside(rig(), 'gamesStore')).toHaveLength(1);
});

test("the game's list is used when it holds 95% of ours, and otherwise ignored", async () => {
  const ours = rig().site.words;
  rig().site.words = [...ours.slice(600), 'zzzzz', 'aaaab'];
  const game = await rig().openGame({ date: DATE });
  await expect.poll(() => game.count()).toBe(ours.length - 598);
  const kept = rig().site.words.toSorted();
  expect(await inside(rig(), 'gameListStore')).toEqual(kept);

  for (const words of [ours.slice(700), [...ours, 'CRANE'], [...ours, 'toolong']]) {
    const message = sending({ type: 'game-list', words: words.join(' ') });
    await inContentScript(rig(), game.page, message);
    expect(await inside(rig(), 'gameListStore')).toEqual(kept);
  }
});

test('a favourite opener is played first, unless the accepted words lack it', async () => {
  const empty = { rows: [], date: DATE };
  await inside(rig(), 'changeSettings', { opener: 'adieu' });
  expect((await adviceFor(empty)).suggestions[0].word).toBe('adieu');
  const allowed = ['abbey', 'crane', 'moist', 'slate'];
  await inside(rig(), 'setImportedList', { name: 'mine.txt', words: allowed });
  expect((await adviceFor(empty)).suggestions).toEqual(analyse(empty, { allowed }).suggestions);
});
