import { addDays, FIRST_PUZZLE_DATE } from '../../wordle/dates.ts';
import type { Position } from '../../wordle/position.ts';
import { SELECTORS } from './selectors.ts';

/** What one entry of the game's localStorage says about hard mode. */
export interface Save {
  hard: boolean;
  /** Settings hold for any puzzle; a saved game only for its own. */
  isSettings: boolean;
  date?: string;
  guesses?: string[];
  timestamp?: number;
  version: string;
}

type Fields = Record<string, unknown>;

/**
 * The keys of the game's saves, which end in `ANON` or an account number. The first is the format of 2024,
 * the others of 2025 on.
 */
const KEY = /^(nyt-wordle-moogle|games-state-wordleV2|games-settings-wordleV2)\//;
const MAX_DAY = 100_000;

function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {};
}

function saveOf(entry: Fields, hard: unknown, isSettings: boolean, game: Fields, date: unknown): Save[] {
  if (typeof hard !== 'boolean') return [];
  const { boardState } = game;
  return [
    {
      hard,
      isSettings,
      date: typeof date === 'string' ? date : undefined,
      guesses: Array.isArray(boardState) ? boardState.filter(Boolean) : undefined,
      timestamp: typeof entry.timestamp === 'number' ? entry.timestamp : undefined,
      version: typeof entry.schemaVersion === 'string' ? entry.schemaVersion : '',
    },
  ];
}

function savesOf2024(root: Fields): Save[] {
  const game = fieldsOf(root.game);
  const day = game.dayOffset;
  const date =
    typeof day === 'number' && Math.abs(day) < MAX_DAY ? addDays(FIRST_PUZZLE_DATE, day) : undefined;
  return saveOf(root, fieldsOf(root.settings).hardMode, true, game, date);
}

function savesOf2025({ states }: Fields, isSettings: boolean): Save[] {
  return (Array.isArray(states) ? states : []).map(fieldsOf).flatMap((entry) => {
    const data = fieldsOf(entry.data);
    return saveOf(entry, data.hardMode, isSettings, data, entry.printDate);
  });
}

/** Every account's saves, in both formats. An entry that makes no sense is passed over. */
export function readSaves(saved: Storage): Save[] {
  const keys = Array.from({ length: saved.length }, (_, i) => saved.key(i) ?? '');
  return keys
    .filter((key) => KEY.test(key))
    .flatMap((key) => {
      try {
        const root = fieldsOf(JSON.parse(saved.getItem(key) ?? ''));
        return key.startsWith('nyt') ? savesOf2024(root) : savesOf2025(root, key.includes('-settings-'));
      } catch {
        return [];
      }
    });
}

/**
 * How much a save says about the board: 2 if it is of this very game, 1 if it holds for a new game, 0 if it
 * is of another.
 */
function relevance({ date, guesses, isSettings }: Save, position: Position): number {
  const { rows } = position;
  // A guess is saved before its tiles flip, so the save may be one ahead.
  const ahead = (guesses?.length ?? -1) - rows.length;
  const isThisGame =
    date === position.date &&
    (ahead === 0 || ahead === 1) &&
    rows.every(({ word }, i) => guesses?.[i] === word);
  if (isThisGame && rows.length > 0) return 2;
  return isThisGame || isSettings ? 1 : 0;
}

/**
 * Orders saves oldest first: by timestamp or, where one is missing, by the version of the game that wrote
 * them.
 */
function byAge(a: Save, b: Save): number {
  const time = a.timestamp && b.timestamp ? a.timestamp - b.timestamp : 0;
  return time || a.version.localeCompare(b.version, 'en', { numeric: true });
}

/**
 * Saves of several accounts and formats can stand side by side and disagree, so the most relevant
 * wins, then the newest. A tie goes to hard mode, whose advice is legal either way.
 */
export function hardModeIn(saves: readonly Save[], position: Position): boolean {
  const ranked = saves.toSorted(
    (a, b) =>
      relevance(a, position) - relevance(b, position) || byAge(a, b) || Number(a.hard) - Number(b.hard),
  );
  return ranked.at(-1)?.hard ?? false;
}

/** The state of the hard-mode switch, which is in the page only while the game's settings are open. */
export function hardModeSwitch(page: Document): boolean | undefined {
  const checked = page.querySelector(SELECTORS.hardModeSwitch)?.getAttribute('aria-checked');
  return checked ? checked === 'true' : undefined;
}
