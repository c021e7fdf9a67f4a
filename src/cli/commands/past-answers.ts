import { Command } from 'commander';
import { counted } from '../../wording/numbers.ts';
import { findShift, shifted } from '../../wordle/shift.ts';
import { readPastAnswers } from '../files.ts';
import { dateOrderOption, fileName, wholeNumber } from '../flags.ts';
import { printJson, warn } from '../text/terminal.ts';

const EXAMPLES = `
Examples:
  sidle past-answers copied-page.txt > answers.csv
  sidle past-answers numbered-from-1.csv --shift -1`;

export const pastAnswersCommand = new Command('past-answers')
  .description('print what --history reads from a file or a copied page, as CSV')
  .argument('<file>', 'text, CSV, Markdown or JSON; "-" is standard input', fileName)
  .addOption(dateOrderOption())
  .option(
    '--shift <days>',
    'move the answers by this many days, for a list that is numbered wrongly',
    wholeNumber(-366, 366),
  )
  .option('--skipped', 'list the lines that gave no answer, on standard error')
  .option('--json', 'print the answers and the skipped lines as JSON')
  .addHelpText('after', EXAMPLES)
  .action(async (file, flags) => {
    const read = await readPastAnswers(file, flags.dateOrder);
    const { dated, undated } = shifted(read, flags.shift ?? 0);
    if (flags.shift === undefined && findShift(read, []))
      warn(
        'The list starts at number 1, but the first puzzle was number 0. If it counts from 1, add --shift -1',
      );
    if (flags.json) {
      const answers = [
        ...dated.map(({ date, answer }) => ({ date, answer })),
        ...undated.map((answer) => ({ date: null, answer })),
      ];
      const skipped = read.skipped.map(({ line, text, problem }) => ({ line, text, problem }));
      return printJson({ answers, skipped });
    }
    const { pastAnswersToCsv } = await import('../../formats/past-answers.ts');
    process.stdout.write(pastAnswersToCsv(dated, undated));
    if (flags.skipped)
      for (const { line, text } of read.skipped) warn(`Skipped line ${line}: ${text.slice(0, 200)}`);
    else if (read.skipped.length > 0)
      warn(`Skipped ${counted(read.skipped.length, 'line')}; --skipped lists them`);
  });
