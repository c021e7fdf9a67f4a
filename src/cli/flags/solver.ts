import { type Command, Option } from 'commander';
import type { DateOrder } from '../../formats/written-date.ts';
import { getStrategy, strategyNames } from '../../solver/strategies/registry.ts';
import type { GuessPool, PlayOptions, PoolName } from '../../solver/types.ts';
import { localDate } from '../../wordle/dates.ts';
import { InputError } from '../../wordle/input-error.ts';
import { readHistory, readWordList } from '../files/read.ts';
import { loadPlugins } from '../plugins.ts';
import { calendarDate, fileName, oneOf, wholeNumber, word } from './values.ts';

export interface SolverFlags {
  strategy?: string;
  pool?: PoolName;
  curated?: boolean;
  guessPool?: GuessPool;
  allowed?: string;
  answers?: string;
  hard?: boolean;
  firstGuess?: string;
  seed?: number;
  history?: string;
  dateOrder?: DateOrder;
  date?: string;
  plugin?: string[];
}

export type Settings = PlayOptions & { strategy: string };

function solverFlags(): Option[] {
  const file = (flags: string, description: string): Option =>
    new Option(flags, description).argParser(fileName);
  return [
    new Option('-s, --strategy <name>', `${strategyNames().join(', ')} (default: best)`),
    new Option(
      '--pool <pool>',
      'which words may be the answer: likely, curated or all (default: likely)',
    ).argParser(oneOf('likely', 'curated', 'all')),
    new Option('--curated', 'the same as --pool curated'),
    new Option(
      '--guess-pool <pool>',
      'which words may be guessed: answers or all (default: all for best and blend, else answers)',
    ).argParser(oneOf('answers', 'all')),
    new Option('--hard', 'hard mode: every revealed letter must be used'),
    new Option('--first-guess <word>', 'open with this word').argParser(word),
    new Option('--seed <n>', 'for the strategy random and for samples (default: 0)').argParser(
      wholeNumber(0, 2 ** 32 - 1),
    ),
    file('--allowed <file>', 'a word list that replaces the accepted words'),
    file('--answers <file>', 'a word list that replaces the pool'),
    file('--history <file>', 'past answers as CSV, which sharpen the pool likely'),
    new Option(
      '--date-order <order>',
      'how the history writes a date such as 01/02/2026: dmy, mdy or ymd',
    ).argParser(oneOf('dmy', 'mdy', 'ymd')),
    new Option(
      '--date <date>',
      "the puzzle's date; only earlier answers are used (default: today)",
    ).argParser(calendarDate),
    new Option('--plugin <file>', 'a JavaScript module that adds a strategy; may be repeated').argParser(
      (text, earlier: string[] = []) => [...earlier, fileName(text)],
    ),
  ];
}

/** `except` names the flags that mean nothing to this command. */
export function addSolverFlags(command: Command, except: string[] = []): Command {
  for (const flag of solverFlags()) {
    if (!except.includes(flag.name())) command.addOption(flag.helpGroup('Solver:'));
  }
  return command;
}

export function strategyNamed(text: string): string {
  const name = text.trim();
  return getStrategy(strategyNames().includes(name) ? name : name.toLowerCase()).name;
}

export function inputFiles({ allowed, answers, history, plugin = [] }: SolverFlags): string[] {
  return [allowed, answers, history, ...plugin].filter((file) => file !== undefined);
}

/** Loads the plugins and reads the files that the flags name. */
export async function settingsFrom(flags: SolverFlags): Promise<Settings> {
  if (flags.curated && flags.pool && flags.pool !== 'curated') {
    throw new InputError(`--curated contradicts --pool ${flags.pool}`);
  }
  await loadPlugins(flags.plugin ?? []);
  return {
    strategy: strategyNamed(flags.strategy ?? 'best'),
    pool: flags.curated ? 'curated' : (flags.pool ?? 'likely'),
    guessPool: flags.guessPool,
    hard: flags.hard ?? false,
    firstGuess: flags.firstGuess,
    seed: flags.seed,
    allowed: flags.allowed ? await readWordList(flags.allowed) : undefined,
    answers: flags.answers ? await readWordList(flags.answers) : undefined,
    history: flags.history ? await readHistory(flags.history, flags.dateOrder) : undefined,
    date: flags.date ?? (flags.history ? localDate() : undefined),
  };
}
