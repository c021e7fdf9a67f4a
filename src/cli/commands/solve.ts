import type { Command } from 'commander';
import { simulate } from '../../solver/play.ts';
import type { Game } from '../../solver/types.ts';
import { isMasked } from '../../solver/words/lists.ts';
import { poolWords } from '../../solver/words/pool.ts';
import { counted } from '../../wording/numbers.ts';
import { rowFor, wordsThatFit } from '../../wordle/position.ts';
import { parseWord } from '../../wordle/word.ts';
import { addSolverFlags, optionsFrom, type SolverFlags } from '../flags.ts';
import { print, style, tiles, toJson, UNMASK_HELP } from '../text/terminal.ts';

interface SolveFlags extends SolverFlags {
  unmask?: boolean;
  json?: boolean;
}

const EXAMPLES = `
Examples:
  sidle solve maven
  sidle solve mound --curated --strategy entropy`;

function gameLines({ answer, guesses }: Game, pool: readonly string[], masking: boolean): string[] {
  const rows = guesses.map((guess) => rowFor(guess, answer));
  return rows.map((row, i) => {
    if (row.word === answer) return `  ${tiles(row)}`;
    const left = wordsThatFit(pool, rows.slice(0, i + 1)).length;
    const note = left > 0 ? `${counted(left, 'word')} left` : 'no word of the pool fits';
    return `  ${tiles(row, masking && isMasked(row.word))}  ${style.dim(note)}`;
  });
}

async function solve(word: string, flags: SolveFlags): Promise<void> {
  const answer = parseWord(word);
  const options = await optionsFrom(flags);
  const game = simulate(answer, options);
  if (flags.json) return void process.stdout.write(toJson(game));
  const guesses = counted(game.guesses.length, 'guess', 'guesses');
  print(
    gameLines(game, poolWords(options), !flags.unmask),
    style.bold(`${game.solved ? 'Solved' : 'Not solved'} in ${guesses}.`),
  );
}

export function addSolve(program: Command): void {
  const command = program
    .command('solve')
    .description('watch a strategy find a word')
    .argument('<word>', 'the answer')
    .option('--unmask', UNMASK_HELP)
    .option('--json', 'print the game as JSON')
    .addHelpText('after', EXAMPLES)
    .action(solve);
  addSolverFlags(command);
}
