#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { InputError } from '../wordle/input-error.ts';
import { backtestCommand } from './commands/backtest.ts';
import { benchmarkCommand, compareCommand } from './commands/benchmark.ts';
import { defineCommand } from './commands/define.ts';
import { difficultyCommand } from './commands/difficulty.ts';
import { extensionCommand } from './commands/extension.ts';
import { hintCommand } from './commands/hint.ts';
import { openersCommand } from './commands/openers.ts';
import { pastAnswersCommand } from './commands/past-answers.ts';
import { playCommand } from './commands/play.ts';
import { readCommand } from './commands/read.ts';
import { reviewCommand } from './commands/review.ts';
import { solveCommand } from './commands/solve.ts';
import { treeCommand } from './commands/tree.ts';
import { warn } from './text/terminal.ts';

const COMMANDS = [
  hintCommand,
  playCommand,
  solveCommand,
  defineCommand,
  reviewCommand,
  difficultyCommand,
  readCommand,
  benchmarkCommand,
  compareCommand,
  backtestCommand,
  openersCommand,
  treeCommand,
  pastAnswersCommand,
  extensionCommand,
];

const EPILOGUE = `
A row is a word and its colours: crane=xyxxg, with g green, y yellow and x grey.

Examples:
  sidle hint crane=xyxxg
  sidle solve maven
  sidle openers adieu crane+spilt
  sidle compare --strategies entropy,minimax --curated

Run "sidle COMMAND --help" for a command's flags. NO_COLOR=1 turns colour off.`;

const BAD_INPUT = 2;

function refuse(message: string): void {
  warn(message);
  process.exitCode = BAD_INPUT;
}

// A closed pipe, as after `| head`, ends the run in silence.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') refuse(`Cannot write to standard output: ${error.message}`);
  process.exit();
});
process.stderr.on('error', () => {});

const program = new Command('sidle')
  .description(`${description}.`)
  .version(version, '-V, --version', 'print the version')
  .helpOption('-h, --help', 'print this help')
  .helpCommand('help [command]', "print a command's help")
  .addHelpText('after', EPILOGUE)
  .configureOutput({ writeErr: () => {} })
  .exitOverride();
for (const command of COMMANDS) program.addCommand(command.copyInheritedSettings(program));

/** The message for "sidle help NAME" with an unknown name, for which commander has none. */
const unknownCommand = (): string => `unknown command '${program.args.at(-1) ?? ''}'; see "sidle --help"`;

try {
  if (process.argv.length > 2) await program.parseAsync();
  else program.outputHelp();
} catch (error) {
  if (error instanceof InputError) refuse(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  else if (error.code === 'commander.help' && error.exitCode !== 0) refuse(unknownCommand());
  else if (error.exitCode !== 0) refuse(error.message.replace(/^error: /, ''));
}
