import { Command } from 'commander';
import { difficultyOf } from '../../coach/difficulty/difficulty.ts';
import { difficultySentence } from '../../wording/difficulty.ts';
import { percent } from '../../wording/numbers.ts';
import { DAILY_LENGTH, parseWord } from '../../wordle/word.ts';
import { print, printJson, style, table } from '../text/terminal.ts';

function difficulty(given: string[], flags: { json?: boolean }): void {
  const words = given
    .map((word) => parseWord(word, DAILY_LENGTH))
    .map((word) => ({ word, ...difficultyOf(word) }));
  if (flags.json) return void printJson({ words });
  const shares = words.map(({ word, spread }) => [
    word.toUpperCase(),
    ...spread.map((each) => percent(each)),
  ]);
  print(
    words.map((each) => `${style.bold(each.word.toUpperCase())}  ${difficultySentence(each)}`),
    table(['Guesses', ...'123456', 'Lost'], shares),
  );
}

export const difficultyCommand = new Command('difficulty')
  .description('estimate how many guesses players need when a word is the daily answer')
  .argument('<words...>', 'words of five letters')
  .option('--json', 'print the estimates as JSON')
  .action(difficulty);
