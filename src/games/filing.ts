// The one way into History, as functions from one list of games to the next.
import { type FinishedGame, gameKey } from '../storage/games.ts';
import type { PastAnswer } from '../wordle/dates.ts';
import { Calendar } from './calendar.ts';
import { byPuzzle, isCounted, isFromSite, outranks, revised, rowsKey, sharePuzzle } from './game.ts';

type Games = readonly FinishedGame[];

/** Whether something other than Sidle's own assumption gave the game its date, or made it a friend's puzzle. */
const isPuzzleGiven = ({ isDateKnown, source, custom }: FinishedGame): boolean =>
  isDateKnown || source === 'unknown' || custom !== undefined;

/** In exports that have no ids, only the time of play ties a game to itself under a corrected date. */
const timeKeys = (game: FinishedGame): string[] =>
  game.source === 'unknown' && game.playedAt ? [`${game.playedAt}${rowsKey(game)}`] : [];

/** The keys that a kept game is found under. */
function keysOfKept(game: FinishedGame): string[] {
  return [
    game.id,
    gameKey(game),
    `any${rowsKey(game)}`,
    ...(isPuzzleGiven(game) ? [] : [`assumed${rowsKey(game)}`]),
    ...(isFromSite(game) || game.custom ? [] : [`told${rowsKey(game)}`]),
  ];
}

/** The keys that a newcomer looks itself up by. The same rows are the same game, unless each was given its own puzzle. */
function keysToFind(game: FinishedGame): string[] {
  return [
    game.id,
    gameKey(game),
    `${isPuzzleGiven(game) ? 'assumed' : 'any'}${rowsKey(game)}`,
    ...timeKeys(game),
    // The account knows a game's day better than the player who typed it.
    ...(game.source === 'account' ? [`told${rowsKey(game)}`] : []),
  ];
}

/** A kept game, with what a newcomer that is the same game can add to it. The kept game itself if that is nothing. */
function merged(kept: FinishedGame, arrival: FinishedGame): FinishedGame {
  if (arrival.id === kept.id) return (arrival.changedAt ?? '') > (kept.changedAt ?? '') ? arrival : kept;
  const { date, custom, seenOn, isDateKnown, source, hard, isArchive } = arrival;
  const changes: Partial<FinishedGame> = { answer: kept.answer ?? arrival.answer };
  // An archive page also shows a game that was played on its day, so only the account is sure of that.
  if (source === 'account') Object.assign(changes, { hard, isArchive });
  else if (outranks(arrival, kept) && kept.seenOn !== date) changes.isArchive = isArchive;
  if (outranks(arrival, kept))
    Object.assign(changes, { date, custom, isDateKnown, hard, source, whose: 'mine' });
  else if ((isDateKnown || custom) && !isFromSite(kept))
    Object.assign(changes, { date, custom, isDateKnown, hard: kept.hard || hard });
  else if (source === 'unknown' && kept.source === 'unknown' && !kept.changedAt && date !== kept.date)
    return { ...kept, date, seenOn, isDateKnown };
  const isSame = Object.entries(changes).every(
    ([field, value]) => kept[field as keyof FinishedGame] === value,
  );
  return isSame ? kept : revised(kept, changes);
}

/**
 * Gives a puzzle no second counted game: a newcomer whose puzzle one of the `rivals` has is asked about. What the
 * game's site gave outranks the rest, and has them asked about instead.
 */
function placed(kept: Games, newcomers: Games, rivals: Games): FinishedGame[] {
  const counted = byPuzzle(rivals.filter(isCounted));
  const asked = new Set(
    newcomers.filter(isCounted).flatMap((game) => {
      const others = counted.get(game.date)?.filter((other) => other !== game) ?? [];
      return others.every((other) => outranks(game, other)) ? others : game;
    }),
  );
  return [...kept, ...newcomers].map((game) => (asked.has(game) ? { ...game, whose: 'asked' } : game));
}

export interface Filed {
  games: Games;
  /** For each arrival, the id of the game that it is, or that it turned out to be. */
  ids: string[];
}

/**
 * Adds games from any source. With `areRivals`, two that arrive together for one puzzle are both asked about;
 * otherwise they stay as they stood where they came from. Call `mended` before the result is saved.
 */
