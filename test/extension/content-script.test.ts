// @vitest-environment happy-dom
import { changeSettings } from '../../src/storage/settings.ts';
import { memoryDatabase } from '../storage/memory.ts';

afterEach(() => {
  vi.doUnmock('../../src/extension/database.ts');
  vi.doUnmock('../../src/extension/tab/tab.ts');
});

it('starts with the player’s own settings, and not the defaults, when the first read fails', async () => {
  const db = memoryDatabase();
  await changeSettings(db, { helpWhen: 'afterwards' });
  const started = [];
  class Tab {
    constructor(readonly settings) {}
    start = () => started.push(this.settings.helpWhen);
  }
  vi.doMock('../../src/extension/database.ts', () => ({ db }));
  vi.doMock('../../src/extension/tab/tab.ts', () => ({ Tab }));
  const { default: script } = await import('../../entrypoints/game.content.ts');
  vi.useFakeTimers();
  vi.spyOn(db.local, 'get').mockRejectedValueOnce(new Error('The disk is busy.'));
  script.main(new AbortController());
  await vi.runAllTimersAsync();
  expect(started).toEqual(['afterwards']);
});
