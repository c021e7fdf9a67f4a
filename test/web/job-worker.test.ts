import { JobWorker } from '../../src/web/job-worker.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Workers that load at once, and then answer each ping after `delay`. */
function withWorkers(delay: number) {
  const workers = [];
  const jobWorker = new JobWorker(() => {
    const answer = (ms) =>
      setTimeout(() => worker.isAlive && worker.onmessage({ data: { kind: 'ping' } }), ms);
    const worker = {
      isAlive: true,
      got: [],
      postMessage: (message) => (message.kind === 'ping' ? answer(delay) : worker.got.push(message)),
      terminate: () => Object.assign(worker, { isAlive: false }),
    };
    answer(0);
    workers.push(worker);
    return worker;
  });
  return { workers, jobWorker };
}

test('a worker that answers is kept through a long job, and no timer outlasts the job', () => {
  const { workers, jobWorker } = withWorkers(20);
  const port = jobWorker.connect();
  vi.advanceTimersByTime(600_000);
  port.close();
  vi.advanceTimersByTime(2000);
  expect([workers.length, vi.getTimerCount()]).toEqual([1, 0]);
});

test('a worker that ends is replaced, and the next one is first given what the page stores', () => {
  const { workers, jobWorker } = withWorkers(20);
  jobWorker.store({ a: 1 });
  jobWorker.store({ b: 2 });
  vi.advanceTimersByTime(100);
  workers[0].terminate();
  jobWorker.connect().onClose(() => jobWorker.connect());
  vi.advanceTimersByTime(4000);
  expect(workers[1].got).toEqual([
    { kind: 'stored', items: { a: 1, b: 2 } },
    { kind: 'open', id: 2 },
  ]);
});

test('a worker that is only slow is in the end given the time that it needs', () => {
  const { workers, jobWorker } = withWorkers(10_000);
  const ask = () => jobWorker.connect().onClose(ask);
  ask();
  vi.advanceTimersByTime(600_000);
  expect(workers.map(({ isAlive }) => isAlive)).toEqual([false, false, true]);
});
