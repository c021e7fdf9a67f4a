import type { ExplainedReview } from '../../src/coach/review/types.ts';
import type { Advice, Suggestion } from '../../src/coach/types.ts';
import { outcomeOf, type Position, rowFor } from '../../src/wordle/position.ts';

export const DATE = '2024-03-05';

export function played(answer: string, ...words: string[]): Position {
  return { rows: words.map((word) => rowFor(word, answer)), hard: false, date: DATE };
}

export function suggestion(word: string, more: Partial<Suggestion> = {}): Suggestion {
  return {
    word,
    expectedGuesses: 2.25,
    winChance: 1,
    isCandidate: true,
    probability: 0.25,
    bits: 1.5,
    buckets: 3,
    largestBucket: 2,
    expectedLeft: 2,
    ...more,
  };
}

export function candidates(...words: string[]) {
  return words.map((word) => ({ word, probability: 1 / words.length }));
}

/** Four words fit, and the best guess is not one of them. */
export function analysisOf(position: Position, more: Partial<Advice> = {}): Advice {
  return {
    position,
    status: outcomeOf(position.rows),
    strategy: 'best',
    count: 4,
    likelyCount: 3,
    suggestions: [suggestion('thumb', { isCandidate: false, probability: 0 }), suggestion('mound')],
    quality: 'searched',
    final: true,
    widened: false,
    givesAway: false,
    repairs: [],
    ...more,
  };
}

const fact = { text: 'All the words left have a U.', pattern: 'u' };
const likely = { isLikely: true, isFamiliar: true, tier: 7, fact };

/** What the job `nudges` gives for that analysis. */
export const NUDGED = {
  words: [
    { ...likely, word: 'mound', clue: 'a small hill', place: 4 },
    { ...likely, word: 'hound', clue: 'a hunting dog', place: 0 },
  ],
};

/** The same, where no fact is worth giving. */
export const FACTLESS = { words: NUDGED.words.map((each) => ({ ...each, fact: undefined })) };

export const ONE_LEFT: Partial<Advice> = {
  count: 1,
  likelyCount: 1,
  suggestions: [suggestion('mound', { probability: 1, expectedGuesses: 1 })],
  givesAway: true,
};

export function reviewOf(position: Position): ExplainedReview {
  return {
    position,
    status: outcomeOf(position.rows),
    rows: position.rows.map((row, i) => ({
      ...row,
      before: 100 - i * 10,
      after: 90 - i * 10,
      skill: 70,
      luck: 41,
      best: 'mound',
      sentence: `Sentence ${i + 1}.`,
      cost: 0.3,
      risk: 0,
      findings: [],
      why: 'It tests M.',
      wordsLeft: row.colours === 'ggggg' ? [] : candidates('mound'),
      likelyBefore: 9,
      likelyAfter: 1,
    })),
    par: 3.5,
    skill: 70.4,
    luck: 41,
    headline: 'Well played.',
    summary: 'Skill 70, luck 41',
  };
}
