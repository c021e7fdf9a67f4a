import type { Command } from 'commander';
import { InputError } from '../../wordle/input-error.ts';
import { positionFrom, ROWS_HELP } from '../flags/rows.ts';
import { addSolverFlags, inputFiles, type SolverFlags, settingsFrom } from '../flags/solver.ts';
import { exitInterrupted } from '../interrupt.ts';
import { ENTRY_HELP, parseEntry } from '../play/entry.ts';
import { Sitting } from '../play/sitting.ts';
import { printable } from '../text/phrases.ts';
import { print, style } from '../text/style.ts';
import { columns } from '../text/table.ts';
import { UNMASK_HELP } from '../text/tiles.ts';

interface PlayFlags extends SolverFlags {
  unmask?: boolean;
}

const WELCOME = 'Type the colours that the game gives (g green, y yellow, x grey), or "help".';

/** Whether the game goes on. */
async function take(line: string, sitting: Sitting): Promise<boolean> {
  if (line.trim() === '') return true;
  try {
    const entry = parseEntry(line);
    if (entry.kind === 'quit') return false;
    await sitting.enter(entry);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    print(style.red(printable(error.message)));
  }
  return !sitting.isOver;
}

async function converse(sitting: Sitting): Promise<void> {
  const { createInterface } = await import('node:readline');
  const { stdin, stdout } = process;
  const terminal = Boolean(stdin.isTTY && stdout.isTTY);
  const lines = createInterface({ input: stdin, output: stdout, terminal });
  let open = true;
  lines.on('SIGINT', exitInterrupted).on('close', () => {
    open = false;
  });
  const ask = (): void => {
    // Piped input may end while its lines are still being answered.
    if (!open) return void stdout.write(sitting.prompt);
    lines.setPrompt(sitting.prompt);
    lines.prompt();
  };
  ask();
  for await (const line of lines) {
    if (!stdin.isTTY) print(printable(line));
    if (!(await take(line, sitting))) return void stdin.destroy();
    ask();
  }
  stdout.write('\n');
}

async function play(rows: string[], flags: PlayFlags): Promise<void> {
  if (inputFiles(flags).includes('-')) throw new InputError('play needs standard input for your colours');
  const settings = await settingsFrom(flags);
  const sitting = new Sitting(settings, flags.unmask ?? false);
  await sitting.moveTo(positionFrom(rows, settings).rows);
  if (sitting.isOver) return;
  print(style.dim(WELCOME));
  await converse(sitting);
}

export function addPlay(program: Command): void {
  const command = program
    .command('play')
    .description('get a suggestion for each row while you play, typing the colours back')
    .argument('[rows...]', ROWS_HELP)
    .option('--unmask', UNMASK_HELP)
    .addHelpText('after', () => ['\nAt the prompt:', ...columns(ENTRY_HELP, 'll')].join('\n'))
    .action(play);
  addSolverFlags(command);
}
