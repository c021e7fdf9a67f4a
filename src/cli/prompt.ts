import { analyseInSteps } from '../coach/analyse.ts';
import { nudgesByWord } from '../coach/nudges.ts';
import type { AdviceWithWords } from '../coach/types.ts';
import { parseColours, parseRow } from '../formats/rows.ts';
import type { PlayOptions } from '../solver/types.ts';
import { bundledWords } from '../solver/words/lists.ts';
import { NO_MORE_CLUES } from '../wording/advice.ts';
import { type Asked, Ladder, NOTHING_ASKED, SPOILERS_ALLOWED } from '../wording/ladder.ts';
import type { WordNudges } from '../wording/nudges.ts';
import { brokenRule, hardModeRulesOf } from '../wordle/hard-mode.ts';
import { InputError } from '../wordle/input-error.ts';
import { lengthOf, type Row } from '../wordle/position.ts';
import { DAILY_LENGTH, isWord, LENGTH_NAMES, parseWord, type WordLength } from '../wordle/word.ts';
import { finishInterruptibly } from './progress.ts';
import {
  candidateLines,
  repairLines,
  type Speller,
  spellerFor,
  statusLines,
  trapLines,
  triedAlone,
  triedParagraphs,
} from './text/advice.ts';
import { cluesFor, meaningLines } from './text/hints.ts';
import { board, columns, print, prose, style } from './text/terminal.ts';

/** The prompt's one-word commands. To play one of these words, a player writes the whole row: `list=gyxx`. */
const COMMANDS = ['hint', 'another', 'define', 'undo', 'list', 'unmask', 'help', 'quit'] as const;
const ALIASES: Record<string, string> = {
  'another clue': 'another',
  u: 'undo',
  l: 'list',
  h: 'help',
  '?': 'help',
  q: 'quit',
  exit: 'quit',
};

/** One line that the player typed. */
export type Instruction =
  | { kind: Exclude<(typeof COMMANDS)[number], 'define'> }
  | { kind: 'define'; word?: string }
  | { kind: 'colours'; colours: string }
  | { kind: 'word' | 'try'; word: string }
  | { kind: 'row'; row: Row }
  | { kind: 'fix'; choice: number };

export const PROMPT_HELP = [
  ['gyxxg', 'the colours that the game gave the word in the prompt: also gybbg, 21002 or squares'],
  ['crane gyxxg', 'another word that you played, and its colours'],
  ['hint', 'the next hint: a fact, a crossword clue, a letter, then the best guess'],
  ['another', 'a clue to another word that fits'],
  ['define crane', 'say what a word means; alone, the word in the prompt'],
  ['try crane', 'judge a word without playing it'],
  ['undo', 'take back the last row'],
  ['fix 1', 'accept a repair of an impossible board'],
  ['list', 'show every candidate'],
  ['unmask', 'show offensive words'],
  ['quit', 'stop'],
];

/** Colours with one wrong letter are a slip of the finger, unless they spell a word such as "buggy". */
function looksLikeColours(text: string, length: WordLength): boolean {
  if (!new RegExp(`^[a-z]{${length}}`).test(text)) return !/[ac-fh-wz]/.test(text);
  return (
    /^[a-z]+$/.test(text) && text.replace(/[gyxb]/g, '').length <= 1 && !bundledWords(length).includes(text)
  );
}

export function parseInstruction(line: string, length: WordLength = DAILY_LENGTH): Instruction {
  const text = line.trim().toLowerCase();
  const command = COMMANDS.find((each) => each === text || each === ALIASES[text]);
  if (command) return { kind: command };
  const [, verb, object] = text.match(/^(try|define|fix)\b(?!=)\s*(.*)$/) ?? [];
  if (verb === 'try' || verb === 'define') return { kind: verb, word: parseWord(object, length) };
  if (verb === 'fix') {
    if (!/^\d*$/.test(object)) throw new InputError('Say which repair, as in "fix 1"');
    return { kind: 'fix', choice: Number(object || 1) };
  }
  if (looksLikeColours(text, length)) return { kind: 'colours', colours: parseColours(text, length) };
  if (isWord(text) && text.length === length) return { kind: 'word', word: text };
  if (/[\s=:]/.test(text)) return { kind: 'row', row: parseRow(text, length) };
  const [count, example] = [LENGTH_NAMES[length], 'gyxxgxy'.slice(0, length)];
  throw new InputError(`Type ${count} colours, such as ${example}, or a word of ${count} letters, or "help"`);
}

