// Writes data/openings.json. An argument narrows the run to the entries whose names start with it:
//   npm run data:openings -- best likely --history answers.csv
// `likely` keeps one opener whether or not past answers are known. With --history, that opener is the best
// over both cases, the second being the day after its last answer.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parsePastAnswers } from '../../src/formats/past-answers.ts';
import { judge, workOut } from '../../src/solver/advise.ts';
import { GameTurn } from '../../src/solver/game-turn.ts';
import { OPENER_TOLERANCE, type OpeningEntry, openingKey } from '../../src/solver/openings.ts';
import { SUGGESTION_COUNT } from '../../src/solver/prospects.ts';
import { lossCostOf } from '../../src/solver/search/problem.ts';
import { shortlistFor } from '../../src/solver/search/search.ts';
import { finish } from '../../src/solver/steps.ts';
import type { Effort, Move } from '../../src/solver/types.ts';
import { isEveryday } from '../../src/solver/words/lists.ts';
import { poolOf } from '../../src/solver/words/pool.ts';
import { ALL_GREEN, patternToString } from '../../src/wordle/feedback.ts';
import { encodeMoves, openingSetups } from './opening-table.ts';

const FILE = new URL('../../data/openings.json', import.meta.url);
const CONTENDERS = 60;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { history: { type: 'string' } },
});
const pastAnswers = values.history
  ? parsePastAnswers(readFileSync(values.history), values.history).dated
  : undefined;

/** An opener with the best replies to each of its colourings, and the figures that these add up to. */
function withReplies(start: GameTurn, word: string, effort: Effort): Move & { replies: OpeningEntry } {
  const opener = { word, expectedGuesses: 1, winChance: 1, replies: {} as OpeningEntry };
  for (const [pattern, bucket] of [...start.split(word)].sort(([a], [b]) => a - b)) {
    if (pattern === ALL_GREEN) continue;
    const turn = start.after(word, pattern, bucket);
    const { moves } = finish(workOut(turn, effort));
    const chance = bucket.reduce((sum, index) => sum + start.probability(index), 0);
    opener.expectedGuesses += chance * moves[0].expectedGuesses;
    opener.winChance -= chance * (1 - moves[0].winChance);
    // To keep the table small, an everyday entry leaves out what a hint proves by itself.
    const isKept =
      effort === 'deep' &&
      (turn.setup.vocabulary === 'all' || finish(workOut(turn, 'standard')).quality !== 'proven');
    if (isKept) opener.replies[patternToString(pattern)] = encodeMoves(moves);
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

/** Three rounds, each with fewer openers and more search. */
function searchedEntry(start: GameTurn): OpeningEntry {
  const starts = [start];
  if (pastAnswers && start.pool.name === 'likely') {
    starts.push(GameTurn.at({ ...start.setup, pool: poolOf({ history: pastAnswers }) }, []));
  }
  const contenders = shortlistFor(start).slice(0, CONTENDERS);
  const words = rated(contenders, starts, (each, word) => finish(judge(each, word, 'standard')).moves[0])
    .slice(0, SUGGESTION_COUNT)
    .map(({ move }) => move.word);
  const finalists = rated(words, starts, (each, word) => withReplies(each, word, 'standard'));
  const winner = winnerOf(finalists, start);
  const others = finalists.map(({ move }) => move).filter((move) => move !== winner);
  const opener = withReplies(start, winner.word, 'deep');
  return { first: encodeMoves([opener, ...others]), ...opener.replies };
}

for (const setup of openingSetups()) {
  const key = openingKey(setup);
  if (!key.startsWith(positionals.join(' '))) continue;
  const start = GameTurn.at(setup, []);
  const entry = setup.strategy.searchInSteps
    ? searchedEntry(start)
    : { first: encodeMoves(finish(workOut(start, 'deep')).moves) };
  const table = { ...JSON.parse(readFileSync(FILE, 'utf8')), [key]: entry };
  const sorted = Object.entries(table).sort(([a], [b]) => (a < b ? -1 : 1));
  writeFileSync(FILE, `${JSON.stringify(Object.fromEntries(sorted), null, 1)}\n`);
  console.log(`${key}: ${entry.first}`);
}
