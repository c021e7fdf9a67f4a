import { keepPageGame, saveGrades } from '../../src/games/history.ts';
import { addPastAnswers } from '../../src/games/past-answers.ts';
import { finalResult, jobClient } from '../../src/jobs/client.ts';
import { settingsStore } from '../../src/storage/settings.ts';
import { refusedStore } from '../../src/storage/word-lists.ts';
import { addDays } from '../../src/wordle/dates.ts';
import { positionKey } from '../../src/wordle/position.ts';
import { memoryDatabase } from '../storage/memory.ts';

let [db, ports, isServerGone] = [memoryDatabase(), [], false];

function connect() {
  if (isServerGone) return undefined;
  const port = {
    sent: [],
    closed: false,
    post: (message) => port.sent.push(message),
    onMessage: (receive) => Object.assign(port, { receive }),
    onClose: (drop) => Object.assign(port, { drop }),
    close: () => Object.assign(port, { closed: true }),
  };
  ports.push(port);
  return port;
}

const finalAdvice = (position, signal) =>
  finalResult(jobClient(connect, db), { kind: 'analyse', position }, signal);

const position = { rows: [{ word: 'crane', colours: 'xxxxx' }], date: '2024-05-05' };
const change = (changes) => db.update(settingsStore, (settings) => ({ ...settings, ...changes }));
const answer = (port, final, more = {}) =>
  port.receive({ kind: 'result', final, result: { position, final }, ...more });

function watching() {
  const [states, controller] = [[], new AbortController()];
  jobClient(connect, db).watch(
    { kind: 'analyse', position },
    (state) => states.push(state),
    controller.signal,
  );
  const statusOf = ({ result, error }) => (error ? 'failed' : result ? 'ready' : 'thinking');
  return { states, controller, statuses: () => states.map(statusOf) };
}

beforeEach(() => {
  [db, ports, isServerGone] = [memoryDatabase(), [], false];
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

test('after the final result no port or timer is left', () => {
  const { statuses } = watching();
  answer(ports[0], false);
  expect(ports[0].closed).toBe(false);
  answer(ports[0], true);
  expect(statuses()).toEqual(['thinking', 'ready', 'ready']);
  expect([ports.length, ports[0].closed, vi.getTimerCount()]).toEqual([1, true, 0]);
});

test('ending the signal closes the port, and a late result is dropped', () => {
  const { statuses, controller } = watching();
  controller.abort();
  answer(ports[0], true);
  expect([ports[0].closed, statuses()]).toEqual([true, ['thinking']]);
});

test('a result for another position is dropped', () => {
  const { statuses } = watching();
  answer(ports[0], true, { result: { position: { ...position, hard: true } } });
  expect(statuses()).toEqual(['thinking']);
});

test('a stopped worker is asked again, however often, while it gives results', () => {
  const { states } = watching();
  for (let stop = 0; stop < 100; stop++) {
    answer(ports[stop], false);
    ports[stop].drop();
    vi.runAllTimers();
  }
  answer(ports[100], true);
  expect(ports[100].sent).toEqual(ports[0].sent);
  expect(states.at(-1).result.final).toBe(true);
});

test('a worker that never answers, or an extension that has gone, is a failure', () => {
  const silent = watching();
  for (let i = 0; i < ports.length; i++) {
    ports[i].drop();
    vi.runAllTimers();
  }
  expect(silent.statuses()).toEqual(['thinking', 'failed']);
  isServerGone = true;
  expect(watching().statuses()).toEqual(['thinking', 'failed']);
});

test.each([
  ['strategy', () => change({ strategy: 'minimax' })],
  ['refused words', () => db.update(refusedStore, () => ['moist'])],
])('a change of %s withdraws the advice at once and asks again', async (_, act) => {
  const { statuses } = watching();
  answer(ports[0], false);
  await act();
  answer(ports[0], true);
  expect(statuses()).toEqual(['thinking', 'ready', 'thinking']);
  expect(ports.map(({ closed }) => closed)).toEqual([true, false]);
});

test('a setting that the solver does not use leaves the job alone', async () => {
  watching();
  await change({ overlayCollapsed: true });
  expect(ports.map(({ closed }) => closed)).toEqual([false]);
});

test('a won game’s answer has the job asked again, and its grade does not', async () => {
  watching();
  const game = { date: '2024-01-10', hard: false, rows: [{ word: 'abbey', colours: 'ggggg' }] };
  await keepPageGame(db, game);
  vi.runAllTimers();
  await saveGrades(db, new Map([[positionKey(game), { skill: 50, luck: 50, par: 3, rows: [{ cost: 0 }] }]]));
  vi.runAllTimers();
  expect(ports).toHaveLength(2);
});

test('while past answers keep coming, the advice holds still', async () => {
  const { statuses } = watching();
  answer(ports[0], true);
  for (let day = 10; day < 20; day++) {
    await addPastAnswers(db, [{ date: `2024-01-${day}`, answer: 'abbey' }]);
    vi.advanceTimersByTime(600);
  }
  expect(ports).toHaveLength(1);
  vi.runAllTimers();
  answer(ports[1], false);
  answer(ports[1], true);
  expect(statuses()).toEqual(['thinking', 'ready', 'ready']);
});

test('in a long sync the advice catches up every ten seconds, but a running job is left to finish', async () => {
  const { statuses } = watching();
  let day = 0;
  const sync = async (seconds) => {
    for (let i = 0; i < seconds; i++) {
      await addPastAnswers(db, [{ date: addDays('2023-01-01', day++), answer: 'abbey' }]);
      vi.advanceTimersByTime(1000);
    }
  };
  answer(ports[0], true);
  await sync(30);
  expect(ports.map(({ closed }) => closed)).toEqual([true, false]);
  answer(ports[1], true);
  await sync(1);
  expect([ports.length, statuses()]).toEqual([3, ['thinking', 'ready', 'ready']]);
});

test('the final advice waits out interim results, and rejects when it is called off', async () => {
  const advice = finalAdvice(position, new AbortController().signal);
  answer(ports[0], false);
  answer(ports[0], true);
  expect((await advice).final).toBe(true);

  const controller = new AbortController();
  const calledOff = finalAdvice(position, controller.signal);
  controller.abort();
  await expect(calledOff).rejects.toThrow();
  expect([ports[1].closed, db.local.listeners.size]).toEqual([true, 0]);
});