const ALTERNATIVES = 4;

/** One game at the prompt. An instruction that is refused leaves it as it was. */
export class PromptGame {
  private analysis!: AdviceWithWords;
  /** The player's own word, while its colours are still to come. */
  private chosen: string | undefined;
  private asked = NOTHING_ASKED;
  private nudges: WordNudges[] | undefined;
  /** The request that has just met a warning. Typing it again is the yes, and anything else is a no. */
  private warnedOf: string | undefined;

  constructor(
    private readonly options: PlayOptions,
    private unmask: boolean,
    /** Shows no word until the player has asked for every hint. */
    private readonly hintsOnly = false,
  ) {}

  get isOver(): boolean {
    return this.analysis.status === 'won' || this.analysis.status === 'lost';
  }

  get length(): WordLength {
    return lengthOf(this.analysis.position);
  }

  get prompt(): string {
    const word = this.word;
    if (word) return `Colours for ${this.chosen?.toUpperCase() ?? this.write(word)}> `;
    return this.analysis.status === 'playing' ? 'Your word, or "hint"> ' : 'fix or undo> ';
  }

  private get rows(): readonly Row[] {
    return this.analysis.position.rows;
  }

  private get word(): string | undefined {
    return this.chosen ?? (this.showsWords ? this.analysis.suggestions[0]?.word : undefined);
  }

  private get showsWords(): boolean {
    return !this.hintsOnly || this.ladder.shows('guess');
  }

  private get ladder(): Ladder {
    const onMove = (asked: Asked): void => {
      this.asked = asked;
    };
    return new Ladder({ advice: this.analysis, nudges: this.nudges, unasked: 'count', onMove }, this.asked);
  }

  private get trapLines(): string[] {
    if (this.showsWords) return trapLines(this.analysis, this.write);
    return this.ladder.warnsOfTrap ? trapLines(this.analysis) : [];
  }

  private get write(): Speller {
    return spellerFor(this.analysis, this.unmask);
  }

  async moveTo(rows: readonly Row[]): Promise<void> {
    this.analysis = await this.analyse(rows);
    this.nudges = undefined;
    this.chosen = undefined;
    this.asked = this.hintsOnly ? NOTHING_ASKED : SPOILERS_ALLOWED;
    this.show();
  }

  async enter(instruction: Instruction): Promise<void> {
    const { warnedOf } = this;
    this.warnedOf = undefined;
    switch (instruction.kind) {
      case 'colours':
        return this.moveTo([...this.rows, { word: this.playable(this.word), colours: instruction.colours }]);
      case 'row':
        return this.moveTo([...this.rows, { ...instruction.row, word: this.playable(instruction.row.word) }]);
      case 'word':
        this.chosen = this.playable(instruction.word);
        return;
      case 'undo':
        if (!this.chosen && this.rows.length === 0) throw new InputError('There is no row to undo');
        return this.moveTo(this.chosen ? this.rows : this.rows.slice(0, -1));
      case 'fix':
        return this.repair(instruction.choice);
      case 'try':
        return this.tryOut(instruction.word, warnedOf);
      case 'hint':
      case 'another':
      case 'list':
        return this.hint(instruction.kind, warnedOf);
      case 'define': {
        const word = instruction.word ?? this.word;
        if (!word) throw new InputError('Say which word, as in "define crane"');
        if (!instruction.word && this.write(word).includes('*')) throw new InputError('Type "unmask" first');
        return print(await meaningLines(word));
      }
      case 'unmask':
        this.unmask = true;
        return this.show();
      case 'help':
        return print(columns(PROMPT_HELP, 'll'));
    }
  }

