// The hint ladder: the steps of help for one position, and the rule that none gives the game away
// without a yes. The views and the command line both go by it.
import { hardModeRulesOf } from '../wordle/hard-mode.ts';
import { outcomeOf, type Position } from '../wordle/position.ts';

/** From the least help to the most. Settings store them by name. */
export const HINT_STEPS = ['nothing', 'count', 'fact', 'crossword', 'letter', 'guess', 'candidates'] as const;

export type HintStep = (typeof HINT_STEPS)[number];

/** The steps between the count and a whole word. */
export const NUDGES = ['fact', 'crossword', 'letter'] as const satisfies HintStep[];

export type Nudge = (typeof NUDGES)[number];

/** What the button that asks for each step says. */
export const REQUESTS: Record<HintStep, string> = {
  nothing: '',
  count: 'Count the words',
  fact: 'Give me a nudge',
  crossword: 'Give me a clue',
  letter: 'Show one letter',
  guess: 'Show the best guess',
  candidates: 'Show the words left',
};

export const ANOTHER_CLUE = 'Another clue';

/** How much of the game a step gives away: none of it, a strong lead to the answer, or the answer itself. */
const SPOILS = { nothing: 0, lead: 1, word: 2 };

/** What the player has asked for in one position. It is plain JSON, so that a view can save it. */
export interface Asked {
  steps: HintStep[];
  /** The most of `SPOILS` that the player has said yes to. A yes to a clue is not a yes to the word. */
  allowed: number;
  /** How many clues the player has passed over for another. */
  passed?: number;
}

export const NOTHING_ASKED: Asked = { steps: [], allowed: SPOILS.nothing };

/** The same requests, from a player who does not mind the game being given away. */
export function withSpoilers(asked: Asked): Asked {
  return { ...asked, allowed: SPOILS.word };
}

function reaches(step: HintStep, other: HintStep): boolean {
  return HINT_STEPS.indexOf(step) >= HINT_STEPS.indexOf(other);
}

function isNudge(step: HintStep): boolean {
  return NUDGES.some((nudge) => nudge === step);
}

function lettersMissing({ rows }: Position): number {
  return hardModeRulesOf(rows).greens.filter((green) => !green).length;
}

/** A board whose every place has been green has nothing left to hint at. */
export function hasNudges(position: Position): boolean {
  return outcomeOf(position.rows) === 'playing' && lettersMissing(position) > 0;
}

/** What the clues take from a ranking. It is plain JSON, so that a view can hold on to it. */
export interface Ranked {
  /** The suggestions, best first. */
  words: string[];
  /** In a trap, a word that fits is no good guess unless it is the best one. */
  isTrap: boolean;
}

export function rankedIn({ suggestions, trap }: { suggestions: { word: string }[]; trap?: object }): Ranked {
  return { words: suggestions.map(({ word }) => word), isTrap: trap !== undefined };
}

export interface LadderOptions {
  /** Absent while the words left are being counted. */
  standing?: { position: Position; givesAway: boolean };
  /** How much is shown before the player asks. */
  unasked: HintStep;
  /** The most that there is room for. */
  limit?: HintStep;
  /** No fact is worth giving, so a request for one is a request for the clue. */
  lacksFact?: boolean;
}

/** Says what is on show, given what was asked for. It never changes: each move returns the next `Asked`. */
export class Ladder {
  private readonly asked: Asked;

  constructor(
    private readonly options: LadderOptions,
    asked: Asked = NOTHING_ASKED,
  ) {
    const steps = asked.steps.map((step) => (step === 'fact' && options.lacksFact ? 'crossword' : step));
    this.asked = { ...asked, steps };
  }

  shows(step: HintStep): boolean {
    return this.wants(step) && !this.blocks(step);
  }

  /** The step that "next hint" asks for; undefined when there is no more to show. */
  get next(): HintStep | undefined {
    const { standing } = this.options;
    const furthest = HINT_STEPS.findLastIndex((step) => this.wants(step));
    return HINT_STEPS.slice(furthest + 1).find(
      (step) => this.has(step) && (!standing || !isNudge(step) || hasNudges(standing.position)),
    );
  }

  /** What waits for a yes because it would give the game away: the word itself, or a lead to it. */
  get question(): 'word' | 'lead' | undefined {
    if (this.atStake === this.asked.allowed) return undefined;
    return this.atStake === SPOILS.word ? 'word' : 'lead';
  }

  /** A word would give the game away and the player has not said yes, so nothing may name or test one. */
  get guarded(): boolean {
    return this.blocks('guess');
  }

  /** Which word the clue and the letter are of, counting from 0. */
  get passed(): number {
    return this.asked.passed ?? 0;
  }

  /** The step that was asked for last. */
  get latest(): HintStep | undefined {
    return this.asked.steps.at(-1);
  }

  ask(step: HintStep): Asked {
    return { ...this.asked, steps: [...this.asked.steps, step] };
  }

  /** Moves on to the next word's clue. Before a clue is on show it asks for the first, which may need a yes. */
  another(): Asked {
    const { steps, allowed } = this.decline();
    return { steps: [...steps, 'crossword'], allowed, passed: this.passed + Number(this.shows('crossword')) };
  }

  confirm(): Asked {
    return { ...this.asked, allowed: this.atStake };
  }

  decline(): Asked {
    return { ...this.asked, steps: this.asked.steps.filter((step) => !this.blocks(step)) };
  }

  /** One more press of "next hint", which is the yes while a question is open. */
  climb(): Asked {
    if (this.question) return this.confirm();
    return this.next ? this.ask(this.next) : this.asked;
  }

  private get atStake(): number {
    return Math.max(this.asked.allowed, ...this.asked.steps.map((step) => this.spoils(step)));
  }

  private spoils(step: HintStep): number {
    const { standing } = this.options;
    if (!standing?.givesAway || !reaches(step, 'crossword')) return SPOILS.nothing;
    // With one letter missing, that letter spells the word.
    const spells = lettersMissing(standing.position) <= 1 ? 'letter' : 'guess';
    return reaches(step, spells) ? SPOILS.word : SPOILS.lead;
  }

  private blocks(step: HintStep): boolean {
    return this.spoils(step) > this.asked.allowed;
  }

  private has(step: HintStep): boolean {
    const { limit = 'candidates', lacksFact } = this.options;
    return reaches(limit, step) && !(step === 'fact' && lacksFact);
  }

  private wants(step: HintStep): boolean {
    const { unasked } = this.options;
    const { steps } = this.asked;
    if (!this.has(step)) return false;
    const free = this.guarded && reaches(unasked, 'fact') ? 'count' : unasked;
    // A nudge is clutter beside the word itself, unless it was asked for.
    if (isNudge(step)) return steps.includes(step) || (reaches(free, step) && !reaches(free, 'guess'));
    return [free, ...steps].some((each) => reaches(each, step));
  }
}
