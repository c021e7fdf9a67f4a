import fc from 'fast-check';
import { DEFAULT_SETTINGS } from '../../src/bridge/settings.ts';
import { discardUnreadable, dismissNotice, watchNotices } from '../../src/bridge/stores/notices.ts';
import { addPastAnswers, deletePastAnswers, pastAnswersStore } from '../../src/bridge/stores/past-answers.ts';
import { settingsStore } from '../../src/bridge/stores/settings.ts';
import { readSlots, slotsOf } from '../../src/bridge/stores/slots.ts';
import { update } from '../../src/bridge/stores/update.ts';
import { importedListStore, setImportedList } from '../../src/bridge/stores/word-lists.ts';
import { addDays } from '../../src/wordle/dates.ts';
import browser, { resetBrowser } from './fake-browser.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));
beforeEach(resetBrowser);

const { local } = browser.storage;
const change = (changes) => update(settingsStore, (settings) => ({ ...settings, ...changes }));

function notices() {
  const seen = { now: undefined };
  watchNotices((now) => Object.assign(seen, { now }), new AbortController().signal);
  return seen;
}

test('a store starts from its defaults, and saves with its version', async () => {
  expect(await settingsStore.get()).toEqual(DEFAULT_SETTINGS);
  await change({ pool: 'curated' });
  expect(local.data).toEqual({ settings: { version: 1, data: { ...DEFAULT_SETTINGS, pool: 'curated' } } });
});

test('a watcher gets each value until its signal ends', async () => {
  const watching = new AbortController();
  const pools = [];
  settingsStore.watch(({ pool }) => pools.push(pool), watching.signal);
  await expect.poll(() => pools).toEqual(['likely']);
  await change({ pool: 'all' });
  await expect.poll(() => pools).toEqual(['likely', 'all']);
  watching.abort();
  expect(local.onChanged.listeners.size).toBe(0);
});

test('a list is the same array until it changes', async () => {
  await setImportedList({ name: 'mine.txt', words: ['slate', 'crane', 'slate'] });
  const first = await importedListStore.get();
  expect(first).toEqual({ name: 'mine.txt', words: ['crane', 'slate'] });
  await change({ pool: 'all' });
  expect((await importedListStore.get()).words).toBe(first.words);
});

test('writers at the same moment lose nothing', async () => {
  const answers = Array.from({ length: 50 }, (_, i) => ({ date: addDays('2024-01-01', i), answer: 'crane' }));
  await Promise.all(answers.toReversed().map((past) => addPastAnswers([past])));
  expect(await pastAnswersStore.get()).toEqual(answers);
});

test('an import says what it added and changed, and a bad one changes nothing', async () => {
  await addPastAnswers([{ date: '2024-01-01', answer: 'crane' }]);
  const file = [
    { date: '2024-01-01', answer: 'slate' },
    { date: '2024-01-02', answer: 'abbey' },
  ];
  expect(await addPastAnswers(file)).toEqual({ added: 1, changed: 1 });
  await expect(addPastAnswers([{ date: '2024-02-30', answer: 'crane' }])).rejects.toThrow('YYYY-MM-DD');
  expect(await pastAnswersStore.get()).toEqual(file);
});

test('deleting past answers stops sync from fetching them again', async () => {
  await change({ sync: 'on' });
  await deletePastAnswers();
  expect((await settingsStore.get()).sync).toBe('off');
});

test.each([
  ['corrupt', 'nonsense'],
  ['corrupt', null],
  ['corrupt', { version: 1, data: { ...DEFAULT_SETTINGS, strategy: 'psychic' } }],
  ['newer', { version: 2, data: DEFAULT_SETTINGS }],
])('%s data gives defaults and a notice, and outlives a save: %j', async (kind, stored) => {
  local.data.settings = stored;
  const seen = notices();
  expect(await settingsStore.get()).toEqual(DEFAULT_SETTINGS);
  await change({ pool: 'all' });
  expect((await settingsStore.get()).pool).toBe('all');
  expect(local.data.settings).toEqual(stored);
  await expect.poll(() => seen.now).toMatchObject([{ kind }]);

  await discardUnreadable(seen.now[0]);
  await expect.poll(() => seen.now).toEqual([]);
  expect(local.data).not.toHaveProperty('settings');
  expect((await settingsStore.get()).pool).toBe('all');
});

test('dismissing a notice keeps the data', async () => {
  local.data.games = 7;
  const seen = notices();
  await expect.poll(() => seen.now).toHaveLength(1);
  await dismissNotice(seen.now[0]);
  await expect.poll(() => seen.now).toEqual([]);
  expect(local.data.games).toBe(7);
});

test('with every slot unreadable, a save is refused', async () => {
  for (const slot of slotsOf('settings')) local.data[slot] = 'nonsense';
  await expect(change({ pool: 'all' })).rejects.toThrow('discarded');
  expect(new Set(Object.values(local.data))).toEqual(new Set(['nonsense']));
});

test('a full storage keeps the old value and raises a notice', async () => {
  await change({ pool: 'all' });
  const seen = notices();
  local.isFull = true;
  await expect(change({ pool: 'curated' })).rejects.toThrow('full');
  expect((await settingsStore.get()).pool).toBe('all');
  await expect.poll(() => seen.now).toMatchObject([{ kind: 'unsaved' }]);
});

test('whatever is stored, reading gives valid data or the defaults', () => {
  const stored = fc.oneof(fc.jsonValue(), fc.record({ version: fc.constant(1), data: fc.jsonValue() }));
  fc.assert(
    fc.property(stored, (raw) => {
      for (const { format } of [settingsStore, pastAnswersStore, importedListStore]) {
        const { value, slot, unreadable } = readSlots(format, { [format.name]: raw });
        expect(value).toEqual(format.fallback);
        expect(slot).toBe(unreadable.length > 0 ? `${format.name}.2` : format.name);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
