import * as v from 'valibot';
import { syncStore } from '../../src/extension/sync/record.ts';
import { readSlots } from '../../src/storage/store.ts';
import { STORES } from '../../src/storage/stores.ts';
import { memoryDatabase, withBoards } from './memory.ts';
// Every store as the release 339e632 saved it. It never changes.
import released from './released.json';

const stores = [...STORES, syncStore];

/** What each store must still hold when it is opened. */
const OPENED = {
  settings: { ...released.settings.data, popupShows: 'fact' },
  pastAnswers: [
    { date: '2024-03-10', answer: 'plums' },
    { date: '2024-03-11', answer: 'otter' },
  ],
  gameList: ['abbey', 'crane', 'slate'],
  importedList: { name: 'mine.txt', words: ['crane', 'mound'] },
  refused: ['moist'],
  games: released.games.data,
  manual: {
    ...released.manual.data,
    isDateKnown: false,
    undo: released.manual.data.undo.map((rows) => ({ rows })),
  },
  theme: released.theme.data,
  sync: { trouble: 'busy', notBefore: released.sync.data.notBefore },
};

describe.each(Object.keys(released))("the release's %s", (name) => {
  const store = stores.find((each) => each.name === name);

  test.each([
    [name, {}],
    [`${name}.2`, { [name]: 'damaged' }],
    [`${name}.2`, {}],
    [`${name}.4`, { [name]: { version: 99, data: {} }, [`${name}.2`]: 7, [`${name}.3`]: null }],
  ])('opens whole under %s beside %j, and again after a save', async (slot, unreadable) => {
    const db = memoryDatabase(stores);
    db.local.data = { ...unreadable, [slot]: released[name] };
    expect(await db.read(store)).toMatchObject({ slot });
    expect(withBoards(await db.get(store))).toMatchObject(OPENED[name]);
    await db.update(store, structuredClone);
    expect(withBoards(await db.get(store))).toMatchObject(OPENED[name]);
    expect(db.local.data).toMatchObject(unreadable);
  });
});

test('settings that the release gave up on do not come back over the ones it saved since', () => {
  const stored = { settings: { version: 1, data: { pool: 'all' } }, 'settings.2': released.settings };
  expect(readSlots(STORES[0], stored).value).toMatchObject(OPENED.settings);
});

test('migrations run in order from the stored version, and one that throws loses nothing', () => {
  const migrations = [(text) => `${text.trim()} two`, (text) => `${text} three`];
  const store = { name: 'note', schema: v.string(), fallback: '', migrations };
  const opened = (version, data) => readSlots(store, { note: { version, data } });
  expect([1, 2, 3].map((version) => opened(version, 'one').value)).toEqual([
    'one two three',
    'one three',
    'one',
  ]);
  expect(opened(1, 5)).toEqual({
    value: '',
    slot: 'note.2',
    unreadable: [{ slot: 'note', damage: 'corrupt' }],
  });
  const afterDowngrade = { note: { version: 3, data: 'new' }, 'note.2': { version: 1, data: 'old' } };
  expect(readSlots(store, afterDowngrade).value).toBe('new');
});
