import { ChevronLeft, ChevronRight } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { byPuzzle } from '../../games/game.ts';
import type { FinishedGame } from '../../storage/games.ts';
import { resultOf } from '../../wording/ending.ts';
import { longDate } from '../../wording/numbers.ts';
import { addDays, datesFrom, localDate } from '../../wordle/dates.ts';
import { guessesIn, outcomeOf } from '../../wordle/position.ts';
import { go, useRemembered } from '../navigation.ts';
import { Button, IconButton } from '../parts/buttons.tsx';

const MONTHS = 'January February March April May June July August September October November December';

/** A month is a count from the start of year 0, so that stepping by months and years is addition. */
const monthOf = (date: string): number => 12 * Number(date.slice(0, 4)) + Number(date.slice(5, 7)) - 1;
const yearOf = (month: number): number => Math.floor(month / 12);
const startOf = (month: number): string =>
  new Date(Date.UTC(yearOf(month), month % 12)).toISOString().slice(0, 10);

const DAY_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };
const MONTH_KEYS: Record<string, number> = { PageUp: -1, PageDown: 1 };

/** The played day that a key leads to. Days without a game are passed over. */
function dayAfterKey({ key, shiftKey }: KeyboardEvent, from: string, played: string[]): string | undefined {
  const step = DAY_KEYS[key] ?? MONTH_KEYS[key];
  if (!step) return { Home: played[0], End: played.at(-1) }[key];
  const month = monthOf(from) + step * (shiftKey ? 12 : 1);
  const aim = key in DAY_KEYS ? addDays(from, step) : startOf(month).slice(0, 8) + from.slice(8);
  return step > 0
    ? (played.find((day) => day >= aim) ?? played.at(-1))
    : (played.findLast((day) => day <= aim) ?? played[0]);
}

/** A month of puzzles, each with its guesses. It opens at the latest one, and is a single stop for the Tab key. */
export function MonthCalendar({ games }: { games: readonly FinishedGame[] }): VNode {
  const days = byPuzzle(games);
  const played = [...days.keys()].map(String).sort();
  const today = localDate();
  const latest = played.at(-1) ?? today;
  const [cursor, setCursor] = useRemembered('calendar', latest, today);
  const grid = useRef<HTMLDivElement>(null);
  const isKeyed = useRef(false);
  useLayoutEffect(() => {
    if (isKeyed.current) grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    isKeyed.current = false;
  });

  const [first, last] = [monthOf(played[0] ?? today), Math.max(monthOf(latest), monthOf(today))];
  const inRange = (month: number): number => Math.min(Math.max(month, first), last);
  const month = inRange(monthOf(cursor));
  const year = yearOf(month);
  const show = (next: number): void => setCursor(startOf(inRange(next)));
  const dates = datesFrom(startOf(month), addDays(startOf(month + 1), -1));
  const stop = dates.find((date) => date >= cursor && days.has(date)) ?? dates.find((date) => days.has(date));

  function onKey(event: KeyboardEvent, from: string): void {
    const day = !event.altKey && dayAfterKey(event, from, played);
    if (!day) return;
    event.preventDefault();
    isKeyed.current = true;
    setCursor(day);
  }

  function cell(date: string, i: number): VNode {
    const game = days.get(date)?.[0];
    // Weeks start on Monday, and `getUTCDay` counts from Sunday.
    const style = { gridColumn: new Date(date).getUTCDay() || 7 };
    const look = { class: date === today ? 'day today' : 'day', style, 'data-day': i + 1 };
    if (!game) return <span key={date} {...look} aria-hidden="true" />;
    const isWon = outcomeOf(game.rows) === 'won';
    const open = (): void => {
      setCursor(date);
      go('history', game.id);
    };
    return (
      <Button
        key={date}
        {...look}
        data-guesses={guessesIn(game.rows)}
        aria-label={`${longDate(date)}: ${resultOf(game.rows)}${isWon ? '' : ', X'}`}
        tabIndex={date === stop ? 0 : -1}
        onKeyDown={(event) => onKey(event, date)}
        onClick={open}
      >
        {isWon ? game.rows.length : 'X'}
      </Button>
    );
  }

  return (
    <section class="card calendar" aria-label="Calendar" data-testid="calendar">
      <div class="month">
        <select
          aria-label="Month"
          value={month % 12}
          onChange={(event) => show(12 * year + Number(event.currentTarget.value))}
        >
          {MONTHS.split(' ').map((name, i) => (
            <option key={name} value={i} disabled={inRange(12 * year + i) !== 12 * year + i}>
              {name}
            </option>
          ))}
        </select>
        <select
          aria-label="Year"
          value={year}
          onChange={(event) => show(month + 12 * (Number(event.currentTarget.value) - year))}
        >
          {Array.from({ length: yearOf(last) - yearOf(first) + 1 }, (_, i) => (
            <option key={i}>{yearOf(first) + i}</option>
          ))}
        </select>
        <IconButton
          icon={ChevronLeft}
          label="Earlier month"
          aria-disabled={month === first}
          onClick={() => show(month - 1)}
        />
        <IconButton
          icon={ChevronRight}
          label="Later month"
          aria-disabled={month === last}
          onClick={() => show(month + 1)}
        />
      </div>
      <div class="days" ref={grid}>
        {[...'MTWTFSS'].map((letter, i) => (
          <small key={i} aria-hidden="true">
            {letter}
          </small>
        ))}
        {dates.map(cell)}
      </div>
    </section>
  );
}
