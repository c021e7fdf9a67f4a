// How long a player waits for a hint in Chromium, and how much memory the worker takes. Build first.

import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { loadCustom } from '../../src/coach/on-demand.ts';
import { parsePastAnswers } from '../../src/formats/past-answers.ts';
import { type FinishedGame, isGraded } from '../../src/storage/games.ts';
import { STRATEGIES } from '../../src/wording/strategies.ts';
import { addDays, localDate } from '../../src/wordle/dates.ts';
import { type Position, rowFor } from '../../src/wordle/position.ts';
import { WORD_LENGTHS } from '../../src/wordle/word.ts';
import { clientsPage, inside } from '../browser/inside.ts';
import { Rig } from '../browser/rig.ts';
import { readOnDemand } from '../build/on-demand.ts';
import { type TimedGame, variedGames } from './extension/games.ts';
import { type Latency, timeRow } from './extension/latency.ts';
import { type Memory, memoryMeter, totalOf } from './extension/memory.ts';
import { keptGames } from './kept-games.ts';
import { percentile, scalarBaseline } from './scalar.ts';
import { readWords } from './words.ts';

/** Memory is read for this long at most, since a classic strategy may play on from an empty board for longer. */
const MOST_MS_A_JOB = 5000;

/** With --lengths, a first hint that takes longer than this many of the daily game's fails the run. */
const MOST_TIMES_DAILY = 2;

const flags = new Command('bench:extension')
  .option('--positions <count>', 'how many positions to time', '100')
  .option('--allowed <file>', "the game's accepted words; default: the bundled ones")
  .option('--history <file>', 'past answers to store first')
  .option('--games <count>', 'how many finished games to store first', '0')
  .option('--grading', 'store those games without grades, so that they are graded meanwhile')
  .option('--memory', 'measure memory alone')
  .option('--latency', 'time the hints alone')
  .option(
    '--lengths',
    "time only the first hints of friends' puzzles, at each length, against the daily game's",
  )
  .parse()
  .opts();

const count = Number(flags.positions);
if (!Number.isInteger(count) || count < 1) throw new Error('--positions takes a whole number above zero');
const kept = Number(flags.games);
if (!Number.isInteger(kept) || kept < 0) throw new Error('--games takes a whole number');
const allowed = flags.allowed ? readWords(flags.allowed) : undefined;
const history = flags.history
  ? parsePastAnswers(readFileSync(flags.history), flags.history).dated
  : undefined;
const games = variedGames(count, addDays(history?.at(-1)?.date ?? localDate(), -count), { allowed, history });

/** At the game's real pace. A cold worker is stopped before each row is typed, as it is while a player thinks. */
async function timeGames(rig: Rig, cold: boolean, timed = games): Promise<Latency[]> {
  console.error(`Timing a ${cold ? 'cold' : 'warm'} worker…`);
  const latencies: Latency[] = [];
  for (const { words, ...options } of timed) {
    const tab = await rig.openGame({ ...options, speed: 1 });
    await tab.overlay.locator('[data-testid=best-guess][data-final=true]').waitFor();
    for (const [i, word] of words.entries()) {
      if (cold) await rig.stopWorker();
      latencies.push(await timeRow(tab, word, i + 1));
      await tab.waitForRows(i + 1);
    }
    await tab.page.close();
  }
  return latencies;
}

function positionsOf({ answer, words, hard, date }: TimedGame): Position[] {
  return words.map((_, i) => ({
    rows: words.slice(0, i + 1).map((word) => rowFor(word, answer)),
    hard,
    date,
  }));
}

/** The timed positions, and then the fullest ones under every strategy, all in one life of the worker, with the meanings loaded. */
async function peakMemory(rig: Rig): Promise<Memory> {
  console.error('Measuring memory…');
  await rig.stopWorker();
  await inside(rig, 'changeSettings', {});
  const [page, measure] = [await clientsPage(rig), await memoryMeter(rig)];
  const advise = (position: Position): Promise<Memory> => {
    const advice = `sidle.finalAdvice(${JSON.stringify(position)}, AbortSignal.timeout(${MOST_MS_A_JOB}))`;
    const call = `${advice}.catch((error) => error.name === 'TimeoutError' || Promise.reject(error))`;
    return measure(() => page.evaluate(call));
  };
  await page.evaluate("sidle.meaningOf('crane')");
  const peaks: Memory[] = [];
  for (const position of games.flatMap(positionsOf)) peaks.push(await advise(position));
  for (const strategy of STRATEGIES) {
    for (const pool of ['likely', 'all']) {
      await inside(rig, 'changeSettings', { strategy, pool, guessPool: 'all' });
      peaks.push(await advise({ rows: [] }), await advise({ rows: [rowFor('fuzzy', 'shore')] }));
    }
  }
  return peaks.reduce((most, each) => (totalOf(each) > totalOf(most) ? each : most));
}

