import * as v from 'valibot';
import { addDays, FIRST_PUZZLE_DATE } from '../../wordle/dates.ts';
import type { Position } from '../../wordle/position.ts';
import { SELECTORS } from './selectors.ts';

/**
 * The keys of the game's saves, which end in `ANON` or an account number. The first is the format of 2024,
 * the others of 2025 on.
 */
const KEY = /^(nyt-wordle-moogle|games-state-wordleV2|games-settings-wordleV2)\//;
const MAX_DAY = 100_000;

/** A field that is missing or makes no sense is left out, and does not cost the save that has it. */
const ifSound = <Schema extends v.GenericSchema>(schema: Schema) => v.fallback(v.optional(schema), undefined);

const STAMP = { timestamp: ifSound(v.number()), schemaVersion: v.fallback(v.string(), '') };
const GUESSES = { boardState: ifSound(v.array(v.string())) };
const DaySchema = v.pipe(v.number(), v.minValue(-MAX_DAY), v.maxValue(MAX_DAY));

const SaveOf2024 = v.object({
  ...STAMP,
  settings: v.object({ hardMode: v.boolean() }),
  game: ifSound(v.object({ ...GUESSES, dayOffset: ifSound(DaySchema) })),
});

const SaveOf2025 = v.object({
  ...STAMP,
  printDate: ifSound(v.string()),
  data: v.object({ ...GUESSES, hardMode: v.boolean() }),
});

/** One entry of the game's localStorage, in the later format. Settings hold for any puzzle; a saved game only for its own. */
type Save = v.InferOutput<typeof SaveOf2025> & { isSettings: boolean };

function savesIn(key: string, root: unknown): Save[] {
  if (key.startsWith('nyt')) {
    const { settings, game: { dayOffset, ...game } = {}, ...stamp } = v.parse(SaveOf2024, root);
    const printDate = dayOffset === undefined ? undefined : addDays(FIRST_PUZZLE_DATE, dayOffset);
    return [{ ...stamp, printDate, data: { ...game, ...settings }, isSettings: true }];
  }
  const { states } = v.parse(v.object({ states: v.array(ifSound(SaveOf2025)) }), root);
  return states.flatMap((save) => (save ? { ...save, isSettings: key.includes('-settings-') } : []));
}

/** Every account's saves, in both formats. An entry that makes no sense is passed over. */
export function readSaves(saved: Storage): Save[] {
  const keys = Array.from({ length: saved.length }, (_, i) => saved.key(i) ?? '');
  return keys
    .filter((key) => KEY.test(key))
    .flatMap((key) => {
      try {
        return savesIn(key, JSON.parse(saved.getItem(key) ?? ''));
      } catch {
        return [];
      }
    });
}

/**
 * How much a save says about the board: 2 if it is of this very game, 1 if it holds for a new game, 0 if it
 * is of another.
 */
function relevance({ printDate, data, isSettings }: Save, { rows, date }: Position): number {
  const guesses = data.boardState?.filter(Boolean);
  // A guess is saved before its tiles flip, so the save may be one ahead.
  const ahead = (guesses?.length ?? -1) - rows.length;
  const isThisGame =
    printDate === date && (ahead === 0 || ahead === 1) && rows.every(({ word }, i) => guesses?.[i] === word);
  if (isThisGame && rows.length > 0) return 2;
  return isThisGame || isSettings ? 1 : 0;
}

/**
 * Orders saves oldest first: by timestamp or, where one is missing, by the version of the game that wrote
 * them.
 */
function byAge(a: Save, b: Save): number {
  const time = a.timestamp && b.timestamp ? a.timestamp - b.timestamp : 0;
  return time || a.schemaVersion.localeCompare(b.schemaVersion, 'en', { numeric: true });
}

/**
 * Saves of several accounts and formats can stand side by side and disagree, so the most relevant
 * wins, then the newest. A tie goes to hard mode, whose advice is legal either way.
 */
export function hardModeIn(saves: readonly Save[], position: Position): boolean {
  const byMode = (a: Save, b: Save): number => Number(a.data.hardMode) - Number(b.data.hardMode);
  const ranked = saves.toSorted(
    (a, b) => relevance(a, position) - relevance(b, position) || byAge(a, b) || byMode(a, b),
  );
  return ranked.at(-1)?.data.hardMode ?? false;
}

/** The state of the hard-mode switch, which is in the page only while the game's settings are open. */
export function hardModeSwitch(page: Document): boolean | undefined {
  const checked = page.querySelector(SELECTORS.hardModeSwitch)?.getAttribute('aria-checked');
  return checked ? checked === 'true' : undefined;
}
