// One sync: the past answers, and then the account's games. Each reply is saved at once, so the next sync resumes.
import { type DateRange, fetchArchive, monthRanges } from '../../archive/archive.ts';
import { SiteFault } from '../../archive/get.ts';
import { type AccountGame, putAccountGames } from '../../games/history.ts';
import { addPastAnswers } from '../../games/past-answers.ts';
import { gamesStore, totalsStore } from '../../storage/games.ts';
import { fingerprint } from '../../storage/help.ts';
import { pastAnswersStore } from '../../storage/past-answers.ts';
import { type Settings, settingsStore } from '../../storage/settings.ts';
import { addDays, datesFrom, puzzleNumber } from '../../wordle/dates.ts';
import { InputError } from '../../wordle/input-error.ts';
import { rowFor } from '../../wordle/position.ts';
import { db } from '../database.ts';
import { fetchAccount, MOST_IDS, type SavedGame } from '../nyt/account.ts';
import {
  changeSync,
  isSyncOn,
  leftToFetch,
  type Puzzles,
  puzzlesStore,
  RUNNING_KEY,
  syncStore,
  unasked,
} from './record.ts';
import { Halt, limits, type Site, siteThrough } from './site.ts';

/** Keeps the pace from one sync to the next, and lets a new page have its first hint first. */
const FIRST_PAUSE_MS = 1000;
const RETRY_MS = 60_000;
const LONGEST_PAUSE_MS = 86_400_000;
/** A day with no finished game is asked about at every sync for a week, and after that at most weekly. */
const RECHECK_DAYS = 7;
/** How many requests a sync spends on such days. */
const RECHECKS = 3;
/** How many known games a sync's first request asks for again, to tell the account by. Later ones ask for one. */
const WITNESSES = 3;

const markOf = (words: readonly string[]): string => fingerprint(words.join());

class Sync {
  /** The days that this sync has asked the archive about, and the account. */
  private readonly archived = new Set<string>();
  private readonly asked = new Set<string>();
  private rechecks = 0;

  constructor(
    private readonly site: Site,
    private readonly settings: Settings,
    /** By date, for the colours of lost games. */
    private readonly answers: Map<string, string>,
  ) {}

  /** Resolves to the days that it had to leave. */
  async run(): Promise<string[]> {
    for (;;) {
      const [{ today, isBarred }, puzzles, answers] = await Promise.all([
        limits(),
        db.get(puzzlesStore),
        db.get(pastAnswersStore),
      ]);
      const left = leftToFetch(this.settings, answers, puzzles, today);
      const [range] = monthRanges(
        left.fromArchive.filter((date) => !this.archived.has(date)),
        isBarred,
      );
      const days =
        this.settings.syncGames === 'on' ? left.days.filter((date) => puzzles[date] && !isBarred(date)) : [];
      const fresh = days.filter((date) => !puzzles[date].askedOn);
      // A game's grade depends on the answers before it, so those come first if they are to be kept.
      if (range && (this.settings.sync === 'on' || fresh.length < MOST_IDS)) await this.fetchAnswers(range);
      else if (!(await this.fetchGames(days, puzzles, today)))
        return [...new Set([...left.answers, ...left.games])];
    }
  }

  private async fetchAnswers(range: DateRange): Promise<void> {
    const dates = datesFrom(range.from, range.to);
    const found = await fetchArchive(this.site(dates), range);
    // The archive may lack a day, but not a week.
    if (found.length === 0 && dates.length >= 7) throw new Halt('changed');
    for (const date of dates) this.archived.add(date);
    for (const { date, answer } of found) this.answers.set(date, answer);
    const answers = found.map(({ date, answer }) => ({ date, answer }));
    if ((await db.get(settingsStore)).sync === 'on') await addPastAnswers(db, answers);
    await db.update(puzzlesStore, (old) => ({
      ...old,
      ...Object.fromEntries(found.map(({ date, id }) => [date, { ...old[date], id }])),
    }));
  }

  /** The games that the account should have, by date: those that it gave, or else those of a History from elsewhere. */
  private async knownGames(puzzles: Puzzles): Promise<Map<string, string>> {
    const given = Object.entries(puzzles).flatMap(([date, { game }]) =>
      game ? [[date, game] as const] : [],
    );
    if (given.length > 0 || (await db.get(syncStore)).mayMix) return new Map(given);
    const games = (await db.get(gamesStore)).filter(({ source }) => source === 'account');
    return new Map(games.map(({ date = '', rows }) => [date, markOf(rows.map(({ word }) => word))]));
  }

