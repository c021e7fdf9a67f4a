import { Command } from 'commander';
import { parseRow } from '../../formats/rows.ts';
import { InputError } from '../../wordle/input-error.ts';
import { addSolverFlags, inputFiles, puzzleFrom, ROWS_HELP } from '../flags.ts';
import { exitInterrupted } from '../progress.ts';
import { PROMPT_HELP, PromptGame, parseInstruction } from '../prompt.ts';
import { columns, print, printable, style, UNMASK_HELP } from '../text/terminal.ts';

const WELCOME = 'Type the colours that the game gives (g green, y yellow, x grey), or "help".';

/** Handles one typed line, and returns whether the game goes on. */
async function take(line: string, game: PromptGame): Promise<boolean> {
  if (line.trim() === '') return true;
  try {
    const instruction = parseInstruction(line, game.length);
    if (instruction.kind === 'quit') return false;
    await game.enter(instruction);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    print(style.red(printable(error.message)));
  }
  return !game.isOver;
}

async function converse(game: PromptGame): Promise<void> {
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
    if (!open) return void stdout.write(game.prompt);
    lines.setPrompt(game.prompt);
    lines.prompt();
  };
  ask();
  for await (const line of lines) {
    if (!stdin.isTTY) print(printable(line));
    if (!(await take(line, game))) return void stdin.destroy();
    ask();
  }
  stdout.write('\n');
}

const command = new Command('play')
  .description('get a suggestion for each row while you play, typing the colours back')
  .argument('[rows...]', ROWS_HELP)
  .option('--hints', 'show no word, only the count; type "hint" for more')
  .option('--unmask', UNMASK_HELP)
  .addHelpText('after', () => ['\nAt the prompt:', ...columns(PROMPT_HELP, 'll')].join('\n'));

export const playCommand = addSolverFlags(command).action(async (rows, flags) => {
  if (inputFiles(flags).includes('-')) throw new InputError('play needs standard input for your colours');
  const { position, options } = await puzzleFrom({ rows: rows.map((row) => parseRow(row)) }, flags);
  const game = new PromptGame(options, flags.unmask ?? false, flags.hints);
  await game.moveTo(position.rows);
  if (game.isOver) return;
  print(style.dim(WELCOME));
  await converse(game);
});
