import { Command, Option } from 'commander';
import {
  bestPartners,
  byGuesses,
  contenders,
  eachInTurn,
  type Rating,
  rateOpener,
} from '../../coach/openers/rate.ts';
import { sheetInSteps } from '../../coach/openers/sheet.ts';
import {
  fitsTable,
  type OpenerTable,
  partnerStandings,
  rankedOpener,
  rankingOf,
  standingInSteps,
} from '../../coach/openers/table.ts';
import { parseOpener } from '../../formats/opener.ts';
import { GameTurn } from '../../solver/game-turn.ts';
import type { Depth } from '../../solver/search/rating.ts';
import { setupOf } from '../../solver/setup.ts';
import type { Steps } from '../../solver/types.ts';
import { InputError } from '../../wordle/input-error.ts';
import { loadData } from '../files.ts';
import { addSolverFlags, optionsFrom, warnOfUnlisted, wholeNumber } from '../flags.ts';
import { bar, finishInterruptibly } from '../progress.ts';
import { ratingParagraphs, sheetParagraphs } from '../text/openers.ts';
import { print, printJson, UNMASK_HELP } from '../text/terminal.ts';

const EXAMPLES = `
Examples:
  sidle openers
  sidle openers adieu crane+spilt --hard
  sidle openers adieu --partner
  sidle openers adieu --sheet > adieu.txt`;

const LISTED = 10;

/** Without the table, so many more openers are rated than are listed. */
const SPARE_CONTENDERS = 10;

/** How one run rates openers: beside the table, or else all at one depth of its own. */
interface Method {
  start: GameTurn;
  depth: Depth;
  table?: OpenerTable;
}

const withProgress = <Result>(steps: Steps<Result, number>): Promise<Result> =>
  finishInterruptibly(steps, (share = 0) => `${bar(share)} ${Math.floor(100 * share)}%`);

const modeOf = ({ hard }: GameTurn) => (hard ? 'hard' : 'normal');

function rateAll(openers: readonly string[][], { start, depth, table }: Method): Steps<Rating[], number> {
  return eachInTurn(openers, (words) =>
    table ? standingInSteps(table, modeOf(start), words) : rateOpener(start, words, depth),
  );
}

function* bestOpeners(top: number, method: Method): Steps<Rating[], number> {
  const { start, table } = method;
  const mode = modeOf(start);
  if (table)
    return rankingOf(table, mode)
      .slice(0, top)
      .map((rating) => rankedOpener(table, mode, rating));
  const words = contenders(start, top + SPARE_CONTENDERS).map((word) => [word]);
  return (yield* rateAll(words, method)).sort(byGuesses).slice(0, top);
}

function* partnersOf(word: string, top: number, { start, depth, table }: Method): Steps<Rating[], number> {
  return (yield* table ? partnerStandings(table, word) : bestPartners(start, word, depth)).slice(0, top);
}

function checkPlayable(words: readonly string[], start: GameTurn): void {
  for (const word of words) {
    if (start.objection(word)) throw new InputError(`${word.toUpperCase()} is not in the word list`);
  }
}

function onlyWord(openers: readonly string[][], flag: string): string {
  const words = openers.flat();
  if (words.length !== 1) throw new InputError(`${flag} needs one word: sidle openers adieu ${flag}`);
  return words[0];
}

const command = new Command('openers')
  .description('rate first words and fixed pairs, or list the best')
  .argument('[openers...]', 'each a word, or a pair such as crane+spilt')
  .option('--top <n>', `how many of the best to list (default: ${LISTED})`, wholeNumber(1, 1e6))
  .option('--partner', 'find the best words to play after the word, whatever it shows')
  .addOption(
    new Option('--sheet', 'print the best second word for each colouring of the word').conflicts([
      'partner',
      'prove',
    ]),
  )
  .option('--prove', 'search until the figures are exact')
  .option('--unmask', UNMASK_HELP)
  .option('--json', 'print the result as JSON')
  .addHelpText('after', EXAMPLES);

export const openersCommand = addSolverFlags(command, ['first-guess']).action(async (given, flags) => {
  const asked = given.map((opener) => parseOpener(opener, 'any'));
  const { prove, top = LISTED } = flags;
  if (flags.partner && flags.hard)
    throw new InputError('--partner is for normal mode: hard mode forbids a fixed second word in most games');
  const options = await optionsFrom(flags, asked[0]?.[0]);
  const start = GameTurn.at(setupOf({ ...options, prove }), []);
  warnOfUnlisted(asked.flat(), options);
  checkPlayable(asked.flat(), start);

  if (flags.sheet) {
    const sheet = await withProgress(sheetInSteps(onlyWord(asked, '--sheet'), options));
    if (flags.json) printJson(sheet);
    else print(...sheetParagraphs(sheet, options, flags.unmask));
    return;
  }

  const table =
    !prove && fitsTable(start.setup) ? ((await loadData('openers.json')) as OpenerTable) : undefined;
  const method: Method = { start, table, depth: table ? 'quick' : prove ? 'prove' : 'careful' };
  function work(): Steps<Rating[], number> {
    if (flags.partner) return partnersOf(onlyWord(asked, '--partner'), top, method);
    return asked.length > 0 ? rateAll(asked, method) : bestOpeners(top, method);
  }
  const ratings = await withProgress(work());
  if (flags.json) printJson({ openers: ratings, hard: start.hard, depth: method.depth });
  else print(...ratingParagraphs(ratings, { ...method, options }));
});
