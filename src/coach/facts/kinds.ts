import { listed } from '../../wording/numbers.ts';
import type { HardModeRules } from '../../wordle/hard-mode.ts';
import { isVowel, ORDINALS } from '../../wordle/word.ts';
import { withArticle } from '../explain.ts';
import type { Candidate } from '../types.ts';

/** Something that may be said of a word. */
export interface Fact {
  /** The source of a regular expression that matches the words of which it is true. */
  pattern: string;
  /** What follows a plural subject, such as "end in -ER". It begins with the verb. */
  says: string;
  /** How well a fact of its kind brings words to mind. People recall a word best by its beginning. */
  use: number;
  /** How many letters it gives that are not yet green. A choice of letters for one place counts as one. */
  names: number;
}

const VOWELS = [...'aeiou'];
const VOWEL = '[aeiou]';
/** Y is neither, so that no sentence depends on what the player calls it. */
const CONSONANT = '[^aeiouy]';

/** The places that have never been green. */
const openPlaces = (greens: HardModeRules['greens']): number[] =>
  [...greens.keys()].filter((place) => !greens[place]);

const caps = (letters: string): string => letters.toUpperCase();
const either = (choices: readonly string[]): string => listed(choices, 'or');

/**
 * The one, two… `most` commonest things that `find` sees in the words, each for the words that the others
 * miss. A second or later thing must add `fewest` words: one that is there for a single word spells it out.
 */
function covers(
  words: readonly Candidate[],
  most: number,
  find: (word: string) => string[],
  fewest = Math.max(2, words.length / 10),
): string[][] {
  const chosen: string[][] = [];
  let left = words.map(({ word, probability }) => ({ found: find(word), probability }));
  while (chosen.length < most) {
    const weights = new Map<string, number>();
    for (const { found, probability } of left) {
      for (const each of new Set(found)) weights.set(each, (weights.get(each) ?? 0) + probability);
    }
    const [top] = [...weights].sort((a, b) => b[1] - a[1])[0] ?? [];
    const rest = left.filter(({ found }) => !found.includes(top));
    if (top === undefined || (chosen.length > 0 && left.length - rest.length < fewest)) break;
    chosen.push([...(chosen.at(-1) ?? []), top].sort());
    left = rest;
  }
  return chosen;
}

/** "start with …", "end in …" or "have … as the 3rd letter". */
function saidOfPlace(place: number, what: string, { length }: HardModeRules['greens']): string {
  if (place === 0) return `start with ${what}`;
  return place === length - 1 ? `end in ${what}` : `have ${what} as the ${ORDINALS[place]} letter`;
}

const at = (place: number, pattern: string): string => `^${'.'.repeat(place)}${pattern}`;

/** Each further alternative makes a fact harder to hold in mind. */
const eased = (use: number, choices: readonly string[]): number => use * 0.8 ** (choices.length - 1);

function* beginningsAndEndings(words: readonly Candidate[], { greens }: HardModeRules): Generator<Fact> {
  for (const length of [2, 3, 4].filter((letters) => letters < greens.length)) {
    const [first, last] = [greens.slice(0, length), greens.slice(-length)].map(openPlaces);
    const most = length === 2 ? 2 : 1;
    for (const starts of covers(words, most, (word) => [word.slice(0, length)])) {
      const says = `start with ${either(starts.map((start) => `${caps(start)}-`))}`;
      yield { pattern: `^(${starts.join('|')})`, says, use: eased(1.1, starts), names: first.length };
    }
    for (const ends of covers(words, most, (word) => [word.slice(-length)])) {
      const says = `end in ${either(ends.map((end) => `-${caps(end)}`))}`;
      yield { pattern: `(${ends.join('|')})$`, says, use: eased(1.05, ends), names: last.length };
    }
  }
}

function* lettersInPlace(words: readonly Candidate[], { greens, atLeast }: HardModeRules): Generator<Fact> {
  const open = openPlaces(greens);
  for (const place of open) {
    const isLast = place === greens.length - 1;
    const letterThere = (word: string): string[] => [word[place]];
    const vowelThere = (word: string): string[] => letterThere(word).filter(isVowel);
    const fact = (letters: string[], use: number): Fact => ({
      pattern: at(place, `[${letters.join('')}]`),
      says: saidOfPlace(place, either(letters.map(caps)), greens),
      use: eased(use * (isLast ? 1 : place === 0 ? 1.15 : 0.8), letters),
      names: 1,
    });
    // A choice of letters brings words to mind near either end of the word, or if it is of the vowel in one place.
    for (const letters of covers(words, isLast ? 3 : ([4, 2][place] ?? 1), letterThere))
      yield fact(letters, 1);
    for (const letters of covers(words, 2, vowelThere)) yield fact(letters, 1);
    // So does a letter for each of a few words, but it leaves little to find.
    if (place > 0 && open.length > 2 && words.length > 5) continue;
    for (const letters of covers(words, open.length === 1 ? 5 : 3, letterThere, 1)) yield fact(letters, 0.2);
  }
  for (const [letter, times] of atLeast) {
    if (times !== 1 || greens.includes(letter)) continue;
    const placesOf = (word: string): string[] => open.filter((place) => word[place] === letter).map(String);
    for (const [found] of covers(words, 1, placesOf)) {
      const says = saidOfPlace(Number(found), caps(letter), greens);
      // The letter is known, so placing it counts only once few places are open.
      yield { pattern: at(Number(found), letter), says, use: 1.1, names: open.length < 3 ? 1 : 0 };
    }
  }
}

