import { readFileSync } from 'node:fs';
import { type ClueTable, type MeaningTable, tableLine } from '../../../src/coach/meanings.ts';
import { ACCEPTED_WORDS, isCrude } from '../../../src/solver/words/lists.ts';
import { isDailyWord } from '../../../src/wordle/word.ts';
import { scowlLevels } from '../words/packages.ts';
import { plainDefinition } from './definitions.ts';
import type { Reading } from './everyday.ts';
import { SenseChooser } from './senses.ts';
import { WordNet } from './wordnet.ts';

/** The SCOWL level of a word that it does not list. */
const UNLISTED = 80;

export function clueTable(): ClueTable {
  const lines = readFileSync('data/clues.txt', 'utf8').matchAll(/^([a-z]{5}) (.+)$/gm);
  return Object.fromEntries([...lines].map(([, word, clue]) => [word, clue]));
}

function grammarOf({ sense, inflection }: Reading): string {
  return inflection ? `the ${inflection.form} of ${inflection.base.toUpperCase()}` : sense.part;
}

/** One meaning for each five-letter word that has no clue. The game accepts more words than Sidle lists. */
export function meaningTable(clues: ClueTable): MeaningTable {
  const [levels, wordNet] = [scowlLevels(), new WordNet()];
  const chooser = new SenseChooser(wordNet, (word) => levels.get(word) ?? UNLISTED);
  const words = [...new Set([...ACCEPTED_WORDS, ...levels.keys()])].filter(isDailyWord);
  const lines = words.sort().flatMap((word) => {
    if (clues[word]) {
      // A clue may be of any sense, so its word gets every part that it can play: "noun or verb".
      const grammar = [...new Set(chooser.shown(word).map(grammarOf))].join(' or ');
      return grammar ? tableLine(word, { grammar, text: '' }) : [];
    }
    // A crude word's everyday sense is the crude one, and any other would mislead.
    const [reading] = isCrude(word) ? [] : chooser.ranked(word);
    const text = reading && plainDefinition(reading.synset.definition, reading.sense.part);
    return text ? tableLine(word, { grammar: grammarOf(reading), text }) : [];
  });
  return { notice: wordNet.notice, lines: lines.join('') };
}
