import * as v from 'valibot';
import { type Asked, HINT_STEPS } from '../wording/ladder.ts';
import { localDate } from '../wordle/dates.ts';
import { type Position, positionKey } from '../wordle/position.ts';
import type { Database } from './database.ts';
import type { Store } from './store.ts';

/** Enough for every row of a dozen games. */
const MOST_POSITIONS = 100;

const FingerprintSchema = v.pipe(v.string(), v.regex(/^[0-9a-z]{1,13}$/));

/** The hints asked for in one position. It names the position and the clue's word by their fingerprints. */
export interface HintRecord extends Asked {
  positionName: string;
  /** How many moves led to it, which tells the later of two records of a position. */
  moves: number;
}

export const HintRecordSchema = v.object({
  positionName: FingerprintSchema,
  moves: v.pipe(v.number(), v.integer()),
  steps: v.pipe(v.array(v.picklist(HINT_STEPS)), v.maxLength(HINT_STEPS.length)),
  allowed: v.picklist([0, 1, 2] as number[]),
  wordName: v.optional(FingerprintSchema),
});

/** What a position's name is the fingerprint of. The same rows on another day, or in another try, are another puzzle. */
export function hintsKeyOf(position: Position, practice?: string | number): string {
  return `${practice ?? position.code ?? position.date ?? localDate()} ${positionKey(position)}`;
}

/** Oldest first. */
export const hintsStore: Store<readonly HintRecord[]> = {
  name: 'hints',
  label: 'note of the hints that you asked for',
  schema: v.array(HintRecordSchema),
  fallback: [],
};

/** Keeps a position's record, unless the one kept is as late: a message to the worker may come twice, or out of turn. */
export async function keepHints(db: Database, record: HintRecord): Promise<void> {
  await db.update(hintsStore, (records) => {
    const known = records.find(({ positionName }) => positionName === record.positionName);
    if (known && known.moves >= record.moves) return records;
    return [...records.filter((each) => each !== known), record].slice(-MOST_POSITIONS);
  });
}
