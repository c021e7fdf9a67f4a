// What History tells of a player's games, which are given in the order played.
import type { FinishedGame, GradedGame } from '../storage/games.ts';
import { isUnaided } from '../storage/help.ts';
import { guessesIn, MAX_ROWS } from '../wordle/position.ts';

type Games = readonly FinishedGame[];

/** The filters come in two pairs, mode and help. A game whose help was not recorded passes neither of the second. */
const FILTERS = {
  normal: ({ hard }: FinishedGame) => !hard,
  hard: ({ hard }: FinishedGame) => hard,
  unaided: ({ help }: FinishedGame) => isUnaided(help),
  helped: ({ help }: FinishedGame) => help !== undefined && !isUnaided(help),
};

export interface Filter {
  mode?: 'normal' | 'hard';
  help?: 'unaided' | 'helped';
}

export function filtered(games: Games, { mode, help }: Filter): Games {
  return games.filter((game) => (!mode || FILTERS[mode](game)) && (!help || FILTERS[help](game)));
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const mean = (values: readonly number[]): number => sum(values) / values.length;

interface Results {
  /** How many games took one guess, two, and so on. The losses come last. */
  spread: number[];
  played: number;
  won: number;
  /** Absent without a win. */
  averageWin?: number;
}

export function resultsOf(games: Games): Results {
  const spread = Array<number>(MAX_ROWS + 1).fill(0);
  for (const { rows } of games) spread[guessesIn(rows) - 1]++;
  const won = games.length - spread[MAX_ROWS];
  const guesses = sum(spread.slice(0, MAX_ROWS).map((count, i) => count * (i + 1)));
  return { spread, played: games.length, won, averageWin: won > 0 ? guesses / won : undefined };
}

/** A word that opened fewer games is no habit, and may well be an answer: the day's own, or the day's before. */
export const LEAST_OPENINGS = 3;

/** The usual first words, the most played first. One that won today's puzzle outright is left out until tomorrow. */
export function openersOf(games: Games, today: string): (Results & { word: string })[] {
  const groups = new Map<string, FinishedGame[]>();
  for (const game of games) {
    if (!groups.get(game.rows[0].word)?.push(game)) groups.set(game.rows[0].word, [game]);
  }
  const spoils = ({ rows, date, seenOn }: FinishedGame): boolean =>
    rows.length === 1 && (date ?? seenOn ?? '') >= today;
  return [...groups]
    .filter(([, group]) => group.length >= LEAST_OPENINGS && !group.some(spoils))
    .map(([word, group]) => ({ word, ...resultsOf(group) }))
    .sort((a, b) => b.played - a.played);
}

/** The games with the highest score. Of equals, the longer comes first, as it took more choices, and then the later. */
export function topGames(games: readonly GradedGame[], score: 'skill' | 'luck', most: number): GradedGame[] {
  return games
    .toReversed()
    .sort((a, b) => b[score] - a[score] || b.rows.length - a.rows.length)
    .slice(0, most);
}

export const LEAST_TREND_GAMES = 20;
const LEAST_POINTS = 12;
/** In standard errors. A player who has not changed is told otherwise about one time in fifty. */
const CLEAR_CHANGE = 2.5;

interface Trend {
  /** Each point is the mean skill of `span` games in a row, from the earliest games to the latest. */
  points: number[];
  span: number;
  /** Whether the games are enough for a line. If not, there is one point, the mean of them all. */
  isKnown: boolean;
  /** Whether the first and last points differ by more than chance explains. They share no game. */
  isClear: boolean;
}

export function trendOf(skills: readonly number[]): Trend {
  const { length } = skills;
  if (length < LEAST_TREND_GAMES)
    return { points: [mean(skills)], span: length, isKnown: false, isClear: false };
  const span = Math.floor(Math.min(length / 2, 3 * Math.sqrt(length)));
  const steps = Math.max(LEAST_POINTS - 1, Math.ceil(length / span));
  const starts = Array.from({ length: steps + 1 }, (_, i) => Math.round((i * (length - span)) / steps));
  const points = starts.map((start) => mean(skills.slice(start, start + span)));
  const [first, last] = [points[0], points[steps]];
  const strays = skills
    .slice(0, span)
    .map((skill, i) => (skill - first) ** 2 + (skills[length - 1 - i] - last) ** 2);
  const error = Math.sqrt(mean(strays) / (span - 1));
  return { points, span, isKnown: true, isClear: Math.abs(last - first) > Math.max(1, CLEAR_CHANGE * error) };
}
