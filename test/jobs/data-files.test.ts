import TABLE from '../../data/on-demand/meanings.generated.json';
import { JobServer } from '../../src/jobs/server.ts';
import { memoryDatabase } from '../storage/memory.ts';

const serverWith = (load) => new JobServer(memoryDatabase(), async () => {}, load);

test('a data file is loaded once, and only for a job that needs it', async () => {
  const load = vi.fn(async () => TABLE);
  const server = serverWith(load);
  const position = { rows: [{ word: 'might', colours: 'xgggg' }], hard: false };
  await server.inBackground({ kind: 'analyse', position });
  expect(load).not.toHaveBeenCalled();
  const results = await Promise.all(
    ['coves', 'xxxxx'].map((word) => server.inBackground({ kind: 'meaning', word })),
  );
  expect(results).toEqual([{ meaning: { grammar: 'the plural of COVE', text: 'a small inlet' } }, {}]);
  expect(load.mock.calls).toEqual([['meanings.generated.json']]);
});

test('a file that failed to load is asked for again', async () => {
  const server = serverWith(vi.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue(TABLE));
  await expect(server.inBackground({ kind: 'meaning', word: 'crane' })).rejects.toThrow('could not load');
  expect(await server.inBackground({ kind: 'meaning', word: 'crane' })).toHaveProperty('meaning.text');
});
