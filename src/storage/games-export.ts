import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import * as v from 'valibot';
import { longDate } from '../wording/numbers.ts';
import { addDays, FIRST_PUZZLE_DATE } from '../wordle/dates.ts';
import { InputError } from '../wordle/input-error.ts';
import { wrongRows } from '../wordle/position.ts';
import { type FinishedGame, FinishedGameSchema } from './games.ts';

/** Every field added since is optional, so any version of Sidle reads any export. */
const EXPORT_VERSION = 1;
const FORMAT = 'sidle-games';
/** Room for over 100,000 graded games, which is more than a browser can keep and show. */
const MAX_FILE_BYTES = 200_000_000;

export function gamesToJson(games: readonly FinishedGame[]): string {
  return `${JSON.stringify({ format: FORMAT, version: EXPORT_VERSION, games }, null, 2)}\n`;
}

/** What is wrong with a game, by the field that fails. */
const FAULTS: Record<keyof FinishedGame, string> = {
  date: 'has no date in the form 2024-03-15',
  hard: 'does not say whether it was played in hard mode',
  rows: 'does not have the rows of a finished game',
  answer: 'has an answer that is not a word of five lower-case letters',
  playedAt: 'has a time of play that cannot be read',
  help: 'names a kind of help that Sidle does not know',
  skill: 'has a skill that is not a number from 0 to 100',
  luck: 'has a luck that is not a number from 0 to 100',
  grade: 'has a grade that cannot be read',
};

function faultOf({ path }: v.BaseIssue<unknown>): string {
  const [field, row, part] = path?.map(({ key }) => key) ?? [];
  if (field === 'rows' && typeof row === 'number') {
    return `has no ${part === 'colours' ? 'five colours (g, y or x)' : 'word of five lower-case letters'} in row ${row + 1}`;
  }
  return FAULTS[field as keyof FinishedGame] ?? 'is not a game';
}

export function parseGames(text: string, name: string): FinishedGame[] {
  let file: unknown;
  try {
    file = JSON.parse(text.replace(/^\uFEFF|^```\w*$/gm, ''));
  } catch {
    throw new InputError(
      text.includes(`"${FORMAT}"`)
        ? `${name} is damaged or cut short. Export the games again.`
        : `${name} is not JSON, so it is not an export of Sidle's games`,
    );
  }
  if (
    !v.is(v.object({ format: v.literal(FORMAT), version: v.number(), games: v.array(v.unknown()) }), file)
  ) {
    throw new InputError(`${name} is not an export of Sidle's games`);
  }
  if (file.version > EXPORT_VERSION) throw new InputError(`${name} comes from a newer version of Sidle`);
  return file.games.map((game, i) => {
    const parsed = v.safeParse(FinishedGameSchema, game, { abortEarly: true });
    if (parsed.success) return parsed.output;
    throw new InputError(
      `${name} is damaged: game ${i + 1} ${faultOf(parsed.issues[0])}. Nothing was added.`,
    );
  });
}

/** Why a game cannot have been played. A friend to the east may already have played tomorrow's puzzle. */
function impossibilityOf({ date, rows, answer }: FinishedGame, today: string): string | undefined {
  if (date > addDays(today, 1)) return 'is dated in the future';
  if (date < FIRST_PUZZLE_DATE) return 'is dated before the first puzzle';
  const answers = [rows.find(({ colours }) => colours === 'ggggg')?.word, answer];
  const [wrong] = answers.flatMap((word) => (word ? wrongRows(rows, word) : []));
  return wrong && `has colours in row ${wrong.row} that contradict its answer`;
}

/**
 * The games of an export, and a sentence for each that is refused. An impossible game does not cost the
 * others, as a History that already holds one exports it too.
 */
export async function gamesInFile(
  file: File,
  today: string,
): Promise<{ games: FinishedGame[]; refusals: string[] }> {
  if (file.size > MAX_FILE_BYTES)
    throw new InputError(`${file.name} is larger than the limit of ${MAX_FILE_BYTES / 1e6} MB`);
  const all = parseGames(legacyHookDecode(new Uint8Array(await file.arrayBuffer()), 'utf-8'), file.name);
  const faults = all.map((game) => impossibilityOf(game, today));
  return {
    games: all.filter((_, i) => !faults[i]),
    refusals: faults.flatMap((fault, i) =>
      fault ? `Game ${i + 1} (${longDate(all[i].date)}) ${fault}.` : [],
    ),
  };
}
