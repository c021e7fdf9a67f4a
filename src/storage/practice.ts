import * as v from 'valibot';
import { MAX_ROWS } from '../wordle/position.ts';
import { DAILY_LENGTH } from '../wordle/word.ts';
import { CountSchema, LengthSchema, PositionSchema, WordSchema } from './schemas.ts';
import type { Store } from './store.ts';

const StartSchema = v.object({
  /** The rows that are given. */
  position: PositionSchema,
  /** The word that the player chose here in the real game. */
  original: v.optional(WordSchema),
});

/** A position to practise from. */
export type PracticeStart = v.InferOutput<typeof StartSchema>;

const TrySchema = v.object({
  /** Which of the session's `starts` it began from. */
  index: CountSchema,
  /** Null until the first guess. From then on, a change of word lists cannot alter it. */
  hidden: v.nullable(WordSchema),
  guesses: v.pipe(v.array(WordSchema), v.maxLength(MAX_ROWS)),
});

/** What was played from one position. */
export type PracticeTry = v.InferOutput<typeof TrySchema>;

const SessionSchema = v.pipe(
  v.object({
    title: v.string(),
    /** One for a game or a replay, and several for a drill. */
    starts: v.array(StartSchema),
    /** The try that is on the board. */
    ...TrySchema.entries,
    /** Draws the hidden word. Each try has a new one. */
    seed: v.pipe(v.number(), v.integer()),
    /** The last try at each of a drill's earlier positions. */
    earlier: v.optional(v.array(TrySchema), () => []),
    /** The drill is over, and its tally is on show. */
    ended: v.optional(v.boolean(), false),
  }),
  v.check(
    (session) => [session, ...session.earlier].every(({ index }) => index < session.starts.length),
    'Expected the index of one of the starts',
  ),
);

export type PracticeSession = v.InferOutput<typeof SessionSchema>;

const PracticeSchema = v.object({
  /** The mode and the length of new games and traps. A replay has those of its own game. */
  hard: v.boolean(),
  letters: v.optional(LengthSchema, DAILY_LENGTH),
  session: v.nullable(SessionSchema),
  /** What was left unfinished since the last guess, the latest last. */
  undo: v.optional(v.array(SessionSchema), () => []),
});

export type PracticeState = v.InferOutput<typeof PracticeSchema>;

export const practiceStore: Store<PracticeState> = {
  name: 'practice',
  label: 'practice game',
  schema: PracticeSchema,
  fallback: { hard: false, letters: DAILY_LENGTH, session: null, undo: [] },
};
