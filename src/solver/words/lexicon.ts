import { InputError } from '../../wordle/input-error.ts';
import { customFor } from '../../wordle/position.ts';
import { DAILY_LENGTH, parseWord, type WordLength } from '../../wordle/word.ts';
import type { SolverOptions } from '../types.ts';
import { groupBy, memo } from '../util.ts';
import {
  ACCEPTED_WORDS,
  bundledWords,
  CURATED_WORDS,
  familiarity,
  isBaseForm,
  isEveryday,
  isOffensive,
} from './lists.ts';

type Words = readonly string[];

/** The search numbers words in 18 bits. */
const MAX_WORDS = 200_000;
const NONE: Words = [];

/** The lists that Sidle has for a kind of puzzle. */
interface Bundled {
  accepted: Words;
  /** The daily game's original answers, or for a custom puzzle the everyday words in their base forms. */
  answers: Words;
}

const DAILY: Bundled = { accepted: ACCEPTED_WORDS, answers: CURATED_WORDS };

const customLists = memo(
  (accepted: Words): Bundled => ({
    accepted,
    answers: accepted.filter((word) => isEveryday(word) && isBaseForm(word)),
  }),
);

/** The word lists in force. All are sorted. */
export interface Lexicon {
  length: WordLength;
  /** As a position's. */
  custom?: WordLength;
  /** What `accepted` and `answers` are when no option changes them. */
  bundled: Bundled;
  accepted: Words;
  /** The curated words, or the answers given in their place. */
  answers: Words;
  refused: ReadonlySet<string>;
  accepts(word: string): boolean;
  /** Not in the bundled list, which is in force. The game's own is longer, so it may take the word. */
  isUnlisted(word: string): boolean;
}

const sortedCopy = memo((words: Words): Words => {
  if (words.length === 0) throw new InputError('A word list is empty');
  if (words.length > MAX_WORDS) throw new InputError('A word list has more than 200,000 words');
  return [...new Set(words.map((word) => parseWord(word)))].sort();
});

function tidy(words: Words, { accepted, answers }: Bundled): Words {
  if (words === accepted || words === answers) return words;
  const sorted = sortedCopy(words);
  const odd = sorted.find(({ length }) => length !== accepted[0].length);
  if (odd) parseWord(odd, accepted[0].length as WordLength);
  // The opening table knows the bundled lists by identity.
  const same = (list: Words): boolean =>
    list.length === sorted.length && list.every((w, i) => w === sorted[i]);
  return [accepted, answers].find(same) ?? sorted;
}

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
export const coversBundled = memo((words: Words): boolean => {
  const ours = bundledWords(words[0]?.length ?? DAILY_LENGTH);
  return (
    words === ours ||
    ours.filter((word) => includesSorted(words, word)).length >= LEAST_SHARE_OF_OURS * ours.length
  );
});

/** The same array when nothing is dropped. */
function keep(words: Words, test: (word: string) => boolean): Words {
  return words.every(test) ? words : words.filter(test);
}

function build(bundled: Bundled, allowed: Words, given: Words, refusedWords: Words): Lexicon {
  const refused = new Set(refusedWords.map((word) => parseWord(word)));
  const accepted = keep(tidy(allowed, bundled), (word) => !refused.has(word));
  const answers =
    given === NONE
      ? keep(bundled.answers, (word) => accepted === bundled.accepted || includesSorted(accepted, word))
      : keep(tidy(given, bundled), (word) => !refused.has(word));
  const accepts = (word: string): boolean => includesSorted(accepted, word) || includesSorted(answers, word);
  const isUnlisted = (word: string): boolean =>
    allowed === bundled.accepted && !refused.has(word) && !accepts(word);
  const length = bundled.accepted[0].length as WordLength;
  return {
    length,
    custom: bundled === DAILY ? undefined : length,
    bundled,
    accepted,
    answers,
    refused,
    accepts,
    isUnlisted,
  };
}

const lexicons = memo((bundled: Bundled) =>
  memo((allowed: Words) =>
    memo((answers: Words) => memo((refused: Words) => build(bundled, allowed, answers, refused))),
  ),
);

/** The length of the custom puzzle that the options are for, or undefined for the daily game. */
export function customOf({ custom, allowed, answers }: SolverOptions): WordLength | undefined {
  return custom ?? customFor((allowed ?? answers)?.[0]?.length ?? DAILY_LENGTH);
}

export function lexiconOf(options: SolverOptions): Lexicon {
  const { allowed, answers, refused } = options;
  const custom = customOf(options);
  const bundled = custom ? customLists(bundledWords(custom)) : DAILY;
  return lexicons(bundled)(allowed ?? bundled.accepted)(answers ?? NONE)(refused?.length ? refused : NONE);
}

export const withoutOffensive = memo((words: Words): Words => words.filter((word) => !isOffensive(word)));

/** Keeps the order of equally familiar words. */
export const familiarFirst = memo(
  (words: Words): Words =>
    [...groupBy(words, familiarity)].sort(([a], [b]) => a - b).flatMap(([, alike]) => alike),
);
