// The site's endpoint for a signed-in player's games. The account's id and its other games' figures are never read.
import * as v from 'valibot';
import type { Get } from '../../archive/get.ts';
import type { Totals } from '../../storage/games.ts';
import { CountSchema } from '../../storage/schemas.ts';
import { isDailyWord } from '../../wordle/word.ts';

export const MOST_IDS = 30;

const STREAKS = { currentStreak: CountSchema, maxStreak: CountSchema };

const StatsSchema = v.object({
  legacyStats: v.object({ gamesPlayed: CountSchema, gamesWon: CountSchema, ...STREAKS }),
  calculatedStats: v.nullish(v.object(STREAKS)),
});

const StateSchema = v.object({
  puzzle_id: v.pipe(v.union([v.string(), v.number()]), v.transform(Number)),
  game_data: v.object({
    boardState: v.pipe(v.array(v.pipe(v.string(), v.toLowerCase())), v.maxLength(6)),
    status: v.string(),
    hardMode: v.nullish(v.boolean(), false),
    isPlayingArchive: v.nullish(v.boolean(), false),
  }),
});

const ReplySchema = v.object({
  states: v.array(StateSchema),
  player: v.nullish(v.object({ stats: v.nullish(v.object({ wordle: v.nullish(StatsSchema) })) })),
});

/** A finished game. The account has no colours for it. */
export interface SavedGame {
  words: string[];
  isWon: boolean;
  hard: boolean;
  isArchive?: boolean;
}

export interface AccountReply {
  /** By puzzle id. */
  games: Map<number, SavedGame>;
  /** Absent for an account that has never played. */
  totals?: Omit<Totals, 'on' | 'at'>;
}

/** A finished game's last word may be its answer, so never ask about today's puzzle or an open one. */
export async function fetchAccount(get: Get, ids: readonly number[]): Promise<AccountReply> {
  const { states, player } = await get(
    `/svc/games/state/wordleV2/latests?puzzle_ids=${ids.join()}`,
    ReplySchema,
  );
  const games = new Map<number, SavedGame>();
  for (const { puzzle_id, game_data } of states) {
    const { boardState, status, hardMode: hard, isPlayingArchive } = game_data;
    const words = boardState.filter(Boolean);
    const isWon = status === 'WIN' && words.length > 0;
    if ((isWon || (status === 'FAIL' && words.length === 6)) && words.every(isDailyWord))
      games.set(puzzle_id, { words, isWon, hard, isArchive: isPlayingArchive || undefined });
  }
  const stats = player?.stats?.wordle;
  if (!stats) return { games };
  const { gamesPlayed: played, gamesWon: won } = stats.legacyStats;
  const { currentStreak: current, maxStreak: best } = stats.calculatedStats ?? stats.legacyStats;
  return { games, totals: { played, won, current, best } };
}
