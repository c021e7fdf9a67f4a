// What a game costs when a whole history is graded, beside a review of one game alone, in CPU time.

import { Command, Option } from 'commander';
import { addGames } from '../../src/games/history.ts';
import { review, reviewGames } from '../../src/index.ts';
import { gradeGames } from '../../src/jobs/grading.ts';
import { yieldToMessages } from '../../src/jobs/runner.ts';
import { JobServer } from '../../src/jobs/server.ts';
import { CURATED_WORDS } from '../../src/solver/words/lists.ts';
import { type FinishedGame, gamesStore } from '../../src/storage/games.ts';
import { keptGames } from './kept-games.ts';
import { textDatabase } from './text-database.ts';

const OPENERS = { one: ['crane'], few: ['crane', 'adieu', 'stare', 'house'], any: CURATED_WORDS };
const PLAYERS = ['one', 'few', 'any'] as const;

const flags = new Command('bench:grading')
  .addOption(
    new Option('--openers <players...>', 'how many openers a player has').choices(PLAYERS).default(PLAYERS),
  )
  .addOption(new Option('--modes <modes...>').choices(['normal', 'hard']).default(['normal', 'hard']))
  .option('--games <count>', 'the length of each history', '1000')
  .option('--lone <count>', 'how many of its games are also reviewed alone', '25')
  .option('--library', 'grade as the library and the command line do, and not as History does')
  .parse()
  .opts();

const [count, lone] = [Number(flags.games), Number(flags.lone)];
if (![count, lone].every(Number.isInteger) || lone < 1 || lone > count)
  throw new Error('--games and --lone take whole numbers above zero, and --lone no more than --games');

type Scores = { skill?: number | null; luck?: number | null };

/** As the extension's worker does it, with every read and save. */
async function inHistory(games: FinishedGame[]): Promise<readonly Scores[]> {
  const db = textDatabase();
  await addGames(db, () => games);
  const server = new JobServer(db, yieldToMessages, async () => undefined);
  if (!(await gradeGames(db, (request) => server.inBackground(request))))
    throw new Error('A game was not graded');
  return db.get(gamesStore);
}

async function timed<Result>(work: () => Result | Promise<Result>): Promise<[Result, number]> {
  const start = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(start);
  return [result, (user + system) / 1000];
}

console.log(
  `${count} games, graded by ${flags.library ? 'the library' : 'History'}; ${lone} of them reviewed alone.\n`,
);
console.log('| Openers | Mode | Review alone, ms | In the history, ms | Ratio |\n|---|---|--:|--:|--:|');
for (const player of flags.openers) {
  for (const mode of flags.modes) {
    const games = keptGames(count, { openers: OPENERS[player], hard: mode === 'hard' });
    // The history comes first, so that the time to compile the solver does not count against the lone reviews.
    const [scores, together] = await timed(() => (flags.library ? reviewGames(games) : inHistory(games)));
    const places = Array.from({ length: lone }, (_, i) => Math.floor(((i + 0.5) * count) / lone));
    const [reviews, alone] = await timed(() => places.map((place) => review(games[place])));
    for (const [i, place] of places.entries()) {
      if (reviews[i].skill !== scores[place].skill || reviews[i].luck !== scores[place].luck)
        throw new Error(`Game ${place + 1} has other scores in the history than alone`);
    }
    const [each, single] = [together / count, alone / lone];
    console.log(
      `| ${player} | ${mode} | ${single.toFixed(0)} | ${each.toFixed(0)} | ${(each / single).toFixed(2)} |`,
    );
  }
}