  private analyse(rows: readonly Row[], tryWord?: string): Promise<AdviceWithWords> {
    const { hard, date, custom } = this.options;
    return finishInterruptibly(analyseInSteps({ rows, hard, date, custom }, { ...this.options, tryWord }));
  }

  private playable(word: string | undefined): string {
    if (this.analysis.status !== 'playing') throw new InputError('Mend the board first: fix or undo');
    if (!word) throw new InputError('Type your word before its colours, as in "crane gyxxg"');
    const unmet = this.options.hard && brokenRule(word, hardModeRulesOf(this.rows));
    if (unmet) throw new InputError(`Hard mode refuses ${word.toUpperCase()}: ${unmet}`);
    return word;
  }

  private warn(request: string): void {
    this.warnedOf = request;
    print(`This could give the game away. Type "${request}" again to go ahead.`);
  }

  private async hint(request: 'hint' | 'another' | 'list', warnedOf?: string): Promise<void> {
    if (this.analysis.status !== 'playing') throw new InputError('Mend the board first: fix or undo');
    this.nudges ??= nudgesByWord(this.analysis, await cluesFor(this.analysis));
    const before = this.ladder;
    if (request === 'another' && !(before.shows('crossword') ? before.hasAnotherClue : this.nudges[0]?.clue))
      return print(NO_MORE_CLUES);
    if (request === 'another') before.anotherClue();
    else if (request === 'list') before.ask('candidates');
    else before.climb();
    if (this.ladder.question && warnedOf !== request) {
      this.ladder.decline();
      return this.warn(request);
    }
    this.ladder.confirm();

    if (request === 'hint' && this.ladder.shows('guess')) return this.show();
    const trap = this.hintsOnly && !before.warnsOfTrap ? this.trapLines : [];
    if (request === 'list')
      return print(trap, candidateLines(this.analysis, this.write, Number.POSITIVE_INFINITY, ''));
    const [old = {}, now = {}] = [before.nudges, this.ladder.nudges];
    const texts = Object.values(now).filter(
      (text) => request === 'another' || !Object.values(old).includes(text),
    );
    // The fact about the last word is still on the screen, and may be false of this one.
    if (old.fact && old.fact !== now.fact) texts.unshift('Set the last nudge aside.');
    print(trap, prose(texts));
  }

  private async tryOut(word: string, warnedOf?: string): Promise<void> {
    if (this.ladder.guarded && warnedOf !== `try ${word}`) return this.warn(`try ${word}`);
    const analysis = await this.analyse(this.rows, word);
    print(...(this.showsWords ? triedParagraphs(analysis, this.write) : triedAlone(analysis)));
  }

  private repair(choice: number): Promise<void> {
    const repair = this.analysis.repairs[choice - 1];
    if (!repair) throw new InputError(`There is no repair ${choice}`);
    return this.moveTo(
      this.rows.map((row, i) => (i + 1 === repair.row ? { ...row, colours: repair.colours } : row)),
    );
  }

  private show(): void {
    const { analysis, write } = this;
    const suggestions = this.showsWords ? analysis.suggestions : [];
    const [best, ...others] = suggestions.slice(0, ALTERNATIVES + 1).map(({ word }) => write(word));
    const lines = [...statusLines(analysis), ...this.trapLines];
    if (analysis.status === 'impossible') lines.push(...repairLines(analysis));
    if (best)
      lines.push(`Play ${style.bold(best)}${others.length ? style.dim(`, or ${others.join(', ')}`) : ''}.`);
    if (suggestions[0]?.obscure) lines.push(...prose(`${best}: ${suggestions[0].obscure.text}`));
    if (best?.includes('*')) lines.push('That word is offensive; "unmask" shows it.');
    process.stdout.write('\n');
    print(board(this.rows), lines);
  }
}
