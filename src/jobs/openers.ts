// The jobs behind the Openers screen and the favourite opener. Their figures are all made under the
// table's options, whatever the player's, so that any two can be compared.
import * as v from 'valibot';
import type { Rating } from '../coach/openers/rate.ts';
import { type Sheet, sheetInSteps } from '../coach/openers/sheet.ts';
import {
  listedIn,
  type Mode,
  type OpenerTable,
  partnerStandings,
  type RankedOpener,
  rankingOf,
  standingInSteps,
} from '../coach/openers/table.ts';
import { withInterim } from '../solver/steps.ts';
import type { SolverOptions, Steps } from '../solver/types.ts';
import { memo } from '../solver/util.ts';
import { lexiconOf } from '../solver/words/lexicon.ts';
import { WordSchema } from '../storage/schemas.ts';
import { dataFile } from './data-files.ts';
import { URGENCY } from './runner.ts';
import { type OpenerFault, openerFault } from './solver-options.ts';

/** Work that takes a while: the share of it that is done, and at last its value. */
export interface Progress<Value> {
  done: number;
  value?: Value;
}

export interface Leaders {
  /** How many words the table has. */
  count: number;
  /** In guesses: how far most figures may be from the standard search's. */
  margin: Record<Mode, number>;
  best: Record<Mode, Rating[]>;
}

export interface OpenerReport extends Record<Mode, RankedOpener> {
  /** Whether it is one of the words that the ranks count. */
  inTable: boolean;
  /** Its words that the bundled list lacks. */
  unlisted: string[];
}

const TABLE = dataFile<OpenerTable>('openers.json');
const OpenerSchema = v.pipe(v.array(WordSchema), v.minLength(1), v.maxLength(2));
const LEADERS_SHOWN = 10;
const PARTNERS_SHOWN = 3;
const PROGRESS_STEP = 0.04;

type Reported<Value> = Steps<Progress<Value>, Progress<Value>>;

function* withProgress<Value>(steps: Steps<Value, number>): Reported<Value> {
  let told = 0;
  const value = yield* withInterim(steps, (done) => {
    if (done < told + PROGRESS_STEP) return undefined;
    told = done;
    return { done };
  });
  return { done: 1, value };
}

function* verdictOn(words: string[], table: OpenerTable): Steps<OpenerReport, number> {
  const normal = yield* withInterim(standingInSteps(table, 'normal', words), (done) => done / 2);
  const hard = yield* withInterim(standingInSteps(table, 'hard', words), (done) => (1 + done) / 2);
  const unlisted = words.filter(lexiconOf({}).isUnlisted);
  return { normal, hard, inTable: listedIn(table, 'normal', words) !== undefined, unlisted };
}

function* partnersOf(word: string, table: OpenerTable): Steps<Rating[], number> {
  return (yield* partnerStandings(table, word)).slice(0, PARTNERS_SHOWN);
}

export const leadersJob = {
  input: v.object({}),
  data: TABLE,
  answer(_input: object, _options: SolverOptions, table: OpenerTable): Leaders {
    const [normal, hard] = [rankingOf(table, 'normal'), rankingOf(table, 'hard')];
    const best = { normal: normal.slice(0, LEADERS_SHOWN), hard: hard.slice(0, LEADERS_SHOWN) };
    const margin = { normal: table.normal.margin, hard: table.hard.margin };
    return { count: normal.length, margin, best };
  },
};

export const verdictJob = {
  input: v.object({ words: OpenerSchema }),
  urgency: URGENCY.asked,
  data: TABLE,
  run: (
    { words }: { words: string[] },
    _options: SolverOptions,
    table: OpenerTable,
  ): Reported<OpenerReport> => withProgress(verdictOn(words, table)),
};

export const partnersJob = {
  input: v.object({ word: WordSchema }),
  urgency: URGENCY.asked,
  data: TABLE,
  run: ({ word }: { word: string }, _options: SolverOptions, table: OpenerTable): Reported<Rating[]> =>
    withProgress(partnersOf(word, table)),
};

/** A job that a hint overtakes is started again with the same options, which so find its replies so far. */
const repliesSoFar = memo((_: SolverOptions) => new Map<string, string>());

/** The sheet has no figures to compare, so it follows the player's own lists and odds, with best play. */
export const sheetJob = {
  input: v.object({ word: WordSchema, hard: v.boolean() }),
  urgency: URGENCY.asked,
  run({ word, hard }: { word: string; hard: boolean }, options: SolverOptions): Reported<Sheet> {
    const bestPlay = { ...options, strategy: 'best', guessPool: undefined, hard };
    return withProgress(sheetInSteps(word, bestPlay, repliesSoFar(options)));
  },
};

/** How a favourite's words stand with the lists that are in use now. */
export interface Playability {
  /** For each word, why Sidle cannot play it, or null. */
  faults: (OpenerFault | null)[];
  /** Those that Sidle will try although its own list lacks them. */
  unlisted: string[];
}

export const faultsJob = {
  input: v.object({ words: OpenerSchema }),
  answer({ words }: { words: string[] }, options: SolverOptions): Playability {
    const faults = words.map((word) => openerFault(word, options) ?? null);
    return { faults, unlisted: words.filter(lexiconOf(options).isUnlisted) };
  },
};
