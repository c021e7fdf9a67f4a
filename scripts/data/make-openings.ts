// Writes data/openings.json. An argument narrows the run to the entries whose names start with it:
//   npm run data:openings -- best likely --history answers.csv
// With --custom 6 it writes the table of that length's custom puzzles, in data/custom-openings.json.
// `likely` keeps one opener whether or not past answers are known. With --history, that opener is the best
// over both cases, the second being the day after its last answer.

import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadCustom } from '../../src/coach/on-demand.ts';
import { parsePastAnswers } from '../../src/formats/past-answers.ts';
import { judge, workOut } from '../../src/solver/advise.ts';
import type { OpeningEntry } from '../../src/solver/custom-data.ts';
import { GameTurn } from '../../src/solver/game-turn.ts';
import { OPENER_TOLERANCE, openingKey } from '../../src/solver/openings.ts';
import { SUGGESTION_COUNT } from '../../src/solver/prospects.ts';
import { lossCostOf } from '../../src/solver/search/problem.ts';
import { shortlistFor } from '../../src/solver/search/search.ts';
import { finish } from '../../src/solver/steps.ts';
import type { Effort, Move } from '../../src/solver/types.ts';
import { isEveryday } from '../../src/solver/words/lists.ts';
import { poolOf } from '../../src/solver/words/pool.ts';
import { allGreen, patternToString } from '../../src/wordle/feedback.ts';
import { WORD_LENGTHS } from '../../src/wordle/word.ts';
import { buildOnDemand, readOnDemand } from '../build/on-demand.ts';
import { customSetups, encodeMoves, openingSetups } from './opening-table.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { history: { type: 'string' }, custom: { type: 'string' } },
});
const custom = WORD_LENGTHS.find((length) => `${length}` === values.custom);
if (values.custom && !custom) throw new Error('--custom takes a length from 4 to 7');
const FILE = new URL(`../../data/${custom ? 'custom-' : ''}openings.json`, import.meta.url);
/** Long words have few traps, which are what the one-move score that picks these overlooks. */
const CONTENDERS = custom && custom > 4 ? 20 : 60;
const pastAnswers = values.history
  ? parsePastAnswers(readFileSync(values.history), values.history).dated
  : undefined;

/** An opener with the best replies to each of its colourings, and the figures that these add up to. */
function withReplies(start: GameTurn, word: string, effort: Effort): Move & { replies: OpeningEntry } {
  const opener = { word, expectedGuesses: 1, winChance: 1, replies: {} as OpeningEntry };
  for (const [pattern, bucket] of [...start.split(word)].sort(([a], [b]) => a - b)) {
    if (pattern === allGreen(word.length)) continue;
    const turn = start.after(word, pattern, bucket);
    // To keep the table small, an everyday entry leaves out what a hint proves by itself.
    const hint =
      effort === 'deep' && turn.setup.vocabulary === 'everyday'
        ? finish(workOut(turn, 'standard'))
        : undefined;
    const { moves } = hint && (custom || hint.quality === 'proven') ? hint : finish(workOut(turn, effort));
    const chance = start.chanceOf(bucket);
    opener.expectedGuesses += chance * moves[0].expectedGuesses;
    opener.winChance -= chance * (1 - moves[0].winChance);
    if (effort === 'deep' && hint?.quality !== 'proven')
      opener.replies[patternToString(pattern, word.length)] = encodeMoves(moves);
  }
  return opener;
}

interface Rated {
  /** With its figures from the first start. */
  move: Move;
  /** The mean over all the starts. */
  cost: number;
}

/** Cheapest first. */
function rated(words: string[], starts: GameTurn[], rate: (start: GameTurn, word: string) => Move): Rated[] {
  const cost = (move: Move): number => move.expectedGuesses + lossCostOf(starts[0]) * (1 - move.winChance);
  return words
    .map((word) => starts.map((start) => rate(start, word)))
    .map((moves) => ({
      move: moves[0],
      cost: moves.reduce((sum, move) => sum + cost(move), 0) / moves.length,
    }))
    .sort((a, b) => a.cost - b.cost);
}

/** The cheapest, or on estimated odds an everyday word that costs about as little. */
function winnerOf(finalists: Rated[], start: GameTurn): Move {
  const close = start.weights
    ? finalists.filter(({ cost }) => cost - finalists[0].cost < OPENER_TOLERANCE)
    : [];
  return (close.find(({ move }) => isEveryday(move.word)) ?? finalists[0]).move;
}

/** Three rounds, each with fewer openers and more search. The odds of custom puzzles are too rough to repay the second, or deep replies. */
function searchedEntry(start: GameTurn): OpeningEntry {
  const starts = [start];
  if (pastAnswers && start.pool.name === 'likely') {
    starts.push(GameTurn.at({ ...start.setup, pool: poolOf({ history: pastAnswers }) }, []));
  }
  const contenders = shortlistFor(start).slice(0, CONTENDERS);
  const leaders = rated(
    contenders,
    starts,
    (each, word) => finish(judge(each, word, 'standard')).moves[0],
  ).slice(0, SUGGESTION_COUNT);
  const words = leaders.map(({ move }) => move.word);
  const finalists = custom
    ? leaders
    : rated(words, starts, (each, word) => withReplies(each, word, 'standard'));
  const winner = winnerOf(finalists, start);
  const others = finalists.map(({ move }) => move).filter((move) => move !== winner);
  const opener = withReplies(start, winner.word, 'deep');
  return { first: encodeMoves([opener, ...others]), ...opener.replies };
}

if (custom) {
  await buildOnDemand();
  await loadCustom(readOnDemand, custom);
}
for (const setup of custom ? customSetups(custom) : openingSetups()) {
  const key = openingKey(setup);
  if (!key.startsWith(positionals.join(' '))) continue;
  const start = GameTurn.at(setup, []);
  const entry = setup.strategy.searchInSteps
    ? searchedEntry(start)
    : { first: encodeMoves(finish(workOut(start, 'deep')).moves) };
  const stored = JSON.parse(readFileSync(FILE, 'utf8'));
  const entries = Object.entries({ ...(custom ? stored[custom] : stored), [key]: entry });
  const table = Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  writeFileSync(FILE, `${JSON.stringify(custom ? { ...stored, [custom]: table } : table, null, 1)}\n`);
  console.log(`${key}: ${entry.first}`);
}