function* lettersAnywhere(words: readonly Candidate[], { greens, atLeast }: HardModeRules): Generator<Fact> {
  const fresh = (word: string): string[] => [...word].filter((letter) => !atLeast.has(letter));
  const freshVowels = (word: string): string[] => fresh(word).filter(isVowel);
  for (const [letter] of [...covers(words, 1, freshVowels), ...covers(words, 1, fresh)])
    yield { pattern: letter, says: `have ${withArticle(letter)}`, use: isVowel(letter) ? 1.3 : 1, names: 1 };
  const open = openPlaces(greens).length;
  const pairsIn = (word: string): string[] => [...word.slice(1)].map((letter, place) => word[place] + letter);
  const unsettled = (word: string): string[] =>
    pairsIn(word).filter((pair) => [...pair].some((letter) => !atLeast.has(letter)) || pair[0] === pair[1]);
  for (const [pair] of [...covers(words, 1, pairsIn), ...covers(words, 1, unsettled)]) {
    const says =
      pair[0] === pair[1] ? `have a double ${caps(pair[0])}` : `have the letters ${caps(pair)} together`;
    // Joining two known letters can put one in place, which counts once few places are open.
    const names = Math.max(new Set(fresh(pair)).size, open < 4 || pair[0] === pair[1] ? 1 : 0);
    yield { pattern: pair, says, use: 0.95, names };
  }
}

/** Players overlook repeats and Y, and hunt for a second vowel that is not there. */
function* oversights({ greens, atLeast }: HardModeRules): Generator<Fact> {
  const found = VOWELS.filter((vowel) => atLeast.has(vowel));
  const others = VOWELS.filter((vowel) => !atLeast.has(vowel)).join('');
  for (const [letter, times] of atLeast) {
    const says = `have a second ${caps(letter)}`;
    if (times === 1) yield { pattern: `${letter}.*${letter}`, says, use: 1.3, names: 1 };
  }
  yield { pattern: '(.)\\1', says: 'have a double letter, side by side', use: 1.2, names: 0 };
  yield { pattern: '(.).*\\1', says: 'use a letter more than once', use: 1.3, names: 0 };
  if (!greens.includes('y'))
    yield { pattern: `${CONSONANT}y(?!${VOWEL})`, says: 'use Y as a vowel', use: 1.2, names: 1 };
  yield { pattern: '^[^aeiou]*y[^aeiou]*$', says: 'have no vowel but Y', use: 1.3, names: 1 };
  if (found.length !== 1) return;
  const vowel = caps(found[0]);
  yield { pattern: `^[^${others}y]*$`, says: `have no vowel but ${vowel}`, use: 0.9, names: 0 };
  yield { pattern: `[${others}]`, says: `have another vowel besides ${vowel}`, use: 0.7, names: 0 };
}

/** Facts that give no letter, for boards where one would give the word away. */
function* outlines(words: readonly Candidate[], { greens }: HardModeRules): Generator<Fact> {
  const outline = (pattern: string, says: string, use: number): Fact => ({ pattern, says, use, names: 0 });
  const vowelAt = (place: number, use: number): Fact =>
    outline(at(place, VOWEL), saidOfPlace(place, 'a vowel', greens), use);
  const open = openPlaces(greens);
  yield outline(`${VOWEL}{2}`, 'have two vowels side by side', 0.8);
  for (const place of open) if (place % (greens.length - 1) === 0) yield vowelAt(place, 1);
  // These bring few words to mind, so they are worth saying only if they are true of all.
  yield* [
    ...open.map((place) => vowelAt(place, 0.3)),
    outline('[jkqvwxz]', 'have a rare letter: J, K, Q, V, W, X or Z', 0.3),
  ].filter(({ pattern }) => words.every(({ word }) => new RegExp(pattern).test(word)));
}

/** The facts that might be true of most of the words. The board must have a place that is not green. */
export function factsToWeigh(words: readonly Candidate[], board: HardModeRules): Fact[] {
  return [
    ...oversights(board),
    ...lettersInPlace(words, board),
    ...beginningsAndEndings(words, board),
    ...lettersAnywhere(words, board),
    ...outlines(words, board),
  ];
}
