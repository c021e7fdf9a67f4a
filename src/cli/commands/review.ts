import { Command, Option } from 'commander';
import { reviewInSteps } from '../../coach/review/review.ts';
import type { ExplainedReview, ReviewSoFar } from '../../coach/review/types.ts';
import type { Standing } from '../../coach/types.ts';
import { wordsLeftIn } from '../../coach/words-left.ts';
import type { Doubt } from '../../picture/types.ts';
import { withInterim } from '../../solver/steps.ts';
import type { Steps } from '../../solver/types.ts';
import { InputError } from '../../wordle/input-error.ts';
import { readGames } from '../files.ts';
import { addSolverFlags, fileName, jobsOption, optionsFrom, puzzleFrom, type SolverFlags } from '../flags.ts';
import { answerOption, GAME_HELP, givenGame } from '../game-input.ts';
import { finishInterruptibly } from '../progress.ts';
import { impossibleLines, statusLines } from '../text/advice.ts';
import { closingLines, gameLines, type ReviewView, reviewHeading, rowLines } from '../text/review.ts';
import { board, print, printJson, UNMASK_HELP, warn } from '../text/terminal.ts';
import { scoreGames } from '../workers/games.ts';

type ReviewFlags = SolverFlags & ReturnType<typeof command.opts>;

const EXAMPLES = `
Examples:
  sidle review raise=xxxxx mulch=gyxxx mound=ggggg
  sidle review raise mulch mound
  sidle review - < shared-game.txt
  sidle review --games sidle-games.json`;

/** Prints each row as it comes, and then what needs them all. */
async function printReview(steps: Steps<ExplainedReview, ReviewSoFar>, view: ReviewView): Promise<void> {
  const printRow = ({ rows }: ReviewSoFar): undefined => {
    const index = rows.length - 1;
    if (index === 0) print(reviewHeading(rows[0], view));
    print([...rowLines(rows[index], index, view), '']);
  };
  print(...closingLines(await finishInterruptibly(withInterim(steps, printRow)), view));
}

function printImpossible(analysis: Standing, json = false, doubts?: Doubt[]): void {
  const { position, status, repairs } = analysis;
  if (json) printJson({ position, status, rows: [], repairs, doubts });
  else print(board(position.rows), statusLines(analysis), impossibleLines(analysis));
}

async function reviewExport(file: string, flags: ReviewFlags): Promise<void> {
  // An undated list may hold the answer of any of these games.
  const options = { ...(await optionsFrom(flags)), undatedAnswers: undefined, weighPast: flags.weighPast };
  const played = await readGames(file);
  const games = played.length > 0 ? await scoreGames(played, options, flags) : [];
  for (const [i, { reason }] of games.entries()) if (reason) warn(`Game ${i + 1} has no scores: ${reason}`);
  if (flags.json) printJson({ games });
  else print(...gameLines(games));
}

async function review(rows: string[], flags: ReviewFlags): Promise<void> {
  if (rows.length > 0 === Boolean(flags.games))
    throw new InputError('Give either the rows of a game or --games FILE');
  if (flags.games) return reviewExport(flags.games, flags);
  const { position: game, answer, doubts } = await givenGame(rows, flags);
  const { position, options } = await puzzleFrom(game, flags);
  const check = wordsLeftIn(position, options);
  if (check.status === 'impossible') return printImpossible(check, flags.json, doubts);
  const { weighPast, unmask } = flags;
  const steps = reviewInSteps(position, { ...options, answer, weighPast });
  const spoils = Boolean(check.status !== 'lost' || flags.showMissed || answer);
  if (flags.json) printJson({ ...(await finishInterruptibly(steps)), doubts });
  else if (flags.share) print((await finishInterruptibly(steps)).summary);
  else await printReview(steps, { spoils, unmask });
}

const gamesOption = new Option('--games <file>', 'give the skill and luck of each game in an export');

const command = new Command('review')
  .description('rate each row of a game, and say what would have been better')
  .argument('[rows...]', GAME_HELP)
  .addOption(answerOption())
  .addOption(
    gamesOption.argParser(fileName).conflicts(['answer', 'date', 'hard', 'share', 'length', 'friend']),
  )
  .addOption(jobsOption())
  .option('--show-missed', 'after a loss, also show the words that may be the answer')
  .option('--weigh-past', 'measure skill against a player who knows the past answers of --history')
  .option('--share', 'print only the squares and the scores, which spoil nothing')
  .option('--unmask', UNMASK_HELP)
  .option('--json', 'print the review as JSON')
  .addHelpText('after', EXAMPLES);

export const reviewCommand = addSolverFlags(command).action(review);
