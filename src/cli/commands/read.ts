import { Command } from 'commander';
import { readPictureFile } from '../files.ts';
import { fileName } from '../flags.ts';
import { board, print, printJson, rowsLine } from '../text/terminal.ts';

const EXAMPLES = `
Examples:
  sidle read screenshot.png
  sidle review screenshot.png`;

export const readCommand = new Command('read')
  .description('read the rows of a game from a screenshot')
  .argument('<picture>', 'a PNG, JPEG or WebP file; "-" is standard input', fileName)
  .option('--json', 'print the rows and any doubts as JSON')
  .addHelpText('after', EXAMPLES)
  .action(async (file, flags) => {
    const reading = await readPictureFile(file);
    if (flags.json) return printJson(reading);
    const { rows, doubts, answer } = reading;
    const shown = answer ? [`The picture shows the answer, ${answer.toUpperCase()}.`] : [];
    const unsure = doubts.map(({ text, choices }) =>
      choices.length > 1 ? `${text} Other readings: ${rowsLine(choices.slice(1))}` : text,
    );
    print(board(rows), [rowsLine(rows), ...shown], unsure);
  });
