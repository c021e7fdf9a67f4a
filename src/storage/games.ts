import * as v from 'valibot';
import { isWin } from '../wordle/feedback.ts';
import { outcomeOf, type Position, puzzleOf, rowToString } from '../wordle/position.ts';
import { DAILY_LENGTH } from '../wordle/word.ts';
import { ENTERED_KEYS, enteredIn } from './entered-games.ts';
import { fingerprint, HelpSchema } from './help.ts';
import { CountSchema, DateSchema, LengthSchema, RowsSchema, TimeSchema, WordSchema } from './schemas.ts';
import type { Store, StoredItems } from './store.ts';

/**
 * Raise this whenever a review would score a game differently: new odds, word lists, search or findings.
 * Stored games are then graded again.
 */
export const YARDSTICK_VERSION = 3;

const ScoreSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(100));
const GuessesSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(7));

const GradeSchema = v.object({
  yardstick: v.pipe(v.number(), v.integer()),
  par: GuessesSchema,
  /** The guesses that Sidle took for the same answer. Only recent and reviewed games have it. */
  sidle: v.optional(GuessesSchema),
  isBrief: v.optional(v.boolean()),
  rows: v.array(v.object({ cost: GuessesSchema, kind: v.optional(v.string()) })),
});

/** Which day's puzzle a game or a draft is, and how Sidle came by that. `games/calendar.ts` has the rules. */
export const DatingSchema = v.object({
  /** Absent for a game that cannot be dated. */
  date: v.optional(DateSchema),
  /** Unless it is known, the date is assumed from `seenOn`, and follows the past answers. */
  isDateKnown: v.boolean(),
  /** The day that the game was typed, or that its picture is from. */
  seenOn: v.optional(DateSchema),
  /** `seenOn` is written in the picture or its name, and is not merely the day of its file. */
  isStamped: v.optional(v.boolean()),
  /** A day that it must not be assumed to be. */
  notOn: v.optional(DateSchema),
  /** `notOn` is not the player's word: other games had that day too, which more past answers may change. */
  isCrowded: v.optional(v.boolean()),
});

export type Dating = v.InferOutput<typeof DatingSchema>;

/** Where a game's rows came from. `unknown` is for those of a Sidle that did not record it. */
export const SourceSchema = v.picklist(['page', 'account', 'typed', 'picture', 'unknown']);

const GameFields = v.object({
  /** Stays the same through every correction. */
  id: v.string(),
  /** The number of letters of a friend's puzzle, which has no date and is never counted. A daily game has none. */
  custom: v.optional(LengthSchema),
  ...DatingSchema.entries,
  /** Played from the game's archive, after its day. It is in no streak. */
  isArchive: v.optional(v.boolean()),
  source: SourceSchema,
  /** Only `mine` is counted. `asked` waits for the player to say whose game it is, or of which day. */
  whose: v.picklist(['mine', 'asked', 'theirs']),
  /** When the player or the game's page last changed it. An import takes the later of two versions. */
  changedAt: v.optional(TimeSchema),
  hard: v.boolean(),
  /** These spell out an answer, so a list of games shows only their colours. */
  rows: v.pipe(
    RowsSchema,
    v.check(
      (rows) => outcomeOf(rows) !== 'playing' && !rows.slice(0, -1).some((row) => isWin(row.colours)),
      'Expected the rows of a finished game',
    ),
  ),
  /** Of a lost game, if the player gave it. */
  answer: v.optional(WordSchema),
  /** Its colours were worked out from `answer`, so another answer gives other colours. */
  isWorkedOut: v.optional(v.boolean()),
  /** When Sidle first saw it finished. Absent when that is not known. */
  playedAt: v.optional(TimeSchema),
  /** The most help that Sidle showed. Absent when that is not known. */
  help: v.optional(HelpSchema),
  /** The review's means. They count only beside a `grade` by the present yardstick. */
  skill: v.optional(ScoreSchema),
  luck: v.optional(ScoreSchema),
  grade: v.optional(GradeSchema),
});

