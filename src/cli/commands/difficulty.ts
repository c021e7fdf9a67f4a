import { Command } from 'commander';
import { typicalGuesses } from '../../coach/difficulty/difficulty.ts';
import { difficultySentence } from '../../wording/difficulty.ts';
import { parseWord } from '../../wordle/word.ts';
import { print, style, toJson } from '../text/terminal.ts';

function difficulty(given: string[], flags: { json?: boolean }): void {
  const words = given.map(parseWord).map((word) => ({ word, typicalGuesses: typicalGuesses(word) }));
  if (flags.json) process.stdout.write(toJson({ words }));
  else
    print(
      words.map(
        (each) => `${style.bold(each.word.toUpperCase())}  ${difficultySentence(each.typicalGuesses)}`,
      ),
    );
}

export const difficultyCommand = new Command('difficulty')
  .description('estimate how many guesses players need when a word is the answer')
  .argument('<words...>', 'words of five letters')
  .option('--json', 'print the estimates as JSON')
  .action(difficulty);
