// The past answers that the app's own host publishes beside it.
import { takeCalendar } from '../games/past-answers.ts';
import type { Database } from '../storage/database.ts';
import { settingsStore } from '../storage/settings.ts';
import { isDate, localDate, type PastAnswer, puzzleNumber } from '../wordle/dates.ts';

/** Filled in by `scripts/build/web.ts`. */
declare const CALENDAR_FILE: string;

/** The answers before today in a CSV as `sidle past-answers` writes it. Any other text gives none. */
export function calendarIn(text: string): PastAnswer[] {
  const [header, ...lines] = text.trim().split(/\s*[\r\n]\s*/);
  const answers = lines.flatMap((line) => {
    const [, number, date = '', answer] = /^(\d+),([\d-]+),([a-z]{5})$/.exec(line) ?? [];
    return isDate(date) && puzzleNumber(date) === Number(number) ? { date, answer } : [];
  });
  const [isWhole, today] = [header === 'number,date,answer' && answers.length === lines.length, localDate()];
  return isWhole ? answers.filter(({ date }) => date < today) : [];
}

/** Looks now, and at each return to the page or the network. Whatever fails leaves the stored answers as they are. */
export function followCalendar(db: Database): void {
  async function look(): Promise<void> {
    if (document.hidden || !navigator.onLine || (await db.get(settingsStore)).appCalendar === 'off') return;
    const reply = await fetch(CALENDAR_FILE, { cache: 'no-cache' });
    if (reply.ok) await takeCalendar(db, calendarIn(await reply.text()));
  }
  const refresh = (): void => void look().catch(() => {});
  let choice: string | undefined;
  db.watch(
    settingsStore,
    ({ appCalendar }) => {
      if (appCalendar !== choice) refresh();
      choice = appCalendar;
    },
    new AbortController().signal,
  );
  document.addEventListener('visibilitychange', refresh);
  addEventListener('online', refresh);
}
