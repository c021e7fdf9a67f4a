import { InputError } from '../../wordle/input-error.ts';
import { DAILY_LENGTH, parseWord } from '../../wordle/word.ts';
import type { SolverOptions } from '../types.ts';
import { groupBy, memo } from '../util.ts';
import { ACCEPTED_WORDS, CURATED_WORDS, familiarity, isOffensive } from './lists.ts';

type Words = readonly string[];

/** The search numbers words in 18 bits. */
const MAX_WORDS = 200_000;
const NONE: Words = [];

/** The word lists in force. All are sorted. */
export interface Lexicon {
  accepted: Words;
  /** The curated words, or the answers given in their place. */
  answers: Words;
  refused: ReadonlySet<string>;
  accepts(word: string): boolean;
  /** Not in the bundled list, which is in force. The game's own is longer, so it may take the word. */
  isUnlisted(word: string): boolean;
}

const tidy = memo((words: Words): Words => {
  if (words === ACCEPTED_WORDS || words === CURATED_WORDS) return words;
  if (words.length === 0) throw new InputError('A word list is empty');
  if (words.length > MAX_WORDS) throw new InputError('A word list has more than 200,000 words');
  const sorted = [...new Set(words.map((word) => parseWord(word, DAILY_LENGTH)))].sort();
  // The opening table knows the bundled lists by identity.
  const same = (list: Words): boolean =>
    list.length === sorted.length && list.every((w, i) => w === sorted[i]);
  return [ACCEPTED_WORDS, CURATED_WORDS].find(same) ?? sorted;
});

export function includesSorted(words: Words, word: string): boolean {
  let low = 0;
  let high = words.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (words[middle] < word) low = middle + 1;
    else high = middle;
  }
  return words[low] === word;
}

const LEAST_SHARE_OF_OURS = 0.95;

/** Whether a sorted list has enough of the bundled words to pass for the game's own. */
export const coversBundled = memo(
  (words: Words): boolean =>
    words === ACCEPTED_WORDS ||
    ACCEPTED_WORDS.filter((word) => includesSorted(words, word)).length >=
      LEAST_SHARE_OF_OURS * ACCEPTED_WORDS.length,
);

/** The same array when nothing is dropped. */
function keep(words: Words, test: (word: string) => boolean): Words {
  return words.every(test) ? words : words.filter(test);
}

function build(allowed: Words, given: Words, refusedWords: Words): Lexicon {
  const refused = new Set(refusedWords.map((word) => parseWord(word)));
  const accepted = keep(tidy(allowed), (word) => !refused.has(word));
  const answers =
    given === NONE
      ? keep(CURATED_WORDS, (word) => accepted === ACCEPTED_WORDS || includesSorted(accepted, word))
      : keep(tidy(given), (word) => !refused.has(word));
  const accepts = (word: string): boolean => includesSorted(accepted, word) || includesSorted(answers, word);
  const isUnlisted = (word: string): boolean =>
    allowed === ACCEPTED_WORDS && !refused.has(word) && !accepts(word);
  return { accepted, answers, refused, accepts, isUnlisted };
}

const lexicons = memo((allowed: Words) =>
  memo((answers: Words) => memo((refused: Words) => build(allowed, answers, refused))),
);

export function lexiconOf({ allowed, answers, refused }: SolverOptions): Lexicon {
  return lexicons(allowed ?? ACCEPTED_WORDS)(answers ?? NONE)(refused?.length ? refused : NONE);
}

export const withoutOffensive = memo((words: Words): Words => words.filter((word) => !isOffensive(word)));

/** Keeps the order of equally familiar words. */
export const familiarFirst = memo(
  (words: Words): Words =>
    [...groupBy(words, familiarity)].sort(([a], [b]) => a - b).flatMap(([, alike]) => alike),
);
