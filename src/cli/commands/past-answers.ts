import { Command, InvalidArgumentError, Option } from 'commander';
import { counted } from '../../wording/numbers.ts';
import { InputError } from '../../wordle/input-error.ts';
import { readPastAnswers } from '../files.ts';
import { dateOrderOption, fileName, wholeNumber } from '../flags.ts';
import { printJson, warn } from '../text/terminal.ts';

const EXAMPLES = `
Examples:
  sidle past-answers --fetch answers.csv
  sidle past-answers copied-page.txt > answers.csv
  sidle past-answers numbered-from-1.csv --shift -1`;

function origin(text: string): string {
  if (/^https?:\/\/[^/?#@]+\/?$/i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError('Expected an address with no path, such as http://127.0.0.1:8080');
}

export const pastAnswersCommand = new Command('past-answers')
  .description('fetch the past answers, or print what --history reads from a file, as CSV')
  .argument('[file]', 'text, CSV, Markdown or JSON; "-" is standard input', fileName)
  .addOption(
    new Option(
      '--fetch',
      "ask the game's site for the answers up to yesterday; print them, or add those that the file lacks",
    ).conflicts(['shift', 'skipped']),
  )
  .option('--origin <url>', 'with --fetch, the site to ask', origin, 'https://www.nytimes.com')
  .option('--force', 'with --fetch, rewrite a list of another form as CSV')
  .addOption(dateOrderOption())
  .option(
    '--shift <days>',
    'move the answers by this many days, for a list that is numbered wrongly',
    wholeNumber(-366, 366),
  )
  .option('--skipped', 'list the lines that gave no answer, on standard error')
  .option('--json', 'print the answers and the skipped lines as JSON')
  .addHelpText('after', EXAMPLES)
  .action(async (file, flags, command) => {
    if (!flags.fetch && (!file || flags.force || command.getOptionValueSource('origin') === 'cli'))
      throw new InputError(file ? '--origin and --force need --fetch' : 'Name a file, or add --fetch');
    const read =
      file && !flags.fetch
        ? await readPastAnswers(file, flags.dateOrder, flags.shift)
        : await (await import('../fetch-answers.ts')).fetchAnswers(file, flags);
    const { dated, undated } = read;
    if (flags.json) {
      const answers = [
        ...dated.map(({ date, answer }) => ({ date, answer })),
        ...undated.map((answer) => ({ date: null, answer })),
      ];
      const skipped = read.skipped.map(({ line, text, problem }) => ({ line, text, problem }));
      return printJson({ answers, skipped });
    }
    if (file && flags.fetch) return;
    const { pastAnswersToCsv } = await import('../../formats/past-answers.ts');
    process.stdout.write(pastAnswersToCsv(dated, undated));
    if (flags.skipped)
      for (const { line, text } of read.skipped) warn(`Skipped line ${line}: ${text.slice(0, 200)}`);
    else if (read.skipped.length > 0)
      warn(`Skipped ${counted(read.skipped.length, 'line')}; --skipped lists them`);
  });
