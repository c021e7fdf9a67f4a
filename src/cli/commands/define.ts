import type { Command } from 'commander';
import { parseWord } from '../../wordle/word.ts';
import { lookUp, meaningLines } from '../text/hints.ts';
import { print, toJson } from '../text/terminal.ts';

async function define(given: string[], flags: { json?: boolean }): Promise<void> {
  const words = given.map(parseWord);
  if (flags.json) process.stdout.write(toJson({ meanings: await Promise.all(words.map(lookUp)) }));
  else print((await Promise.all(words.map(meaningLines))).flat());
}

export function addDefine(program: Command): void {
  program
    .command('define')
    .description('say what a word means')
    .argument('<words...>', 'words of five letters')
    .option('--json', 'print the meanings as JSON')
    .addHelpText(
      'after',
      '\nCommon words have model-written meanings. The rest are from WordNet 3.1,\nCopyright 2011 by Princeton University.',
    )
    .action(define);
}