  /** Makes one request about some of these days, if any is due. The first is always made, for the totals. */
  private async fetchGames(days: string[], puzzles: Puzzles, today: string): Promise<boolean> {
    const isFirst = this.asked.size === 0;
    const weekAgo = addDays(today, -RECHECK_DAYS);
    const open = days.filter((date) => !puzzles[date].game && !this.asked.has(date));
    const fresh = open.filter((date) => !puzzles[date].askedOn || date >= weekAgo);
    const askedOn = (date: string): number => puzzleNumber(puzzles[date].askedOn ?? today);
    const stale = open
      .filter((date) => askedOn(date) <= puzzleNumber(weekAgo))
      .sort((a, b) => askedOn(a) - askedOn(b));
    if (
      days.length === 0 ||
      (!isFirst && fresh.length === 0 && (stale.length === 0 || this.rechecks >= RECHECKS))
    )
      return false;
    const known = await this.knownGames(puzzles);
    const witnesses = days.filter((date) => known.has(date)).slice(0, isFirst ? WITNESSES : 1);
    const dates = [...new Set([...witnesses, ...fresh, ...stale, days[0]])].slice(0, MOST_IDS);
    if (fresh.length < MOST_IDS) this.rechecks++;

    const at = new Date().toISOString();
    const { games, totals } = await fetchAccount(
      this.site(dates),
      dates.map((date) => puzzles[date].id),
    ).catch((error) => {
      if (error.kind === 'refused') throw new Halt(known.size > 0 ? 'expired' : 'signed-out');
      throw error.kind === 'changed' ? new Halt('account-changed') : error;
    });
    if (!totals && games.size === 0) throw new Halt('empty');
    const saved = new Map(dates.map((date) => [date, games.get(puzzles[date].id)]));
    const strangers = witnesses.filter((date) => markOf(saved.get(date)?.words ?? []) !== known.get(date));
    if (strangers.length > witnesses.length / 2) return this.otherAccount();

    const found: AccountGame[] = [];
    for (const [date, game] of saved)
      if (game && !puzzles[date].game) found.push(...(await this.coloured(date, game)));
    await db.change(async (put) => {
      if ((await db.get(settingsStore)).syncGames !== 'on') throw new Halt();
      await putAccountGames(db, put, found);
      const next = { ...(await db.get(puzzlesStore)) };
      for (const date of dates) next[date] = { ...next[date], askedOn: today };
      for (const { date, rows } of found) next[date].game = markOf(rows.map(({ word }) => word));
      put(puzzlesStore, next);
      if (totals) put(totalsStore, { ...totals, on: today, at });
    });
    for (const date of dates) this.asked.add(date);
    return true;
  }

  /** Asks the player, unless History is empty and there is nothing to mix. */
  private async otherAccount(): Promise<boolean> {
    if ((await db.get(gamesStore)).length > 0) throw new Halt('other-account');
    await db.update(puzzlesStore, (old) => unasked(old, 'all'));
    this.asked.clear();
    return true;
  }

  /** A won game's answer is its last word. A lost one is left for later if the archive has no answer that it missed. */
  private async coloured(date: string, { words, isWon, ...mode }: SavedGame): Promise<AccountGame[]> {
    if (!isWon && !this.answers.has(date)) await this.fetchAnswers({ from: date, to: date });
    const answer = isWon ? words.at(-1) : this.answers.get(date);
    if (!answer || words.indexOf(answer) !== (isWon ? words.length - 1 : -1)) return [];
    return [
      { date, ...mode, rows: words.map((word) => rowFor(word, answer)), answer: isWon ? undefined : answer },
    ];
  }
}

function haltOf(error: unknown): Halt {
  if (error instanceof Halt) return error;
  if (error instanceof InputError) return new Halt('unsaved');
  if (!(error instanceof SiteFault)) throw error;
  return new Halt(error.kind, error.kind === 'busy' || error.kind === 'offline' ? RETRY_MS : 0);
}

/** Syncs through a tab, one tab at a time. Resolves to how long that tab must wait to try again, or 0 if it need not. */
export function syncThrough(tabId: number): Promise<number> {
  return db.local.lock('sync', async () => {
    const [settings, { isStopped, notBefore }] = await Promise.all([
      db.get(settingsStore),
      db.get(syncStore),
    ]);
    if (!isSyncOn(settings) || isStopped) return 0;
    // A pause that is longer than any was set before the clock was put back.
    const waitMs = notBefore - Date.now();
    if (waitMs > 0 && waitMs <= LONGEST_PAUSE_MS) return waitMs;
    try {
      await db.session.set({ [RUNNING_KEY]: true });
      await new Promise((resolve) => setTimeout(resolve, FIRST_PAUSE_MS));
      // With past answers off, those that are stored came from a list, which may be wrong.
      const known = settings.sync === 'on' ? await db.get(pastAnswersStore) : [];
      const answers = new Map(known.map(({ date, answer }) => [date, answer]));
      const passedOver = await new Sync(siteThrough(tabId, settings), settings, answers).run();
      await changeSync(db, { trouble: undefined, passedOver, mayMix: undefined });
      return 0;
    } catch (error) {
      const { trouble, pauseMs } = haltOf(error);
      const ms = Math.min(pauseMs, LONGEST_PAUSE_MS);
      if (trouble) await changeSync(db, { trouble, notBefore: Date.now() + ms });
      return ms;
    } finally {
      await db.session.remove(RUNNING_KEY);
    }
  });
}
