import type { Command } from 'commander';
import { readPictureFile } from '../files.ts';
import { fileName } from '../flags.ts';
import { doubtLines, rowsLine } from '../text/picture.ts';
import { board, print, toJson } from '../text/terminal.ts';

const EXAMPLES = `
Examples:
  sidle read screenshot.png
  sidle review screenshot.png`;

async function read(file: string, flags: { json?: boolean }): Promise<void> {
  const reading = await readPictureFile(file);
  if (flags.json) return void process.stdout.write(toJson(reading));
  const { rows, doubts, answer } = reading;
  const shown = answer ? [`The picture shows the answer, ${answer.toUpperCase()}.`] : [];
  print(board(rows), [rowsLine(rows), ...shown], doubtLines(doubts));
}

export function addRead(program: Command): void {
  program
    .command('read')
    .description('read the rows of a game from a screenshot')
    .argument('<picture>', 'a PNG or JPEG file; "-" is standard input', fileName)
    .option('--json', 'print the rows and any doubts as JSON')
    .addHelpText('after', EXAMPLES)
    .action(read);
}
