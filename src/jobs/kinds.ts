import * as v from 'valibot';
import { candidatesOf } from '../coach/describe.ts';
import { meaningOf } from '../coach/meanings.ts';
import { nudgesByWord } from '../coach/nudges.ts';
import { strictOptimum } from '../coach/obscure.ts';
import { loadClues, loadMeanings } from '../coach/on-demand.ts';
import { hiddenWordFor, trapPositions } from '../coach/practice.ts';
import { rankInSteps, unranked } from '../coach/ranking.ts';
import { gradeRow, reviewAgainst, scoreGame, scoresOf } from '../coach/review/review.ts';
import type { ExplainedReview, GameScores, ReviewSoFar } from '../coach/review/types.ts';
import { yardstickFor } from '../coach/review/yardstick.ts';
import { unknownWords } from '../coach/spelling.ts';
import type { Advice, Ranking } from '../coach/types.ts';
import { standingOf, turnAt, wordsLeftIn } from '../coach/words-left.ts';
import { saveGrades } from '../games/history.ts';
import { quietly, withInterim } from '../solver/steps.ts';
import type { Steps } from '../solver/types.ts';
import { lexiconOf } from '../solver/words/lexicon.ts';
import { familiarity } from '../solver/words/lists.ts';
import { LengthSchema, PositionSchema, WordSchema } from '../storage/schemas.ts';
import { positionKey } from '../wordle/position.ts';
import { isDailyWord } from '../wordle/word.ts';
import { gradeOf } from './grading.ts';
import { OPENER_JOBS } from './openers.ts';
import { type JobKind, kind, URGENCY } from './runner.ts';

const AtPosition = v.object({ position: PositionSchema });

