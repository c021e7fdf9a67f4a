import { readFileSync } from 'node:fs';
import { type ClueTable, type Meaning, type MeaningTable, tableLine } from '../../../src/coach/meanings.ts';
import {
  ACCEPTED_WORDS,
  bundledWords,
  familiarity,
  isBaseForm,
  isCrude,
  isEveryday,
} from '../../../src/solver/words/lists.ts';
import { isDailyWord } from '../../../src/wordle/word.ts';
import { scowlLevels } from '../words/packages.ts';
import { isFairClue, plainDefinition } from './definitions.ts';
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

function chooserOf(levels: Map<string, number>): SenseChooser {
  return new SenseChooser(new WordNet(), (word) => levels.get(word) ?? UNLISTED);
}

/** The word's most everyday reading, if its definition reads as a whole meaning. */
function meaningOf(word: string, chooser: SenseChooser): (Meaning & { reading: Reading }) | undefined {
  // A crude word's everyday sense is the crude one, and any other would mislead.
  const [reading] = isCrude(word) ? [] : chooser.ranked(word);
  const text = reading && plainDefinition(reading.synset.definition, reading.sense.part);
  return text ? { grammar: grammarOf(reading), text, reading } : undefined;
}

/** One meaning for each five-letter word that has no clue. The game accepts more words than Sidle lists. */
export function meaningTable(clues: ClueTable): MeaningTable {
  const levels = scowlLevels();
  const chooser = chooserOf(levels);
  const words = [...new Set([...ACCEPTED_WORDS, ...levels.keys()])].filter(isDailyWord);
  const lines = words.sort().flatMap((word) => {
    if (clues[word]) {
      // A clue may be of any sense, so its word gets every part that it can play: "noun or verb".
      const grammar = [...new Set(chooser.shown(word).map(grammarOf))].join(' or ');
      return grammar ? tableLine(word, { grammar, text: '' }) : [];
    }
    const meaning = meaningOf(word, chooser);
    return meaning ? tableLine(word, meaning) : [];
  });
  return { notice: chooser.wordNet.notice, lines: lines.join('') };
}

/** Of other lengths, rarer words than this have no meaning, and nor have inflected ones: the files would be twice the size. */
const RAREST_DEFINED = 60;

/** Makes the meanings of the words of a custom puzzle's length, which the solver must have been given. */
export function customMeanings(): (length: number) => MeaningTable {
  const chooser = chooserOf(scowlLevels());
  return (length) => {
    const words = bundledWords(length).filter(
      (word) => familiarity(word) <= RAREST_DEFINED && isBaseForm(word),
    );
    const lines = words.flatMap((word) => {
      const meaning = meaningOf(word, chooser);
      if (!meaning) return [];
      return tableLine(
        word,
        meaning,
        isEveryday(word) && !meaning.reading.inflection && isFairClue(meaning.text, word),
      );
    });
    return { notice: chooser.wordNet.notice, lines: lines.join('') };
  };
}
