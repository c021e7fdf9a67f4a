import * as v from 'valibot';
import { byDate } from '../wordle/dates.ts';
import { InputError } from '../wordle/input-error.ts';
import { outcomeOf, rowToString } from '../wordle/position.ts';
import { DateSchema, RowsSchema } from './schemas.ts';

export const GAMES_VERSION = 1;
const FORMAT = 'sidle-games';
const MAX_FILE_CHARACTERS = 10_000_000;

const ScoreSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(100));

export const FinishedGameSchema = v.object({
  /** The puzzle's date. */
  date: DateSchema,
  hard: v.boolean(),
  /** These spell out an answer, so a list of games shows only their colours. */
  rows: v.pipe(
    RowsSchema,
    v.check(
      (rows) => outcomeOf(rows) !== 'playing' && rows.slice(0, -1).every((row) => row.colours !== 'ggggg'),
      'Expected the rows of a finished game',
    ),
  ),
  /** The review's means, absent until it is done. */
  skill: v.optional(ScoreSchema),
  luck: v.optional(ScoreSchema),
});

export type FinishedGame = v.InferOutput<typeof FinishedGameSchema>;

/** A reload shows the same game again, and it must count once. */
export function gameKey({ date, rows }: FinishedGame): string {
  return [date, ...rows.map(rowToString)].join(' ');
}

/** In date order. A game that is known already stays as it is. */
export function mergeGames(
  known: readonly FinishedGame[],
  more: readonly FinishedGame[],
): readonly FinishedGame[] {
  const merged = new Map(known.map((game) => [gameKey(game), game]));
  const before = merged.size;
  for (const game of more) if (!merged.has(gameKey(game))) merged.set(gameKey(game), game);
  return merged.size === before ? known : [...merged.values()].sort(byDate);
}

export function gamesToJson(games: readonly FinishedGame[]): string {
  return `${JSON.stringify({ format: FORMAT, version: GAMES_VERSION, games }, null, 2)}\n`;
}

export function parseGames(text: string, name: string): FinishedGame[] {
  if (text.length > MAX_FILE_CHARACTERS) throw new InputError(`${name} is larger than 10 MB`);
  let file: unknown;
  try {
    file = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw new InputError(`${name} is not JSON, so it is not an export of Sidle's games`);
  }
  if (
    !v.is(v.object({ format: v.literal(FORMAT), version: v.number(), games: v.array(v.unknown()) }), file)
  ) {
    throw new InputError(`${name} is not an export of Sidle's games`);
  }
  if (file.version > GAMES_VERSION) throw new InputError(`${name} comes from a newer version of Sidle`);
  return file.games.map((game, i) => {
    const parsed = v.safeParse(FinishedGameSchema, game, { abortEarly: true });
    if (parsed.success) return parsed.output;
    const [issue] = parsed.issues;
    const place = [name, `game ${i + 1}`, v.getDotPath(issue)].filter(Boolean).join(', ');
    throw new InputError(`${place}: ${issue.message.slice(0, 100)}`);
  });
}
