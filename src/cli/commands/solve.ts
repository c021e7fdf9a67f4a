import type { Command } from 'commander';
import { wordsLeftIn } from '../../coach/words-left.ts';
import { simulate } from '../../solver/play.ts';
import type { Game, PlayOptions } from '../../solver/types.ts';
import { isMasked } from '../../solver/words/lists.ts';
import { wordsLeftPhrase } from '../../wording/advice.ts';
import { counted } from '../../wording/numbers.ts';
import { rowFor } from '../../wordle/position.ts';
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

function gameLines({ answer, guesses }: Game, options: PlayOptions, masking: boolean): string[] {
  const rows = guesses.map((guess) => rowFor(guess, answer));
  return rows.map((row, i) => {
    if (row.word === answer) return `  ${tiles(row)}`;
    const left = wordsLeftIn({ rows: rows.slice(0, i + 1), date: options.date }, options);
    const note = left.count > 0 && !left.widened ? wordsLeftPhrase(left) : 'no word of the pool fits';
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
    gameLines(game, options, !flags.unmask),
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
