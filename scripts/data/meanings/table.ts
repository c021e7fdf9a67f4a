import { readFileSync } from 'node:fs';
import {
  CLUE_MARK,
  type ClueTable,
  type Meaning,
  type MeaningTable,
  type TextTable,
} from '../../../src/coach/meanings.ts';
import {
  bundledWords,
  familiarity,
  isBaseForm,
  isCrude,
  isEveryday,
} from '../../../src/solver/words/lists.ts';
import { DAILY_LENGTH, isDailyWord } from '../../../src/wordle/word.ts';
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

/** The clues as they are shipped. */
export function clueTexts(clues: ClueTable): TextTable {
  const texts = bundledWords(DAILY_LENGTH).map((word) => clues[word] && clues[word] + CLUE_MARK);
  return { length: DAILY_LENGTH, texts: texts.join('|') };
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

/** Lays out the meanings of the bundled words of a length, and of those among `others` that have one. */
function tableOf(
  length: number,
  others: string[],
  { wordNet }: SenseChooser,
  meaningFor: (word: string) => Meaning | undefined,
): MeaningTable {
  const bundled = new Set(bundledWords(length));
  const unbundled = others.filter((word) => !bundled.has(word) && meaningFor(word)).sort();
  const meanings = [...bundled, ...unbundled].map(meaningFor);
  const column = (name: keyof Meaning): string => meanings.map((meaning) => meaning?.[name]).join('|');
  return { notice: wordNet.notice, length, unbundled, grammars: column('grammar'), texts: column('text') };
}

/** One meaning for each five-letter word that has no clue. The game accepts more words than Sidle lists. */
export function meaningTable(clues: ClueTable): MeaningTable {
  const levels = scowlLevels();
  const chooser = chooserOf(levels);
  return tableOf(DAILY_LENGTH, [...levels.keys()].filter(isDailyWord), chooser, (word) => {
    if (!clues[word]) return meaningOf(word, chooser);
    // A clue may be of any sense, so its word gets every part that it can play: "noun or verb".
    const grammar = [...new Set(chooser.shown(word).map(grammarOf))].join(' or ');
    return grammar ? { grammar, text: '' } : undefined;
  });
}

/** Of other lengths, rarer words than this have no meaning, and nor have inflected ones: the extension would pass 1 MB. */
const RAREST_DEFINED = 55;

/** Makes the meanings of the words of a custom puzzle's length, which the solver must have been given. */
export function customMeanings(): (length: number) => MeaningTable {
  const chooser = chooserOf(scowlLevels());
  const meaningFor = (word: string): Meaning | undefined => {
    const meaning = familiarity(word) <= RAREST_DEFINED && isBaseForm(word) && meaningOf(word, chooser);
    if (!meaning) return undefined;
    const isClue = isEveryday(word) && !meaning.reading.inflection && isFairClue(meaning.text, word);
    return isClue ? { ...meaning, text: meaning.text + CLUE_MARK } : meaning;
  };
  return (length) => tableOf(length, [], chooser, meaningFor);
}
