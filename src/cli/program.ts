import { Command } from 'commander';
import { description, version } from '../../package.json';
import { addBacktest } from './commands/backtest.ts';
import { addBenchmark, addCompare } from './commands/benchmark.ts';
import { addDefine } from './commands/define.ts';
import { addDifficulty } from './commands/difficulty.ts';
import { addExtension } from './commands/extension.ts';
import { addHint } from './commands/hint.ts';
import { addOpeners } from './commands/openers.ts';
import { addPastAnswers } from './commands/past-answers.ts';
import { addPlay } from './commands/play.ts';
import { addRead } from './commands/read.ts';
import { addReview } from './commands/review.ts';
import { addSolve } from './commands/solve.ts';
import { addTree } from './commands/tree.ts';

const COMMANDS = [
  addHint,
  addPlay,
  addSolve,
  addDefine,
  addReview,
  addDifficulty,
  addRead,
  addBenchmark,
  addCompare,
  addBacktest,
  addOpeners,
  addTree,
  addPastAnswers,
  addExtension,
];

const EPILOGUE = `
A row is a word and its colours: crane=xyxxg, with g green, y yellow and x grey.

Examples:
  sidle hint crane=xyxxg
  sidle solve maven
  sidle openers adieu crane+spilt
  sidle compare --strategies entropy,minimax --curated

Run "sidle COMMAND --help" for a command's flags. NO_COLOR=1 turns colour off.`;

export function createProgram(): Command {
  const program = new Command('sidle')
    .description(`${description}.`)
    .version(version, '-V, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .helpCommand('help [command]', "print a command's help")
    .addHelpText('after', EPILOGUE)
    .configureOutput({ writeErr: () => {} })
    .exitOverride();
  for (const add of COMMANDS) add(program);
  return program;
}
