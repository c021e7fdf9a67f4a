// Games to open from a list. They show colours only, since their words would spoil those puzzles for an onlooker.

import type { VNode } from 'preact';
import { isDateSettled } from '../../games/calendar.ts';
import { topGames } from '../../games/statistics.ts';
import { type FinishedGame, type GradedGame, isGraded } from '../../storage/games.ts';
import type { Help } from '../../storage/help.ts';
import { resultOf } from '../../wording/ending.ts';
import { dayOf, longDate, whole } from '../../wording/numbers.ts';
import { localDate } from '../../wordle/dates.ts';
import { useListedAnswers } from '../games/use-past-answers.ts';
import { go, useRemembered } from '../navigation.ts';
import { Button } from '../parts/buttons.tsx';
import { Board } from '../parts/tiles.tsx';

const HELP_NAMES: Record<Help, string> = {
  none: 'unaided',
  count: 'unaided',
  hint: 'with hints',
  'what-if': 'with what-if',
  words: 'with words shown',
  'auto-play': 'with auto-play',
};

/** `listed` is the past answer for the game's date. */
function factsOf(game: FinishedGame, listed: string | undefined): string {
  const { date, rows, hard, help, playedAt, whose } = game;
  const day = playedAt && localDate(new Date(playedAt));
  const facts = [
    resultOf(rows),
    whose !== 'mine' && (whose === 'theirs' ? 'someone else’s' : 'not counted yet'),
    date && !isDateSettled(game, listed) && 'day assumed',
    hard && 'hard mode',
    game.isArchive && 'archive',
    isGraded(game) && `skill ${whole(game.skill)}`,
    help && HELP_NAMES[help],
    day && day !== date && `played ${longDate(day)}`,
  ];
  return facts.filter(Boolean).join(', ');
}

/** A press anywhere on it opens the game. `name` says to a screen reader what it is, before its day. */
export function GameItem({ game, name, facts }: { game: FinishedGame; name: string; facts: string }): VNode {
  return (
    <li class="past-game">
      <Board rows={game.rows} size="tiny" hidesWords />
      <p>
        <Button class="open" aria-label={`${name} ${dayOf(game)}`} onClick={() => go('history', game.id)}>
          {dayOf(game)}
        </Button>{' '}
        <span class="muted small">{facts}</span>
      </p>
    </li>
  );
}

export const FIRST_GAMES = 5;
const PAGE = 50;

/** The latest few games, and the rest a page at a time, which keeps any number of them quick to draw. */
export function GameList({
  id,
  title,
  games,
}: {
  id: string;
  title: string;
  games: readonly FinishedGame[];
}): VNode | null {
  const [page, setPage] = useRemembered<number | undefined>(`page of ${id}`, undefined);
  const listed = useListedAnswers();
  if (games.length === 0) return null;
  const starts = Array.from({ length: Math.ceil(games.length / PAGE) }, (_, i) => i * PAGE);
  const start = starts[page ?? 0] ?? 0;
  const shown = games.toReversed().slice(start, start + (page === undefined ? FIRST_GAMES : PAGE));
  return (
    <section class="card stack" tabIndex={-1}>
      <h3 class="eyebrow">{title}</h3>
      {page !== undefined && starts.length > 1 && (
        <select
          aria-label={`${title}: page`}
          data-focus
          value={start / PAGE}
          onChange={(event) => setPage(Number(event.currentTarget.value))}
        >
          {starts.map((from, i) => (
            <option key={from} value={i}>
              {whole(from + 1)} to {whole(Math.min(from + PAGE, games.length))}
            </option>
          ))}
        </select>
      )}
      <ul class="ruled" data-testid={id}>
        {shown.map((game) => (
          <GameItem key={game.id} game={game} name="Review" facts={factsOf(game, listed.get(game.date))} />
        ))}
      </ul>
      {page === undefined && games.length > FIRST_GAMES && (
        <Button class="link" onClick={() => setPage(0)}>
          Show {whole(Math.min(games.length, PAGE) - FIRST_GAMES)} more
        </Button>
      )}
    </section>
  );
}

export function TopGames({
  title,
  score,
  games,
}: {
  title: string;
  score: 'skill' | 'luck';
  games: readonly GradedGame[];
}): VNode {
  return (
    <section class="card stack" data-testid={`top-${score}`}>
      <h3 class="eyebrow">{title}</h3>
      <ol class="shelf small">
        {topGames(games, score, 3).map((game) => (
          <GameItem key={game.id} game={game} name={`${title}:`} facts={`${score} ${whole(game[score])}`} />
        ))}
      </ol>
    </section>
  );
}
