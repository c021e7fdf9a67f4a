import { Command, InvalidArgumentError, Option, type OptionValues } from 'commander';
import { loadCustom } from '../coach/on-demand.ts';
import { parseOpener } from '../formats/opener.ts';
import type { PastAnswersRead } from '../formats/past-answers.ts';
import { getStrategy, strategyNames } from '../solver/strategies/registry.ts';
import type { PlayOptions } from '../solver/types.ts';
import { lexiconOf } from '../solver/words/lexicon.ts';
import { UNLISTED } from '../wording/advice.ts';
import { counted } from '../wording/numbers.ts';
import { isDate, localDate } from '../wordle/dates.ts';
import { InputError } from '../wordle/input-error.ts';
import { customFor, type Position } from '../wordle/position.ts';
import { DAILY_LENGTH, isWord, parseWord } from '../wordle/word.ts';
import { loadData, readPastAnswers, readWordList } from './files.ts';
import { loadPlugins } from './plugins.ts';
import { warn } from './text/terminal.ts';

type Parser<Value> = (text: string) => Value;

export function wholeNumber(least: number, most: number): Parser<number> {
  return (text) => {
    const value = /^-?\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function oneOf<Choice extends string>(...choices: Choice[]): Parser<Choice> {
  return (text) => {
    const choice = choices.find((each) => each === text.trim().toLowerCase());
    if (choice) return choice;
    throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`);
  };
}

export function word(text: string): string {
  const letters = text.trim().toLowerCase();
  if (isWord(letters)) return letters;
  throw new InvalidArgumentError('Give a word of four to seven letters from A to Z.');
}

function opener(text: string): string[] {
  try {
    return parseOpener(text, 'any');
  } catch {
    throw new InvalidArgumentError(
      'Give a word of four to seven letters from A to Z, or two different ones joined by +.',
    );
  }
}

export function calendarDate(text: string): string {
  if (isDate(text.trim())) return text.trim();
  throw new InvalidArgumentError('Give a real date as YYYY-MM-DD.');
}

export function fileName(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Give a file name.');
  // Commander takes the next flag as the value when the file name is left out.
  if (text.startsWith('--')) throw new InvalidArgumentError('Give a file name before the next flag.');
  return text;
}

const fileNames = (text: string, earlier: string[] = []): string[] => [...earlier, fileName(text)];

export const ROWS_HELP = 'the rows so far, each WORD=COLOURS: crane=xyxxg, crane=01002 or pasted squares';

/** The solver's options as the flags give them. The strategy is a name, so that it can be sent to a worker. */
export type CommandOptions = PlayOptions & { strategy: string };

export const dateOrderOption = () =>
  new Option(
    '--date-order <order>',
    'how past answers write a date such as 01/02/2026: dmy, mdy or ymd',
  ).argParser(oneOf('dmy', 'mdy', 'ymd'));

/** The flags of the solver, on a command of their own from which the others take them. */
const solver = new Command()
  .optionsGroup('Solver:')
  .option('-s, --strategy <name>', `${strategyNames().join(', ')} (default: best)`)
  .option(
    '--pool <pool>',
    'which words may be the answer: likely, curated or all (default: likely)',
    oneOf('likely', 'curated', 'all'),
  )
  .option('--curated', 'the same as --pool curated')
  .option(
    '--guess-pool <pool>',
    'which words may be guessed: answers or all (default: all for best and blend, else answers)',
    oneOf('answers', 'all'),
  )
  .option(
    '--vocabulary <words>',
    'which words may be suggested: everyday or all (default: everyday for best and blend on the pool likely; all otherwise, and with --prove, --allowed or --answers)',
    oneOf('everyday', 'all'),
  )
  .option(
    '--length <n>',
    'the letters in a word, 4 to 7 (default: as many as the words given have, or 5)',
    wholeNumber(4, 7),
  )
  .option('--friend', "a friend's puzzle of five letters, where the daily game's odds do not hold")
  .option('--hard', 'hard mode: every revealed letter must be used')
  .option('--first-guess <word>', 'open with this word, or with a pair such as crane+spilt', opener)
  .option('--seed <n>', 'for the strategy random and for samples (default: 0)', wholeNumber(0, 2 ** 32 - 1))
  .option('--allowed <file>', 'a word list that replaces the accepted words', fileName)
  .option('--answers <file>', 'a word list that replaces the pool', fileName)
  .option('--history <file>', 'past answers, dated or not, which sharpen the pool likely', fileName)
  .option(
    '--history-ends-yesterday',
    "the history's undated words do not include today's answer, so use them",
  )
  .addOption(dateOrderOption())
  .option('--date <date>', "the puzzle's date; only earlier answers are used (default: today)", calendarDate)
  .option('--plugin <file>', 'a JavaScript module that adds a strategy; may be repeated', fileNames);

export type SolverFlags = ReturnType<typeof solver.opts>;

/** `except` names the flags that mean nothing to this command. */
export function addSolverFlags<Args extends unknown[], Flags extends OptionValues>(
  command: Command<Args, Flags>,
  except: string[] = [],
) {
  for (const flag of solver.options) if (!except.includes(flag.name())) command.addOption(flag);
  return command as unknown as Command<Args, Flags & SolverFlags>;
}

export function strategyNamed(text: string): string {
  const name = text.trim();
  return getStrategy(strategyNames().includes(name) ? name : name.toLowerCase()).name;
}

export function inputFiles({ allowed, answers, history, plugin = [] }: SolverFlags): string[] {
  return [allowed, answers, history, ...plugin].filter((file) => file !== undefined);
}

/** A word that the bundled list lacks is played all the same, with a warning. */
export function warnOfUnlisted(words: readonly string[], options: PlayOptions): void {
  if (options.answers) return;
  const { length, isUnlisted } = lexiconOf(options);
  for (const each of words)
    if (isUnlisted(parseWord(each, length))) warn(`${each.toUpperCase()} is ${UNLISTED}`);
}

/** An undated list may hold the puzzle's own answer. Only for today's can the player say that it does not. */
function undatedFor(
  { undated }: PastAnswersRead,
  { date = localDate(), historyEndsYesterday }: SolverFlags,
): string[] | undefined {
  if (undated.length === 0) return undefined;
  if (date > localDate() || (date === localDate() && historyEndsYesterday)) return undated;
  const cause =
    date < localDate()
      ? `the answer of ${date} may be there`
      : "today's answer may be there. If it is not, add --history-ends-yesterday";
  warn(`Leaving out the history's ${counted(undated.length, 'undated word')}, as ${cause}`);
}

/** What --history and --date say of a daily puzzle. */
async function pastFrom(flags: SolverFlags): Promise<Omit<PlayOptions, 'strategy'>> {
  if (!flags.history) return { date: flags.date };
  const past = await readPastAnswers(flags.history, flags.dateOrder);
  const history = past.dated.map(({ date, answer }) => ({ date, answer }));
  return { history, undatedAnswers: undatedFor(past, flags), date: flags.date ?? localDate() };
}

/**
 * Loads the plugins, and reads the files that the flags name. Without --length, the puzzle has the length of
 * the word `given` to the command, or else of those in the flags.
 */
export async function optionsFrom(flags: SolverFlags, given?: string): Promise<CommandOptions> {
  if (flags.curated && flags.pool && flags.pool !== 'curated') {
    throw new InputError(`--curated contradicts --pool ${flags.pool}`);
  }
  await loadPlugins(flags.plugin ?? []);
  const allowed = flags.allowed ? await readWordList(flags.allowed) : undefined;
  const answers = flags.answers ? await readWordList(flags.answers) : undefined;
  const [firstGuess, secondGuess] = flags.firstGuess ?? [];
  const length = flags.length ?? (given ?? firstGuess ?? (allowed ?? answers)?.[0])?.length ?? DAILY_LENGTH;
  for (const list of ['allowed', 'answers'] as const) {
    const letters = { allowed, answers }[list]?.[0].length ?? length;
    if (letters !== length)
      throw new InputError(`The words of --${list} have ${letters} letters, not ${length}`);
  }
  const custom = customFor(length, flags.friend);
  if (custom) await loadCustom(loadData, custom);
  if (custom && (flags.history || flags.date))
    warn("A friend's puzzle has no date or past answers, so Sidle leaves them out");
  const options: CommandOptions = {
    strategy: strategyNamed(flags.strategy ?? 'best'),
    pool: flags.curated ? 'curated' : (flags.pool ?? 'likely'),
    guessPool: flags.guessPool,
    vocabulary: flags.vocabulary,
    hard: flags.hard ?? false,
    seed: flags.seed,
    firstGuess,
    secondGuess,
    allowed,
    answers,
    ...(custom ? { custom } : await pastFrom(flags)),
  };
  if (flags.firstGuess) warnOfUnlisted(flags.firstGuess, options);
  return options;
}

/** The options for a game, and its position with what they add. A game may bring a date, or be a friend's. */
export async function puzzleFrom(
  game: Position,
  flags: SolverFlags & { try?: string; answer?: string },
): Promise<{ position: Position; options: CommandOptions }> {
  const friend = game.custom ? true : flags.friend;
  const options = await optionsFrom({ ...flags, friend }, game.rows[0]?.word ?? flags.try ?? flags.answer);
  const { custom } = options;
  const date = game.date ?? options.date;
  // An undated list may hold a past puzzle's own answer.
  if (date && date < localDate()) options.undatedAnswers = undefined;
  return {
    position: { rows: game.rows, hard: game.hard || options.hard, ...(custom ? { custom } : { date }) },
    options,
  };
}

const MOST_JOBS = 256;

export function jobsOption() {
  return new Option('-j, --jobs <n>', 'worker threads (default: to suit the work)').argParser(
    wholeNumber(1, MOST_JOBS),
  );
}

/** The flags of a command that plays many games. An output with no file goes to standard output. */
export function addRunFlags<Flags extends OptionValues>(command: Command<[], Flags>) {
  return command
    .option('--sample <n>', 'play only this many games, drawn by --seed', wholeNumber(1, 1e9))
    .addOption(jobsOption())
    .optionsGroup('Output ("-" is standard output):')
    .option('--json [file]', 'the results as JSON', fileName)
    .option('--markdown [file]', 'the results as a Markdown table', fileName)
    .option('-o, --output <file>', 'the results as CSV', fileName)
    .option('--per-word <file>', 'every game as CSV: word, guesses, path', fileName)
    .option('--plot <file>', 'the guess distribution as SVG', fileName)
    .option('-f, --force', 'overwrite files that exist');
}

export type RunFlags = SolverFlags & ReturnType<ReturnType<typeof addRunFlags<Record<never, never>>>['opts']>;
