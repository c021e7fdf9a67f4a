import { cuss } from 'cuss';
import { type DictionaryLine, type MeaningTable, tableLine } from '../../../src/coach/meanings.ts';
import { ACCEPTED_WORDS, CURATED_WORDS, isCrude } from '../../../src/solver/words/lists.ts';
import { isWord } from '../../../src/wordle/word.ts';
import { scowlLevels } from '../words/packages.ts';
import { plainDefinition } from './definitions.ts';
import type { Reading } from './everyday.ts';
import { inflectionsOf, sharesStem } from './forms.ts';
import { SenseChooser } from './senses.ts';
import { WordNet } from './wordnet.ts';

/** SCOWL levels: that of a word it does not list, and the highest that most people know. */
const UNLISTED = 80;
const WELL_KNOWN = 35;

/** Words that tell a player nothing about what is described. */
const FILLER =
  /^(.{1,2}|the|and|who|that|with|for|from|being|having|someone|something|person|one|manner|way|act|state|quality|relating|resembling|characteristic|characterized|marked|like|full|make|made|become|cause|any|several)$/;

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[a-z]+/g) ?? [];

/** A well-known word whose own first meaning is this one, as DAMP's is that of MOIST. */
function synonymOf(
  { sense, synset }: Reading,
  { wordNet, levelOf }: SenseChooser,
  taken: string[],
): string | undefined {
  const isFirstMeaning = (word: string): boolean => {
    const [first, second] = wordNet.sensesOf(word).toSorted((a, b) => b.uses - a.uses);
    return first?.offset === sense.offset && (!second || first.uses > second.uses);
  };
  return synset.words.find(
    (word) =>
      levelOf(word) <= WELL_KNOWN &&
      !(word in cuss) &&
      isFirstMeaning(word) &&
      !taken.some((each) => each === word || (each.length > 3 && sharesStem(each, word))),
  );
}

/** The words that WordNet derives this one from or from it, and that begin alike: ANGER for ANGRY. */
function relativesOf({ sense, synset }: Reading, wordNet: WordNet): string[] {
  return synset.pointers
    .flatMap((to) => ('+\\<'.includes(to.symbol) ? wordNet.synset(to).words : []))
    .filter((other) => other.startsWith(sense.lemma.slice(0, other.length > 5 ? 3 : 2)));
}

function entryOf(word: string, reading: Reading, chooser: SenseChooser): DictionaryLine {
  const { sense, synset, inflection } = reading;
  const kin = [sense.lemma, ...relativesOf(reading, chooser.wordNet)];
  const givesAway = (other: string): boolean =>
    sharesStem(word, other) ||
    [other, ...inflectionsOf(other).map(({ base }) => base)].some((each) => kin.includes(each));
  const definition = plainDefinition(synset.definition, sense.part, (clause) =>
    wordsIn(clause).some(givesAway),
  );
  const telling = wordsIn(definition).filter((each) => !givesAway(each) && !FILLER.test(each));
  const synonym =
    telling.length < 5 && synonymOf(reading, chooser, [word, sense.lemma, ...wordsIn(definition)]);
  const known = telling.filter((each) => chooser.levelOf(each) <= 50).length + (synonym ? 1 : 0);
  const hasBlank = wordsIn(definition).some(givesAway);
  const text = (synonym ? `${definition}; ${synonym}` : definition)
    .replace(/[a-z]+/gi, (each) => (givesAway(each.toLowerCase()) ? `{${each}}` : each))
    .replace(/^(\(.*?\) )?(?:to )?/, (start, subject = '') =>
      sense.part === 'verb' ? `${subject}to ` : start,
    );
  return {
    word,
    part: sense.part,
    inflection,
    text,
    poorClue: known < (hasBlank ? 2 : 1) || known < telling.length / 2,
  };
}

function senseChooser(): SenseChooser {
  const levels = scowlLevels();
  return new SenseChooser(new WordNet(), (word) => levels.get(word) ?? UNLISTED);
}

/** One meaning for each five-letter word that has one. The game accepts more words than Sidle lists. */
export function meaningTable(): MeaningTable {
  const chooser = senseChooser();
  const { wordNet } = chooser;
  const listed = new Set([...ACCEPTED_WORDS, ...scowlLevels().keys()]);
  // A crude word's everyday sense is the crude one, and any other would mislead.
  const words = [...listed].filter(
    (word) => isWord(word) && (!isCrude(word) || CURATED_WORDS.includes(word)),
  );
  const lines = words.sort().flatMap((word) => {
    const [reading] = chooser.ranked(word);
    return reading ? tableLine(entryOf(word, reading, chooser)) : [];
  });
  return { notice: wordNet.notice, lines: lines.join('') };
}
