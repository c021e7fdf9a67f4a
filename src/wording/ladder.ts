// The hint ladder: the steps of help for one position, and the rule that none gives the game away
// without a yes. The views and the command line both go by it.
import { lettersMissing } from '../wordle/hard-mode.ts';
import type { Position } from '../wordle/position.ts';
import {
  inClueOrder,
  NUDGES,
  type Nudge,
  type NudgedAdvice,
  type NudgeTexts,
  nudgeTexts,
  type WordNudges,
} from './nudges.ts';

/** From the least help to the most. The stores hold them by name. */
export const HINT_STEPS = ['nothing', 'count', ...NUDGES, 'guess', 'candidates'] as const;

export type HintStep = (typeof HINT_STEPS)[number];

/** How much of the game a step gives away: none of it, a strong lead to the answer, or the answer itself. */
const SPOILS = { nothing: 0, lead: 1, word: 2 };

/** What the player has asked for in one position. */
export interface Asked {
  steps: HintStep[];
  /** The most of `SPOILS` that the player has said yes to. A yes to a clue is not a yes to the word. */
  allowed: number;
  /** The name of the word that the nudges are of. A press settles it, so that no later ranking changes them. */
  wordName?: string;
}

export const NOTHING_ASKED: Asked = { steps: [], allowed: SPOILS.nothing };

/** From a player who does not mind the game being given away. */
export const SPOILERS_ALLOWED: Asked = { steps: [], allowed: SPOILS.word };

function reaches(step: HintStep, other: HintStep): boolean {
  return HINT_STEPS.indexOf(step) >= HINT_STEPS.indexOf(other);
}

function isNudge(step: HintStep): boolean {
  return NUDGES.some((nudge) => nudge === step);
}

export interface LadderOptions {
  /** Absent while the words left are being counted. */
  advice?: NudgedAdvice & { position: Position; givesAway: boolean; final: boolean };
  /** Absent until they have been worked out. */
  nudges?: readonly WordNudges[];
  /** How much is shown before the player asks. */
  unasked: HintStep;
  /** Names a word in `Asked`, where it must not stand in the clear. */
  nameOf?(word: string): string;
  /** Hears what is asked for after each move. */
  onMove?(asked: Asked): void;
}

/** Says what is on show, given what was asked for. It never changes: a move hands the next `Asked` to `onMove`. */
export class Ladder {
  private readonly asked: Asked;
  /** The names of the word that the nudges are of, and of the one that "Another clue" moves on to. */
  private readonly wordNames: string[];
  /** Undefined until the nudges have been worked out. */
  private readonly texts: NudgeTexts | undefined;

  constructor(
    private readonly options: LadderOptions,
    asked: Asked = NOTHING_ASKED,
  ) {
    const { advice, nudges, nameOf = String } = options;
    const words = advice && nudges ? inClueOrder(nudges, advice) : [];
    const index = asked.wordName ? words.findIndex(({ word }) => nameOf(word) === asked.wordName) : 0;
    const at = Math.max(index, 0);
    this.wordNames = words.slice(at, at + 2).map(({ word }) => nameOf(word));
    // The word asked about may be the best guess of a search that is still under way.
    const isKnown = advice && nudges && (index >= 0 || advice.final);
    if (isKnown) this.texts = words[at] ? nudgeTexts(words[at], at === 0, advice) : {};
    // A hint asked for before the nudges were known is the clue, if there turns out to be no fact.
    const skipsFact =
      !asked.wordName && asked.steps.includes('fact') && !this.has('fact') && this.has('crossword');
    this.asked = skipsFact ? { ...asked, steps: [...asked.steps, 'crossword'] } : asked;
  }

  shows(step: HintStep): boolean {
    return this.has(step) && this.wants(step) && !this.blocks(step);
  }

  get nudgesShown(): Nudge[] {
    return NUDGES.filter((nudge) => this.shows(nudge));
  }

  /** A trap's warning is a hint, so it comes with the first step past the count. */
  get warnsOfTrap(): boolean {
    return !this.guarded && (this.nudgesShown.length > 0 || this.shows('guess'));
  }

  /** The sentence of each nudge on show. Undefined while there is one to show and its word is not settled. */
  get nudges(): NudgeTexts | undefined {
    const shown = this.nudgesShown;
    if (shown.length > 0 && !(this.texts && (this.asked.wordName || this.options.advice?.final)))
      return undefined;
    return Object.fromEntries(shown.map((nudge) => [nudge, this.texts?.[nudge]]));
  }

  /** The step that "next hint" asks for; undefined when there is no more to show. */
  get next(): HintStep | undefined {
    const furthest = HINT_STEPS.findLastIndex((step) => this.wants(step));
    return HINT_STEPS.slice(furthest + 1).find((step) => this.has(step));
  }

  /** Whether `next` is sure to be the step that a press gives. It is not until the nudges are known. */
  get knowsNext(): boolean {
    return this.texts !== undefined || !isNudge(this.next ?? 'nothing');
  }

  get hasAnotherClue(): boolean {
    return this.wordNames.length > 1;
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

  /** A nudge was asked for before the nudges were known, and can now be given by `settleWord`. */
  get awaitsWord(): boolean {
    return this.wordNames.length > 0 && !this.asked.wordName && this.asked.steps.some(isNudge);
  }

  settleWord(): void {
    this.move({});
  }

  ask(step: HintStep): void {
    this.move({ steps: [...new Set([...this.asked.steps, step])] });
  }

  /** Moves on to the next word's clue. Before a clue is on show it asks for the first, which may need a yes. */
  anotherClue(): void {
    if (this.shows('crossword')) this.move({ wordName: this.wordNames.at(-1) });
    else this.ask('crossword');
  }

  confirm(): void {
    this.move({ allowed: this.atStake });
  }

  decline(): void {
    this.move({ steps: this.asked.steps.filter((step) => !this.blocks(step)) });
  }

  /** Says yes to whatever would give the game away. */
  giveAway(): void {
    this.move({ allowed: SPOILS.word });
  }

  /** One more press of "next hint", which is the yes while a question is open. */
  climb(): void {
    if (this.question) this.confirm();
    else if (this.next) this.ask(this.next);
  }

  private move(changes: Partial<Asked>): void {
    const asked = { ...this.asked, ...changes };
    if (asked.steps.some(isNudge)) asked.wordName ??= this.wordNames[0];
    this.options.onMove?.(asked);
  }

  private get atStake(): number {
    return Math.max(this.asked.allowed, ...this.asked.steps.map((step) => this.spoils(step)));
  }

  private spoils(step: HintStep): number {
    const { advice } = this.options;
    if (!advice?.givesAway || !reaches(step, 'crossword')) return SPOILS.nothing;
    // With one letter missing, that letter spells the word.
    const spells = lettersMissing(advice.position) <= 1 ? 'letter' : 'guess';
    return reaches(step, spells) ? SPOILS.word : SPOILS.lead;
  }

  private blocks(step: HintStep): boolean {
    return this.spoils(step) > this.asked.allowed;
  }

  /** Whether there is such a step for this position, as far as is known. */
  private has(step: HintStep): boolean {
    return !isNudge(step) || !this.texts || step in this.texts;
  }

  private wants(step: HintStep): boolean {
    const { unasked } = this.options;
    const free = this.guarded && reaches(unasked, 'fact') ? 'count' : unasked;
    const requests = [free, ...this.asked.steps];
    // Each request brings the steps below it, but a word brings no nudges, which would be clutter beside it.
    return requests.some((request) => reaches(request, step) && (isNudge(request) || !isNudge(step)));
  }
}
