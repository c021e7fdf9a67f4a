import fc from 'fast-check';
import { Runner, URGENCY, yieldToMessages } from '../../src/jobs/runner.ts';

/** A runner that goes on only when told, with jobs whose every step takes a whole slice. */
function bench() {
  let clock = 0;
  let resume: (() => void) | undefined;
  vi.spyOn(performance, 'now').mockImplementation(() => clock);
  const runner = new Runner<string>(() => new Promise((resolve) => (resume = resolve)));
  const seen = { log: [], started: [], alive: 0, mostAlive: 0 };

  function* work(key, steps) {
    seen.started.push(key);
    seen.mostAlive = Math.max(seen.mostAlive, ++seen.alive);
    try {
      for (const step of steps) {
        clock += 20;
        if (step instanceof Error) throw step;
        yield step;
      }
      return `${key} done`;
    } finally {
      seen.alive -= 1;
    }
  }
  const ask = (key, urgency, steps, log = seen.log) => {
    const controller = new AbortController();
    const watcher = { onResult: (result) => log.push(result), onError: (error) => log.push(error.message) };
    runner.run({ key, urgency, start: () => work(key, steps) }, watcher, controller.signal);
    return controller;
  };
  const run = async (slices = Number.POSITIVE_INFINITY) => {
    for (let i = 0; i < slices && resume; i++) {
      const go = resume;
      resume = undefined;
      go();
      await Promise.resolve();
    }
  };
  return { seen, ask, run, runner };
}

const LONG = new Array(10).fill(undefined);

afterEach(() => vi.restoreAllMocks());

test("a new position's first hint overtakes a review and another tab's search", async () => {
  const { seen, ask, run } = bench();
  ask('review', URGENCY.review, LONG);
  ask('old', URGENCY.hint, ['old first', ...LONG]);
  await run(3);
  ask('new', URGENCY.hint, ['new first', ...LONG]);
  await run(1);
  expect(seen.log).toEqual(['old first', 'new first']);
  await run();
  expect(seen.log.slice(2)).toEqual(['new done', 'old done', 'review done']);
});

test('while background work is held, other jobs run, and it goes on by itself afterwards', async () => {
  const { seen, ask, run, runner } = bench();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  ask('grade', URGENCY.background, LONG);
  runner.holdBackground(1000);
  ask('rehearsal', URGENCY.warmUp, LONG);
  await run();
  vi.advanceTimersByTime(600);
  runner.holdBackground(1000);
  vi.advanceTimersByTime(600);
  await run();
  expect(seen.log).toEqual(['rehearsal done']);
  vi.advanceTimersByTime(400);
  await run();
  expect(seen.log).toEqual(['rehearsal done', 'grade done']);
  vi.useRealTimers();
});

test('every tab has a first hint before any search goes on', async () => {
  const { seen, ask, run } = bench();
  for (const tab of 'abcdefghij') ask(tab, URGENCY.hint, ['first', ...LONG]);
  await run(9);
  expect(seen.log).toEqual(new Array(10).fill('first'));
});

test('two views share a job, and a third gets it from the cache', async () => {
  const { seen, ask, run } = bench();
  const logs = [[], [], []];
  const overlay = ask('a', URGENCY.hint, ['first', ...LONG], logs[0]);
  ask('a', URGENCY.hint, [], logs[1]);
  overlay.abort();
  await run();
  ask('a', URGENCY.hint, [], logs[2]);
  expect(logs).toEqual([['first'], ['first', 'a done'], ['a done']]);
  expect(seen.started).toEqual(['a']);
});

test('a job that no one wants stops within a slice and gives back its memory', async () => {
  const { seen, ask, run } = bench();
  ask('a', URGENCY.hint, LONG).abort();
  await run(1);
  expect(seen).toMatchObject({ alive: 0, log: [] });
});

test('a watcher that leaves on hearing the result so far does not keep the job going', async () => {
  const { seen, ask, run, runner } = bench();
  const view = ask('a', URGENCY.hint, ['first', ...LONG]);
  const leaving = new AbortController();
  runner.run({ key: 'a', urgency: URGENCY.background }, { onResult: () => leaving.abort() }, leaving.signal);
  view.abort();
  await run(1);
  expect(seen.alive).toBe(0);
});

test('a job that fails tells its watchers, and the next one runs', async () => {
  const { seen, ask, run } = bench();
  ask('a', URGENCY.review, LONG);
  ask('b', URGENCY.hint, [new Error('broken')]);
  await run();
  expect(seen.log).toEqual(['broken', 'a done']);
});

test('the cache forgets the oldest results', async () => {
  const { seen, ask, run } = bench();
  for (const key of [...Array(100).keys(), 99, 0]) {
    ask(String(key), URGENCY.hint, []);
    await run();
  }
  expect(seen.started.slice(99)).toEqual(['99', '0']);
});

test('in any order of asking and cancelling, one job is alive and no result goes backwards', async () => {
  const event = fc.record({ key: fc.nat(5), urgency: fc.nat(3), slices: fc.nat(4), cancel: fc.boolean() });
  await fc.assert(
    fc.asyncProperty(fc.array(event, { maxLength: 20 }), async (events) => {
      const { seen, ask, run } = bench();
      const kept = [];
      for (const { key, urgency, slices, cancel } of events) {
        const log = [];
        const controller = ask(`job ${key}`, urgency, ['1', undefined, '2', undefined, '3'], log);
        await run(slices);
        if (cancel) controller.abort();
        else kept.push({ key, log });
      }
      await run();
      for (const { key, log } of kept)
        expect(log).toEqual(['1', '2', '3', `job ${key} done`].slice(-log.length));
      expect([seen.alive, seen.mostAlive]).toEqual([0, Math.min(events.length, 1)]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('the pause between slices ends even if its message is lost', async () => {
  const lost = vi.spyOn(MessagePort.prototype, 'postMessage').mockImplementation(() => {});
  await yieldToMessages();
  expect(lost).toHaveBeenCalledOnce();
  lost.mockRestore();
}, 10_000);
