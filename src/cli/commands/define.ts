import { Command } from 'commander';
import { parseWord } from '../../wordle/word.ts';
import { lookUp, meaningLines } from '../text/hints.ts';
import { print, printJson } from '../text/terminal.ts';

export const defineCommand = new Command('define')
  .description('say what a word means')
  .argument('<words...>', 'words of four to seven letters')
  .option('--json', 'print the meanings as JSON')
  .addHelpText(
    'after',
    '\nCommon words of five letters have model-written meanings. The rest are from WordNet 3.1,\nCopyright 2011 by Princeton University.',
  )
  .action(async (given, flags) => {
    const words = given.map((word) => parseWord(word));
    if (flags.json) printJson({ meanings: await Promise.all(words.map(lookUp)) });
    else print((await Promise.all(words.map(meaningLines))).flat());
  });
