// The jobs behind the Openers screen and the favourite opener. Their figures are all made under the
// table's options, whatever the player's, so that any two can be compared.

import * as v from 'valibot';
import type { LoadData } from '../coach/on-demand.ts';
import type { Rating } from '../coach/openers/rate.ts';
import { sheetInSteps } from '../coach/openers/sheet.ts';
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
import { DailyWordSchema } from '../storage/schemas.ts';
import { kind, URGENCY } from './runner.ts';
import { openerFault } from './solver-options.ts';

/** Work that takes a while: the share of it that is done, and at last its value. */
export interface PartlyDone<Value> {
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

const loadTable = (load: LoadData) => load('openers.json') as Promise<OpenerTable>;
const OpenerSchema = v.object({ words: v.pipe(v.array(DailyWordSchema), v.minLength(1), v.maxLength(2)) });
const LEADERS_SHOWN = 10;
const PARTNERS_SHOWN = 3;
const PROGRESS_STEP = 0.04;

function* withProgress<Value>(steps: Steps<Value, number>): Steps<PartlyDone<Value>, PartlyDone<Value>> {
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

/** A job that a hint overtakes is started again with the same options, and so finds its replies so far here. */
const repliesSoFar = memo((_: SolverOptions) => new Map<string, string>());

export const OPENER_JOBS = {
  'best-openers': kind({
    input: v.object({}),
    data: loadTable,
    answer(_input, _options, table): Leaders {
      const [normal, hard] = [rankingOf(table, 'normal'), rankingOf(table, 'hard')];
      const best = { normal: normal.slice(0, LEADERS_SHOWN), hard: hard.slice(0, LEADERS_SHOWN) };
      const margin = { normal: table.normal.margin, hard: table.hard.margin };
      return { count: normal.length, margin, best };
    },
  }),

  opener: kind({
    input: OpenerSchema,
    urgency: URGENCY.asked,
    data: loadTable,
    run: ({ words }, _options, table) => withProgress(verdictOn(words, table)),
  }),

  partners: kind({
    input: v.object({ word: DailyWordSchema }),
    urgency: URGENCY.asked,
    data: loadTable,
    run: ({ word }, _options, table) => withProgress(partnersOf(word, table)),
  }),

  /** The sheet has no figures to compare, so it follows the player's own lists and odds, with best play. */
  'opener-sheet': kind({
    input: v.object({ word: DailyWordSchema, hard: v.boolean() }),
    urgency: URGENCY.asked,
    run({ word, hard }, options) {
      const bestPlay = { ...options, strategy: 'best', guessPool: undefined, hard };
      return withProgress(sheetInSteps(word, bestPlay, repliesSoFar(options)));
    },
  }),

  /** For each word of a favourite, why the lists in use forbid it, or null; and the words that Sidle's own list lacks. */
  'opener-faults': kind({
    input: OpenerSchema,
    answer: ({ words }, options) => ({
      faults: words.map((word) => openerFault(word, options) ?? null),
      unlisted: words.filter(lexiconOf(options).isUnlisted),
    }),
  }),
};
