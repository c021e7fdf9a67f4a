// Writes data/openings.json. An argument narrows the run to the entries whose names start with it:
//   npm run data:openings -- best likely
import { readFileSync, writeFileSync } from 'node:fs';
import { judge, workOut } from '../src/solver/advise.ts';
import { type Move, SUGGESTION_COUNT } from '../src/solver/estimate.ts';
import { GameTurn } from '../src/solver/game-turn.ts';
import { encodeMoves, type OpeningEntry, openingKey, openingSetups } from '../src/solver/openings.ts';
import { lossCostOf } from '../src/solver/search/field.ts';
import type { Effort } from '../src/solver/search/passes.ts';
import { shortlistFor } from '../src/solver/search/search.ts';
import { finish } from '../src/solver/steps.ts';
import { best } from '../src/solver/strategies/best.ts';
import { ALL_GREEN, patternToString } from '../src/wordle/feedback.ts';

const FILE = new URL('../data/openings.json', import.meta.url);
const CONTENDERS = 60;

/** An opener with the best replies to each of its colourings, and the figures that these add up to. */
function withReplies(start: GameTurn, word: string, effort: Effort): Move & { replies: OpeningEntry } {
  const opener = { word, expectedGuesses: 1, winChance: 1, replies: {} as OpeningEntry };
  for (const [pattern, bucket] of [...start.split(word)].sort(([a], [b]) => a - b)) {
    if (pattern === ALL_GREEN) continue;
    const { moves } = finish(workOut(start.after(word, pattern, bucket), effort));
    const chance = bucket.reduce((sum, index) => sum + start.probability(index), 0);
    opener.expectedGuesses += chance * moves[0].expectedGuesses;
    opener.winChance -= chance * (1 - moves[0].winChance);
    opener.replies[patternToString(pattern)] = encodeMoves(moves);
  }
  return opener;
}

/** Three rounds, each with fewer openers and more search. */
function searchedEntry(start: GameTurn): OpeningEntry {
  const cost = (move: Move): number => move.expectedGuesses + lossCostOf(start) * (1 - move.winChance);
  const byCost = (a: Move, b: Move): number => cost(a) - cost(b);
  const [winner, ...others] = shortlistFor(start)
    .slice(0, CONTENDERS)
    .map((word) => finish(judge(start, word, 'standard')).moves[0])
    .sort(byCost)
    .slice(0, SUGGESTION_COUNT)
    .map(({ word }) => withReplies(start, word, 'standard'))
    .sort(byCost);
  const opener = withReplies(start, winner.word, 'deep');
  return { first: encodeMoves([opener, ...others]), ...opener.replies };
}

for (const setup of openingSetups()) {
  const key = openingKey(setup);
  if (!key.startsWith(process.argv.slice(2).join(' '))) continue;
  const start = GameTurn.at(setup, []);
  const entry =
    setup.strategy === best
      ? searchedEntry(start)
      : { first: encodeMoves(finish(workOut(start, 'deep')).moves) };
  const table = { ...JSON.parse(readFileSync(FILE, 'utf8')), [key]: entry };
  const sorted = Object.entries(table).sort(([a], [b]) => (a < b ? -1 : 1));
  writeFileSync(FILE, `${JSON.stringify(Object.fromEntries(sorted), null, 1)}\n`);
  console.log(`${key}: ${entry.first}`);
}
