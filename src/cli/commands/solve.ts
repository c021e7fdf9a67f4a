import { Command } from 'commander';
import { wordsLeftIn } from '../../coach/words-left.ts';
import { simulate } from '../../solver/play.ts';
import type { Game, PlayOptions } from '../../solver/types.ts';
import { isMasked } from '../../solver/words/lists.ts';
import { wordsLeftPhrase } from '../../wording/advice.ts';
import { counted } from '../../wording/numbers.ts';
import { rowFor } from '../../wordle/position.ts';
import { parseWord } from '../../wordle/word.ts';
import { addSolverFlags, optionsFrom } from '../flags.ts';
import { print, printJson, style, tiles, UNMASK_HELP } from '../text/terminal.ts';

const EXAMPLES = `
Examples:
  sidle solve maven
  sidle solve mound --curated --strategy entropy`;

function gameLines({ answer, guesses }: Game, options: PlayOptions, masking: boolean): string[] {
  const rows = guesses.map((guess) => rowFor(guess, answer));
  return rows.map((row, i) => {
    if (row.word === answer) return `  ${tiles(row)}`;
    const left = wordsLeftIn(
      { rows: rows.slice(0, i + 1), date: options.date, custom: options.custom },
      options,
    );
    const note = left.count > 0 && !left.widened ? wordsLeftPhrase(left) : 'no word of the pool fits';
    return `  ${tiles(row, masking && isMasked(row.word))}  ${style.dim(note)}`;
  });
}

const command = new Command('solve')
  .description('watch a strategy find a word')
  .argument('<word>', 'the answer')
  .option('--unmask', UNMASK_HELP)
  .option('--json', 'print the game as JSON')
  .addHelpText('after', EXAMPLES);

export const solveCommand = addSolverFlags(command).action(async (word, flags) => {
  const answer = parseWord(word);
  const options = await optionsFrom(flags, answer);
  const game = simulate(answer, options);
  if (flags.json) return printJson(game);
  const guesses = counted(game.guesses.length, 'guess', 'guesses');
  print(
    gameLines(game, options, !flags.unmask),
    style.bold(`${game.solved ? 'Solved' : 'Not solved'} in ${guesses}.`),
  );
});