async function latencyTable(rig: Rig): Promise<string[]> {
  const { nsPerPair } = scalarBaseline();
  const warm = await timeGames(rig, false);
  const cold = await timeGames(rig, true);
  const line = (label: string, latencies: Latency[], hint: keyof Latency): string => {
    const times = latencies.map((each) => each[hint]);
    const [median, p95, most] = [0.5, 0.95, 1].map((share) => percentile(times, share));
    const cells = [median, p95, most].map((ms) => ms.toFixed(0));
    return `| ${label} | ${cells.join(' | ')} | ${(p95 / nsPerPair).toFixed(1)} |`;
  };
  const ratio = (hint: keyof Latency): string => {
    const [slow, quick] = [cold, warm].map((all) =>
      percentile(
        all.map((each) => each[hint]),
        0.95,
      ),
    );
    return (slow / quick).toFixed(2);
  };
  return [
    `Scalar baseline: ${nsPerPair.toFixed(1)} ns a pair.\n`,
    "| From the last tile's colour | Median ms | p95 ms | Most ms | p95 in millions of scalar pairs |",
    '|---|--:|--:|--:|--:|',
    line('First hint', warm, 'first'),
    line('First hint, cold worker', cold, 'first'),
    line('Final hint', warm, 'final'),
    line('Final hint, cold worker', cold, 'final'),
    `\nCold over warm at the 95th percentile: first hint ${ratio('first')}, final hint ${ratio('final')}.`,
  ];
}

/** The 95th percentile of a first hint at each length, as a multiple of the daily game's. */
async function lengthsTable(rig: Rig): Promise<string[]> {
  const lines = [
    '| First hint | p95 ms | Times the daily game’s | Cold worker, p95 ms | Times the daily game’s |',
    '|---|--:|--:|--:|--:|',
  ];
  let daily: number[] | undefined;
  for (const custom of [undefined, ...WORD_LENGTHS]) {
    if (custom) await loadCustom(readOnDemand, custom);
    const timed = custom ? variedGames(count, localDate(), { custom }) : games;
    const runs = [await timeGames(rig, false, timed), await timeGames(rig, true, timed)];
    const p95s = runs.map((run) =>
      percentile(
        run.map(({ first }) => first),
        0.95,
      ),
    );
    daily ??= p95s;
    const ratios = daily.map((ms, i) => p95s[i] / ms);
    if (ratios.some((ratio) => ratio > MOST_TIMES_DAILY)) process.exitCode = 1;
    const cells = p95s.flatMap((ms, i) => [ms.toFixed(0), ratios[i].toFixed(2)]);
    lines.push(`| ${custom ? `${custom} letters` : 'The daily game'} | ${cells.join(' | ')} |`);
  }
  return lines;
}

const rig = await Rig.launch();
try {
  if (allowed) rig.site.words = allowed;
  if (history) await inside(rig, 'addPastAnswers', history);
  await inside(rig, 'addGames', keptGames(kept, { past: history, isGraded: !flags.grading }));
  await inside(rig, 'changeSettings', { overlayShows: 'guess' });
  // Opening a game is what gives the extension the game's list.
  if (flags.memory) await (await rig.openGame()).overlay.locator('[data-final=true]').first().waitFor();
  console.log(
    `${count} positions, ${rig.site.words.length} accepted words, ${history?.length ?? 0} past answers, ${kept} kept games.`,
  );
  if (flags.lengths) console.log((await lengthsTable(rig)).join('\n'));
  else if (!flags.memory) console.log((await latencyTable(rig)).join('\n'));
  if (!flags.latency && !flags.lengths) {
    const memory = await peakMemory(rig);
    const mb = (bytes: number): string => (bytes / 1e6).toFixed(1);
    console.log(
      `\nThe worker at its fullest, with meanings loaded: ${mb(totalOf(memory))} MB (heap ${mb(memory.heap)}, ` +
        `array buffers ${mb(memory.buffers)}, WebAssembly ${mb(memory.wasm)}).`,
    );
  }
  if (flags.grading) {
    const graded = ((await inside(rig, 'gamesStore')) as FinishedGame[]).filter(isGraded);
    console.log(`${graded.length} of the kept games were graded meanwhile.`);
  }
} finally {
  await rig.close();
}
