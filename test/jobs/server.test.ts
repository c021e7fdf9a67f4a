import { setImmediate } from 'node:timers/promises';
import { finalResult, jobClient } from '../../src/jobs/client.ts';
import { JOB_KINDS } from '../../src/jobs/kinds.ts';
import { JobServer } from '../../src/jobs/server.ts';
import { changeSettings } from '../../src/storage/settings.ts';
import { rowFor } from '../../src/wordle/position.ts';
import { memoryDatabase } from '../storage/memory.ts';
import { connectTo } from './ports.ts';

test('the count comes before any ranking, and hints are answered without restarting the search', async () => {
  const db = memoryDatabase();
  let gate: Promise<unknown> = Promise.resolve();
  const pause = () => setImmediate().then(() => gate);
  const server = new JobServer(db, pause, async () => ({ length: 5, texts: '' }));
  const jobs = jobClient(connectTo(server), db);
  const position = { rows: [rowFor('crane', 'mound'), rowFor('split', 'mound')] };
  const starts = vi.spyOn(JOB_KINDS.analyse, 'run');

  // The search is held at its first pause until the hints have come.
  let open: (value?: unknown) => void;
  gate = new Promise((resolve) => {
    open = resolve;
  });
  const results = [];
  const life = new AbortController();
  jobs.watch({ kind: 'analyse', position }, ({ result }) => result && results.push(result), life.signal);
  await vi.waitUntil(() => results.length > 0, 30_000);
  expect(results).toMatchObject([{ suggestions: [], final: false }]);
  const { candidates } = await finalResult(jobs, { kind: 'candidates', position, most: 100 });
  expect(candidates).toHaveLength(results[0].count);
  expect((await finalResult(jobs, { kind: 'nudges', position })).words[0].place).toBeDefined();

  open();
  await vi.waitUntil(() => results.at(-1).final, 30_000);
  expect(results.at(-1).suggestions).not.toEqual([]);
  expect(starts).toHaveBeenCalledOnce();
  life.abort();
});

test('a job is not answered from defaults while storage fails, and is answered once it works', async () => {
  const db = memoryDatabase();
  await changeSettings(db, { pool: 'curated' });
  const jobs = jobClient(
    connectTo(
      new JobServer(
        db,
        () => setImmediate(),
        async () => ({}),
      ),
    ),
    db,
  );
  const request = { kind: 'candidates', position: { rows: [rowFor('crane', 'mound')] }, most: 5 };
  const expected = await finalResult(jobs, request);
  const reads = vi.spyOn(db.local, 'get').mockRejectedValue(new Error('Connection lost'));
  const states = [];
  jobs.watch(request, (state) => states.push(state), new AbortController().signal);
  await expect
    .poll(() => states.slice(0, 2), { timeout: 20_000 })
    .toEqual([{}, { error: expect.stringContaining('cannot read its storage') }]);
  reads.mockRestore();
  await expect.poll(() => states.at(-1), { timeout: 20_000 }).toEqual({ result: expected, final: true });
});
