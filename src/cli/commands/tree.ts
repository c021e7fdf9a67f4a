import { Command } from 'commander';
import { treeOf } from '../../coach/openers/tree.ts';
import { parseOpener } from '../../formats/opener.ts';
import { getStrategy } from '../../solver/strategies/registry.ts';
import { isOffensive } from '../../solver/words/lists.ts';
import { counted, whole } from '../../wording/numbers.ts';
import { InputError } from '../../wordle/input-error.ts';
import { addSolverFlags, jobsOption, optionsFrom } from '../flags.ts';
import { poolReport } from '../report/report.ts';
import { treeLines } from '../text/openers.ts';
import { print, printJson, prose, spell, style, UNMASK_HELP } from '../text/terminal.ts';
import { runBenchmarks } from '../workers/games.ts';

const EXAMPLES = `
Examples:
  sidle tree --curated > tree.txt
  sidle tree crane+spilt --curated --json > tree.json`;

const KEY =
  'A line gives the colours of the guess above it, and what to play then. A star marks a possible answer.';

const command = new Command('tree')
  .description('print the whole decision tree: what is played after every colouring')
  .argument('[opener]', "a word, or a pair such as crane+spilt (default: the strategy's own)")
  .addOption(jobsOption())
  .option('--unmask', UNMASK_HELP)
  .option('--json', 'print the tree as JSON')
  .addHelpText('after', EXAMPLES);

export const treeCommand = addSolverFlags(command).action(async (opener, flags) => {
  if (opener !== undefined && flags.firstGuess)
    throw new InputError('Give an opener or --first-guess, not both');
  const firstGuess = opener === undefined ? flags.firstGuess : parseOpener(opener, 'any');
  const options = await optionsFrom({ ...flags, firstGuess });
  if (getStrategy(options.strategy).drawsLots)
    throw new InputError(`The strategy ${options.strategy} plays each game by chance, so it has no one tree`);
  const [result] = await runBenchmarks([options.strategy], options, flags);
  const { strategy, games, total, average, fails, distribution } = result;
  const root = treeOf(result.played);
  if (flags.json) {
    const { hard } = options;
    return printJson({ strategy, hard, games, total, average, fails, distribution, tree: root });
  }
  const { title, notes } = poolReport([result], options);
  const totals = `${counted(total, 'guess', 'guesses')} in all, ${average.toFixed(4)} a game, ${whole(fails)} lost.`;
  print(
    [style.bold(`Strategy ${strategy}, ${title}`), totals, ...prose([...notes, KEY])],
    treeLines(root, (word) => spell(word, !flags.unmask && isOffensive(word))),
  );
});
