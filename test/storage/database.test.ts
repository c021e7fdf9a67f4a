import fc from 'fast-check';
import { addPastAnswers, deletePastAnswers } from '../../src/games/past-answers.ts';
import { discardUnreadable, dismissNotice, watchNotices } from '../../src/storage/notices.ts';
import { pastAnswersStore } from '../../src/storage/past-answers.ts';
import { changeSettings, DEFAULT_SETTINGS, settingsStore } from '../../src/storage/settings.ts';
import { readSlots, slotsOf } from '../../src/storage/store.ts';
import { importedListStore, setImportedList } from '../../src/storage/word-lists.ts';
import { addDays } from '../../src/wordle/dates.ts';
import { memoryDatabase } from './memory.ts';

let db = memoryDatabase();
let { local } = db;
beforeEach(() => {
  db = memoryDatabase();
  local = db.local;
});

const change = (changes) => changeSettings(db, changes);

function notices() {
  const seen = { now: undefined };
  watchNotices(db, (now) => Object.assign(seen, { now }), new AbortController().signal);
  return seen;
}

test('a store starts from its defaults, and saves with its version', async () => {
  expect(await db.get(settingsStore)).toEqual(DEFAULT_SETTINGS);
  await change({ pool: 'curated' });
  expect(local.data).toEqual({ settings: { version: 3, data: { ...DEFAULT_SETTINGS, pool: 'curated' } } });
});

test('a watcher gets each value until its signal ends', async () => {
  const watching = new AbortController();
  const pools = [];
  db.watch(settingsStore, ({ pool }) => pools.push(pool), watching.signal);
  await expect.poll(() => pools).toEqual(['likely']);
  await change({ pool: 'all' });
  await expect.poll(() => pools).toEqual(['likely', 'all']);
  watching.abort();
  expect(local.listeners.size).toBe(0);
});

test('a list is the same array until it changes', async () => {
  await setImportedList(db, { name: 'mine.txt', words: ['slate', 'crane', 'slate'] });
  const first = await db.get(importedListStore);
  expect(first).toEqual({ name: 'mine.txt', words: ['crane', 'slate'] });
  await change({ pool: 'all' });
  expect((await db.get(importedListStore)).words).toBe(first.words);
});

test('writers at the same moment lose nothing', async () => {
  const answers = Array.from({ length: 50 }, (_, i) => ({ date: addDays('2024-01-01', i), answer: 'crane' }));
  await Promise.all(answers.toReversed().map((past) => addPastAnswers(db, [past])));
  expect(await db.get(pastAnswersStore)).toEqual(answers);
});

test('a later answer replaces the earlier, and a bad one changes nothing', async () => {
  await addPastAnswers(db, [{ date: '2024-01-01', answer: 'crane' }]);
  const file = [
    { date: '2024-01-01', answer: 'slate' },
    { date: '2024-01-02', answer: 'abbey' },
  ];
  await addPastAnswers(db, file);
  await expect(addPastAnswers(db, [{ date: '2024-02-30', answer: 'crane' }])).rejects.toThrow('YYYY-MM-DD');
  expect(await db.get(pastAnswersStore)).toEqual(file);
});

test('deleting past answers stops sync from fetching them again', async () => {
  await change({ sync: 'on' });
  await deletePastAnswers(db);
  expect((await db.get(settingsStore)).sync).toBe('off');
});

test.each([
  ['corrupt', 'nonsense'],
  ['corrupt', null],
  ['corrupt', { version: 1, data: { ...DEFAULT_SETTINGS, strategy: 'psychic' } }],
  ['newer', { version: 99, data: DEFAULT_SETTINGS }],
])('%s data gives defaults and a notice, and outlives a save: %j', async (kind, stored) => {
  local.data.settings = stored;
  const seen = notices();
  expect(await db.get(settingsStore)).toEqual(DEFAULT_SETTINGS);
  await change({ pool: 'all' });
  expect((await db.get(settingsStore)).pool).toBe('all');
  expect(local.data.settings).toEqual(stored);
  await expect.poll(() => seen.now).toMatchObject([{ kind }]);

  await discardUnreadable(db, seen.now[0]);
  await expect.poll(() => seen.now).toEqual([]);
  expect(local.data).not.toHaveProperty('settings');
  expect((await db.get(settingsStore)).pool).toBe('all');
});

test('dismissing a notice keeps the data', async () => {
  local.data.games = 7;
  const seen = notices();
  await expect.poll(() => seen.now).toHaveLength(1);
  await dismissNotice(db, seen.now[0]);
  await expect.poll(() => seen.now).toEqual([]);
  expect(local.data.games).toBe(7);
});

test('with every slot unreadable, a save is refused', async () => {
  for (const slot of slotsOf(settingsStore)) local.data[slot] = 'nonsense';
  await expect(change({ pool: 'all' })).rejects.toThrow('discarded');
  expect(new Set(Object.values(local.data))).toEqual(new Set(['nonsense']));
});

test('a full storage keeps the old value and raises a notice', async () => {
  await change({ pool: 'all' });
  const seen = notices();
  local.isFull = true;
  await expect(change({ pool: 'curated' })).rejects.toThrow('full');
  expect((await db.get(settingsStore)).pool).toBe('all');
  await expect.poll(() => seen.now).toMatchObject([{ kind: 'unsaved' }]);
});

test('a read that fails is never passed off as the defaults, and is tried again under a notice', async () => {
  await change({ pool: 'all' });
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [seen, pools, watching] = [notices(), [], new AbortController()];
  await vi.advanceTimersByTimeAsync(0);
  const reads = vi.spyOn(local, 'get').mockRejectedValue(new Error('Connection lost'));
  db.watch(settingsStore, ({ pool }) => pools.push(pool), watching.signal);
  await expect(db.get(settingsStore)).rejects.toThrow('cannot read its storage');
  await expect(change({ pool: 'curated' })).rejects.toThrow('cannot read its storage');
  await vi.advanceTimersByTimeAsync(5000);
  expect([pools, seen.now]).toMatchObject([[], [{ kind: 'unavailable' }]]);

  reads.mockRestore();
  await vi.advanceTimersByTimeAsync(5000);
  expect([pools, seen.now, vi.getTimerCount()]).toEqual([['all'], [], 0]);
});

test('whatever is stored, reading gives valid data or the defaults', () => {
  const stored = fc.oneof(fc.jsonValue(), fc.record({ version: fc.constant(1), data: fc.jsonValue() }));
  fc.assert(
    fc.property(stored, (raw) => {
      for (const format of [settingsStore, pastAnswersStore, importedListStore]) {
        const { value, slot, unreadable } = readSlots(format, { [format.name]: raw });
        expect(value).toEqual(format.fallback);
        expect(slot).toBe(unreadable.length > 0 ? `${format.name}.2` : format.name);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('settings from before an option existed take its default, and are not damaged', async () => {
  local.data.settings = { version: 1, data: { pool: 'all' } };
  expect(await db.read(settingsStore)).toEqual({
    value: { ...DEFAULT_SETTINGS, pool: 'all' },
    slot: 'settings',
    isMigrated: true,
    unreadable: [],
  });
});
