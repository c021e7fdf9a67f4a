import { setImmediate } from 'node:timers/promises';
import { finalResult, jobClient } from '../../src/jobs/client.ts';
import { JOB_KINDS } from '../../src/jobs/kinds.ts';
import { JobServer } from '../../src/jobs/server.ts';
import { jobPort } from '../../src/web/ports.ts';
import { rowFor } from '../../src/wordle/position.ts';
import { memoryDatabase } from '../storage/memory.ts';

test('the count comes before any ranking, and hints are answered without restarting the search', async () => {
  const db = memoryDatabase();
  let gate: Promise<unknown> = Promise.resolve();
  const pause = () => setImmediate().then(() => gate);
  const server = new JobServer(db, pause, async () => ({ clues: {} }));
  const jobs = jobClient(() => {
    const { port1, port2 } = new MessageChannel();
    server.serve(jobPort(port2));
    return jobPort(port1);
  }, db);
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
  const ranked = { words: [], isTrap: false };
  expect((await finalResult(jobs, { kind: 'crossword', position, ranked })).words[0].letter).toBeDefined();

  open();
  await vi.waitUntil(() => results.at(-1).final, 30_000);
  expect(results.at(-1).suggestions).not.toEqual([]);
  expect(starts).toHaveBeenCalledOnce();
  life.abort();
});
