import { type Demands, demandsOf } from '../../wordle/hard-mode.ts';
import type { Position, Row } from '../../wordle/position.ts';
import { WORD_LENGTH } from '../../wordle/word.ts';
import type { Candidate, Nudges } from '../types.ts';
import { LETTERS, type Tally, tally } from './tally.ts';

interface Clue {
  text: string;
  probability: number;
  /** How much the clue helps when it is true, beside knowing a new letter. */
  use: number;
}

const VOWELS = [...'aeiou'];
const VOWEL_COUNTS = ['no vowel', 'one vowel', 'two vowels', 'three vowels', 'four vowels', 'five vowels'];

/** Rounding must not make a certain fact look doubtful, nor push it past 1. */
function chance(sum: number): number {
  return sum > 1 - 1e-10 ? 1 : sum;
}

/** Whether the board shows exactly how often the letter occurs: a grey tile caps it. */
function isCounted(letter: string, rows: readonly Row[]): boolean {
  return rows.some(({ word, colours }) => [...word].some((each, i) => each === letter && colours[i] === 'x'));
}

/** Every clue that the board does not already show. */
function cluesFor(rows: readonly Row[], { atLeast }: Demands, facts: Tally): Clue[] {
  const known = [...atLeast.values()];
  if (known.reduce((sum, times) => sum + times, 0) >= WORD_LENGTH) return [];
  const clues: Clue[] = [...LETTERS]
    .map((letter, i) => ({ letter, probability: facts.holds[i] }))
    .filter(({ letter }) => !atLeast.has(letter))
    .map(({ letter, probability }) => ({
      text: `The letter ${letter.toUpperCase()} is worth trying.`,
      probability,
      use: 1,
    }));
  if (known.every((times) => times === 1)) {
    // Players overlook repeats, and assume that there is none.
    clues.push({ text: 'A letter appears more than once.', probability: facts.repeats, use: 1.2 });
    clues.push({ text: 'No letter is repeated.', probability: 1 - facts.repeats, use: 0.55 });
  }
  if (!VOWELS.every((vowel) => isCounted(vowel, rows))) {
    const shown = VOWELS.reduce((sum, vowel) => sum + (atLeast.get(vowel) ?? 0), 0);
    for (const [count, probability] of facts.vowels.entries()) {
      const text = `The word has ${VOWEL_COUNTS[count]}, not counting Y.`;
      clues.push({ text, probability, use: count > shown ? 0.9 : 0.7 });
    }
  }
  return clues;
}

/** When the board shows all five letters, what is left to tell is their order. */
function orderClue({ greens }: Demands, facts: Tally): Clue[] {
  const place = greens.indexOf(undefined);
  if (place < 0) return [];
  const vowel = VOWELS.reduce((sum, letter) => sum + facts.inPlace[place][LETTERS.indexOf(letter)], 0);
  const start = 'You have all five letters, and the first open place holds a';
  return [
    { text: `${start} vowel.`, probability: vowel, use: 1 },
    { text: `${start} consonant.`, probability: 1 - vowel, use: 1 },
  ];
}

function likeliestLetter({ greens }: Demands, { inPlace }: Tally): Nudges['letter'] {
  let best: Nudges['letter'];
  for (const [i, sums] of inPlace.entries()) {
    if (greens[i]) continue;
    const most = Math.max(...sums);
    if (best && chance(most) <= best.probability) continue;
    best = { place: i + 1, letter: LETTERS[sums.indexOf(most)], probability: chance(most) };
  }
  return best;
}

/** The candidates' probabilities must sum to 1. */
export function nudgesFor({ rows }: Position, candidates: readonly Candidate[]): Nudges {
  const demands = demandsOf(rows);
  const facts = tally(candidates);
  const letter = likeliestLetter(demands, facts);
  if (candidates.length === 0 || !letter) return {};
  const clues = cluesFor(rows, demands, facts);
  const { text, probability } = (clues.length > 0 ? clues : orderClue(demands, facts)).reduce((best, clue) =>
    clue.probability * clue.use > best.probability * best.use ? clue : best,
  );
  return { clue: { text, probability: chance(probability) }, letter };
}