/** All the work that a view can ask for. */
export const JOB_KINDS = {
  /** First the count with no suggestion, and then better and better rankings, until `final` is true. */
  analyse: kind({
    input: AtPosition,
    urgency: URGENCY.hint,
    *run({ position }, options) {
      const turn = turnAt(position, options);
      const standing = standingOf(position, turn);
      const advice = (ranking: Ranking): Advice => ({ ...standing, ...ranking });
      if (standing.status === 'playing') yield advice(unranked(turn));
      return advice(yield* withInterim(rankInSteps(turn, options), advice));
    },
  }),

  /** The likeliest of the words left. */
  candidates: kind({
    input: v.object({ position: PositionSchema, most: v.number() }),
    answer: ({ position, most }, options) => ({
      candidates: candidatesOf(turnAt(position, options)).slice(0, most),
    }),
  }),

  /** The fact, the clue and the letter for each word that could get them. The view's ranking picks the word. */
  nudges: kind({
    input: AtPosition,
    data: loadClues,
    answer: ({ position }, options, clues) => ({
      words: nudgesByWord(wordsLeftIn(position, options), clues),
    }),
  }),

  /** A word's written clue, which is also its meaning. */
  clue: kind({
    input: v.object({ word: WordSchema }),
    data: loadClues,
    answer: ({ word }, _options, clues): { clue?: string } => ({
      clue: isDailyWord(word) ? clues[word] : undefined,
    }),
  }),

  /** What a word with no written clue means, if WordNet knows. */
  meaning: kind({
    input: v.object({ word: WordSchema }),
    data: loadMeanings,
    answer: ({ word }, _options, table) => ({ meaning: meaningOf(table, word) }),
  }),

  /** What allowing obscure words would gain over the guess on show. */
  'strict-optimum': kind({
    input: v.object({
      position: PositionSchema,
      shown: v.object({ word: WordSchema, expectedGuesses: v.number(), winChance: v.number() }),
    }),
    urgency: URGENCY.asked,
    run: ({ position, shown }, options) => strictOptimum(position, options, shown),
  }),

  /** A ranking whose `tried` judges the word, with the candidates to mask. An illegal word takes no search. */
  'what-if': kind({
    input: v.object({ position: PositionSchema, word: WordSchema }),
    urgency: URGENCY.asked,
    *run({ position, word }, options): Steps<Ranking & { offensive: string[] }> {
      const turn = turnAt(position, options);
      const reason = turn.objection(word);
      const ranking: Ranking = reason
        ? { ...unranked(turn), tried: { word, legal: false, reason } }
        : yield* quietly(rankInSteps(turn, { tryWord: word }));
      return {
        ...ranking,
        offensive: candidatesOf(turn).flatMap((each) => (each.offensive ? each.word : [])),
      };
    },
  }),

  /**
   * A game's review against the one yardstick: its rows so far, and at last all of it. Sidle's own game plays
   * for the `answer` of a lost one, unless that contradicts the colours.
   */
  review: kind({
    input: v.object({ position: PositionSchema, answer: v.optional(WordSchema) }),
    urgency: URGENCY.review,
    run: ({ position, answer }, options): Steps<ReviewSoFar & Partial<ExplainedReview>, ReviewSoFar> =>
      reviewAgainst(position, yardstickFor(position, options), { ...options, answer }),
    // History must give the score that a review showed, and need not work it out again.
    keep: (db, { position }, review) =>
      saveGrades(db, new Map([[positionKey(position), gradeOf(review as ExplainedReview)]])),
  }),

  /** The position's last row, as a review would have it. */
  'grade-row': kind({
    input: AtPosition,
    urgency: URGENCY.asked,
    run: ({ position }, options) => gradeRow(position, yardstickFor(position, options), options),
  }),

  /**
   * What History keeps of a review. Sidle's own game doubles the work, so it is played only with `playsToo`.
   * `isBrief` leaves out the findings. There is no interim result, which would raise the job's urgency.
   */
  'grade-game': kind({
    input: v.object({
      position: PositionSchema,
      answer: v.optional(WordSchema),
      playsToo: v.optional(v.boolean()),
      isBrief: v.optional(v.boolean()),
    }),
    urgency: URGENCY.background,
    *run({ position, answer, playsToo, isBrief }, options) {
      const yardstick = yardstickFor(position, options);
      const steps = playsToo
        ? reviewAgainst(position, yardstick, { ...options, answer })
        : (isBrief ? scoresOf : scoreGame)(position, yardstick);
      return gradeOf(yield* quietly<GameScores>(steps));
    },
  }),

  /** The accepted words and how familiar each is, for the picture reader, whose own bundle has no list. */
  'known-words': kind({
    input: v.object({ custom: v.optional(LengthSchema) }),
    answer(_input, options) {
      const { accepted } = lexiconOf(options);
      return { words: accepted.join(' '), levels: accepted.map(familiarity) };
    },
  }),

  /** Which of a board's words the lists lack. */
  spelling: kind({
    input: v.object({ words: v.array(WordSchema) }),
    answer: ({ words }, options) => ({ unknown: unknownWords(words, options) }),
  }),

  /** The word to hide on a practice board. */
  'hidden-word': kind({
    input: v.object({ position: PositionSchema, seed: v.number() }),
    answer: ({ position, seed }, options) => ({ word: hiddenWordFor(position, seed, options) }),
  }),

  /** Positions for a drill on traps. */
  traps: kind({
    input: v.object({
      count: v.number(),
      hard: v.boolean(),
      seed: v.number(),
      custom: v.optional(LengthSchema),
    }),
    urgency: URGENCY.asked,
    *run(request, options) {
      return { positions: yield* trapPositions(request, options) };
    },
  }),

  ...OPENER_JOBS,
};

type Kinds = typeof JOB_KINDS;

/** The one message that a client sends on a job's port. */
export type JobRequest = {
  [Name in keyof Kinds]: { kind: Name } & v.InferOutput<Kinds[Name]['input']>;
}[keyof Kinds];

export type JobResult<Request extends JobRequest> =
  Kinds[Request['kind']] extends JobKind<infer _Input, infer Result, infer _Data> ? Result : never;