function fitsItsPuzzle({ custom, date, rows, answer }: Position & { answer?: string }): boolean {
  const words = [rows[0]?.word, answer];
  return !(custom && date) && words.every((word) => !word || word.length === (custom ?? DAILY_LENGTH));
}

const WRONG_PUZZLE = 'Expected a daily game of five letters, or a friend’s puzzle with no date';

export const FinishedGameSchema = v.pipe(
  GameFields,
  v.check((game) => fitsItsPuzzle(game), WRONG_PUZZLE),
);

/** A finished game as its page shows it, which tells either its date or that it is a friend's puzzle. */
export const PageGameSchema = v.pipe(
  v.object({
    ...v.pick(GameFields, ['date', 'custom', 'hard', 'rows', 'isArchive']).entries,
    code: v.optional(v.string()),
  }),
  v.check((game) => fitsItsPuzzle(game) && puzzleOf(game) !== undefined, WRONG_PUZZLE),
);

export type PageGame = v.InferOutput<typeof PageGameSchema>;

export type FinishedGame = v.InferOutput<typeof FinishedGameSchema>;

export type GradedGame = FinishedGame & Required<Pick<FinishedGame, 'skill' | 'luck' | 'grade'>>;

export function isGraded(game: FinishedGame): game is GradedGame {
  const { grade, rows, skill, luck } = game;
  const isWhole = grade?.rows.length === rows.length && skill !== undefined && luck !== undefined;
  return isWhole && grade.yardstick === YARDSTICK_VERSION;
}

export function newGameId(): string {
  return Math.random().toString(36).slice(2);
}

/** A game's puzzle and rows as text. */
export function gameKey(game: Position): string {
  return [puzzleOf(game), ...game.rows.map(rowToString)].join(' ');
}

/** A game as it was stored and exported before games had ids. */
export const EarlierGameSchema = v.object({
  date: DateSchema,
  ...v.pick(GameFields, ['hard', 'rows', 'isArchive', 'answer', 'playedAt', 'help', 'skill', 'luck', 'grade'])
    .entries,
});

/** Its id comes from its date and rows, so that it gets the same one from a store and from an export. */
export function fromEarlierGame(game: v.InferOutput<typeof EarlierGameSchema>): FinishedGame {
  const dating = { isDateKnown: false, seenOn: game.date, isStamped: true };
  return { id: fingerprint(gameKey(game)), ...game, ...dating, source: 'unknown', whose: 'mine' };
}

/** Version 3 noted in another store which games were typed, and whether the player had confirmed their dates. */
function fromVersion3(data: unknown, stored: StoredItems): FinishedGame[] {
  const entered = enteredIn(stored);
  return v.parse(v.array(EarlierGameSchema), data).map((game) => {
    const entry = entered.find((each) => each.game === gameKey(game));
    return {
      ...fromEarlierGame(game),
      ...(entry && { source: 'typed', isDateKnown: Boolean(entry.answer) }),
    };
  });
}

/** In the order played. Only `games/history.ts` writes it. */
export const gamesStore: Store<readonly FinishedGame[]> = {
  name: 'games',
  label: 'finished games',
  schema: v.array(FinishedGameSchema),
  fallback: [],
  // Versions 2 and 3 only added optional fields.
  migrations: [(games) => games, (games) => games, fromVersion3],
  migratesWith: ENTERED_KEYS,
  absorbs: 'enteredGames',
};

/** Fingerprints of the `gameKey` of deleted and corrected games, which would otherwise be kept again at the next visit to their page. */
export const deletedGamesStore: Store<readonly string[]> = {
  name: 'deletedGames',
  label: 'note of deleted games',
  schema: v.array(v.string()),
  fallback: [],
};

const TotalsSchema = v.object({
  played: CountSchema,
  won: CountSchema,
  current: CountSchema,
  best: CountSchema,
  /** The player's day when they were fetched, and the time. */
  on: DateSchema,
  at: v.string(),
});

export type Totals = v.InferOutput<typeof TotalsSchema>;

/** The NYT's own figures for the player's account, which may count games that it has no rows for. */
export const totalsStore: Store<Totals | null> = {
  name: 'totals',
  label: 'copy of your NYT totals',
  schema: v.nullable(TotalsSchema),
  fallback: null,
};