export function filed(games: Games, arrivals: Games, areRivals = false): Filed {
  const all = new Map(games.map((game) => [game.id, game]));
  const idBy = new Map(
    games.flatMap((game) => [...keysOfKept(game), ...timeKeys(game)].map((key) => [key, game.id])),
  );
  const newcomers = new Map<string, FinishedGame>();
  const ids = arrivals.map((arrival) => {
    const twin = all.get(keysToFind(arrival).flatMap((key) => idBy.get(key) ?? [])[0]);
    const game = twin ? merged(twin, arrival) : arrival;
    if (game !== twin) newcomers.set(game.id, game);
    all.set(game.id, game);
    for (const key of keysOfKept(game)) idBy.set(key, game.id);
    return game.id;
  });
  if (newcomers.size === 0) return { games, ids };
  const kept = games.filter(({ id }) => !newcomers.has(id));
  return { games: placed(kept, [...newcomers.values()], areRivals ? [...all.values()] : kept), ids };
}

/** A game with no time of play is taken to have been played on its puzzle's day. */
function byTimePlayed(a: FinishedGame, b: FinishedGame): number {
  const [first, second] = [a, b].map((game) => game.playedAt ?? game.date ?? game.seenOn ?? '');
  return Number(first > second) - Number(first < second);
}

/** The games in the order played, each assumed date as the past answers now have it. The same list if nothing changes. */
export function mended(games: Games, answers: readonly PastAnswer[]): Games {
  const calendar = new Calendar(answers, games);
  const stayed: FinishedGame[] = [];
  const moved: FinishedGame[] = [];
  for (const game of games) {
    const dated = calendar.dated(game, game.whose === 'asked' && game.date === game.seenOn);
    if (dated.date === game.date) stayed.push(dated);
    else moved.push({ ...dated, whose: game.whose === 'theirs' ? 'theirs' : 'mine' });
  }
  const next = placed(stayed, moved, [...stayed, ...moved]).sort(byTimePlayed);
  return next.every((game, i) => game === games[i]) ? games : next;
}

/**
 * Copied files all have one day, which cannot be the day of games with different answers. Those lose it, but a game
 * that has no other day does not lose it to one that has.
 */
export function uncrowded(games: Games, kept: Games, calendar: Calendar): FinishedGame[] {
  const known = new Set(kept.map(rowsKey));
  const dated = games.map((game) => calendar.dated(game));
  const [mine, mates] = [kept.filter(isCounted), dated.filter((game) => !known.has(rowsKey(game)))].map(
    byPuzzle,
  );
  const movable = new Set(dated.filter((game) => calendar.dated({ ...game, notOn: game.date }).date));
  return dated.map((game) => {
    const claims = (other: FinishedGame): boolean => movable.has(game) || !movable.has(other);
    const others = mine.get(game.date) ?? mates.get(game.date)?.filter(claims) ?? [];
    const isCrowded =
      !calendar.fits(game, game.date) && others.some((other) => sharePuzzle(game, other) === false);
    return isCrowded ? calendar.dated({ ...game, notOn: game.date, isCrowded }) : game;
  });
}

/** The games with their pictures' crowding judged again, as if these past answers had come before the pictures. */
export function recrowded(games: Games, answers: readonly PastAnswer[]): Games {
  const isLoose = ({ source, isDateKnown, notOn, seenOn, isCrowded }: FinishedGame): boolean =>
    source === 'picture' && !isDateKnown && (!notOn || (isCrowded === true && notOn === seenOn));
  const loose = new Set(games.filter((game) => isCounted(game) && isLoose(game)));
  const afresh = [...loose].map((game) => ({ ...game, notOn: undefined, isCrowded: undefined }));
  const others = games.filter((game) => !loose.has(game));
  const judged = new Map(
    uncrowded(afresh, others, new Calendar(answers, games)).map((game) => [game.id, game]),
  );
  return games.map((game) => {
    const { notOn, isCrowded } = judged.get(game.id) ?? game;
    return notOn === game.notOn ? game : { ...game, notOn, isCrowded };
  });
}
