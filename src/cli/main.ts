#!/usr/bin/env node
import { CommanderError } from 'commander';
import { InputError } from '../wordle/input-error.ts';
import { createProgram } from './program.ts';
import { warn } from './text/terminal.ts';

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

const program = createProgram();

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
